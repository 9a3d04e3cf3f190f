"""Draws a class's part of Progress: qualifications, results, and the work that is done."""

from collections.abc import Mapping

import streamlit as st

from trainer.dates import day_and_time
from trainer.school.access.people import Person
from trainer.school.coursework.marks import Sitting
from trainer.school.coursework.my_work import MyWork
from trainer.school.qualifications.statuses import standings_of
from trainer.ui.parts.address import MyClassQuery, switch_to
from trainer.ui.parts.coursework.cards import STYLE, card, headline, pass_badge
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.qualifying.lapses import lapsed_among
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone
from trainer.ui.screens.my_class import assignment_cards, notices, passes
from trainer.ui.screens.my_class.due import work_done
from trainer.ui.screens.my_class.news import class_names

_LATEST = 10  # results; any before them are folded away


def show(person: Person) -> None:
    db, names = database(), class_names(person)
    mine, held = MyWork(db, person), standings_of(db, person, person.id, time_zone())
    st.html(STYLE)
    passes.show_held(held)
    _results(mine.sittings[::-1], lapsed_among(held), names)
    if mine.classes:
        _work_done(mine, names)
    _, settled = notices.notices_for(person, mine.classes)
    if settled:
        st.header("Up to date", anchor=False)
        notices.show(settled, names)


def _results(sittings: list[Sitting], lapsed: list[Sitting], names: Mapping[int, str]) -> None:
    if sittings:
        st.header("Results", anchor=False)
    for sitting in sittings[:_LATEST]:
        _result(sitting, sitting in lapsed, names)
    if earlier := sittings[_LATEST:]:
        fold = st.expander(f"Earlier results: {len(earlier)}", key="earlier", on_change="rerun")
        with fold:
            for sitting in earlier if fold.open else []:
                _result(sitting, sitting in lapsed, names)


def _result(sitting: Sitting, has_lapsed: bool, names: Mapping[int, str]) -> None:
    when = facts(
        names.get(sitting.exam.class_id),
        day_and_time(sitting.started_at, time_zone()),
        f"sitting {sitting.number}" if sitting.number > 1 else None,
        "mark changed by an instructor" if sitting.overrides else None,
    )
    with card(f"sitting-{sitting.run_id}"):
        badge = pass_badge(sitting.passed, sitting.mark, has_lapsed=has_lapsed)
        beside = headline(sitting.exam.terms.title, badge, when)
        if beside.button("Review", key=f"review {sitting.run_id}"):
            switch_to(MyClassQuery(sitting=sitting.run_id))


def _work_done(mine: MyWork, names: Mapping[int, str]) -> None:
    """Draw the work that is done in a fold, and read it only once that is opened."""
    fold = st.expander("Class work done", key="done", on_change="rerun")
    if fold.open:
        with fold:
            for standing in (done := work_done(mine)):
                assignment_cards.show(standing, mine.db.now(), names)
            if not done:
                st.write("None yet.")
