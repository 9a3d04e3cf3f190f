"""Draws the notices of new rules, each with its check."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from drills.rule_change import deal_check, has_a_check
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.coursework import trying
from trainer.school.coursework.qualifying.rule_changes import RuleChange, my_checks
from trainer.school.coursework.standings import Standing
from trainer.ui.parts import qualifying
from trainer.ui.parts.address import MyClassQuery, switch_to
from trainer.ui.parts.coursework.cards import Badge, Tone, card, headline
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.qualifying.notice import notice, title_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

Notice = tuple[int, tuple[RuleChange, Standing]]  # with its class


def notices_for(person: Person, joined: Sequence[Class]) -> tuple[list[Notice], list[Notice]]:
    """List a trainee's notices: those that call for something, and those that are in order."""
    db, pressing, settled = database(), list[Notice](), list[Notice]()
    for klass in joined:
        checks = [each for each in my_checks(db, person, klass.id) if each[0].current]
        pressing += [(klass.id, each) for each in checks if not each[1].passed_at]
        settled += [(klass.id, each) for each in checks if each[1].passed_at][-1:]
    return pressing, settled


def show(notices: Sequence[Notice], names: Mapping[int, str]) -> None:
    if notices:
        st.html(qualifying.STYLE)
    for class_id, each in notices:
        _rule_change(*each, names.get(class_id))


def _rule_change(change: RuleChange, standing: Standing, class_name: str | None) -> None:
    old, new, is_done = change.current.old, change.current.new, bool(standing.passed_at)
    with card(f"rule-change-{change.id}"):
        if change.obstacle and not is_done:
            headline(title_of(change), Badge("On hold"), facts(class_name, "See your instructor."))
            return
        headline(title_of(change), Badge("Done", Tone.GOOD) if is_done else None, class_name or "")
        st.html(notice(old, new))
        if has_a_check(old, new):
            row = st.container(horizontal=True, vertical_alignment="center")
            label = "Go again" if standing.finished else "Take the check"
            if row.button(label, key=f"check {change.id}"):
                switch_to(MyClassQuery(check=change.id))
            if not is_done:
                row.caption("A few questions on just this. Get them all right.")
        elif not is_done:
            read = partial(_mark_as_read, change.id)
            st.button("I have read this", key=f"read {change.id}", on_click=read)


def _mark_as_read(change_id: int) -> None:
    trying.mark_as_read(database(), visitor(), change_id, deal_check)
