"""Draws a class's part of Progress: qualifications, results, and the work that is done."""

from collections.abc import Mapping

import streamlit as st

from trainer.dates import day_and_time
from trainer.school.access.people import Person
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.results import sittings_of
from trainer.ui.parts.address import MyClassQuery, switch_to
from trainer.ui.parts.coursework.cards import STYLE, card, headline, pass_badge
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.qualifying.lapses import my_lapsed
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone
from trainer.ui.screens.my_class import assignment_cards, notices, passes
from trainer.ui.screens.my_class.due import due_for
from trainer.ui.screens.my_class.news import class_names


def show(person: Person) -> None:
    db, names = database(), class_names(person)
    mine = MyWork(db, person)
    st.html(STYLE)
    passes.show_held(person)
    _results(person, names)
    if done := due_for(mine).done:
        fold = st.expander(f"Class work done: {len(done)}", key="done", on_change="rerun")
        with fold:
            for standing in done if fold.open else []:
                assignment_cards.show(standing, db.now(), names)
    _, settled = notices.notices_for(person, mine.classes)
    if settled:
        st.header("Up to date", anchor=False)
        notices.show(settled, names)


def _results(person: Person, names: Mapping[int, str]) -> None:
    db, lapsed = database(), my_lapsed(person)
    sittings = sittings_of(db, person, person.id)
    if sittings:
        st.header("Results", anchor=False)
    for sitting in reversed(sittings):
        when = facts(
            names.get(sitting.exam.class_id),
            day_and_time(sitting.started_at, time_zone()),
            f"sitting {sitting.number}" if sitting.number > 1 else None,
            "mark changed by an instructor" if sitting.overrides else None,
        )
        with card(f"sitting-{sitting.run_id}"):
            badge = pass_badge(sitting.passed, sitting.mark, has_lapsed=sitting in lapsed)
            beside = headline(sitting.exam.terms.title, badge, when)
            if beside.button("Review", key=f"review {sitting.run_id}"):
                switch_to(MyClassQuery(sitting=sitting.run_id))
