"""Setting an assignment."""

from collections.abc import Collection
from datetime import date, timedelta

import streamlit as st

from drills.catalogue import CATALOGUE, pass_mark_or_usual, units_with
from trainer.craps.house.rules import House
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus
from trainer.quiz.plan import Form, Plan
from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class
from trainer.school.coursework.assignments import set_assignment
from trainer.ui.parts import fields
from trainer.ui.parts.coursework.words import drills_in_words
from trainer.ui.parts.drill_picker import pick_drills
from trainer.ui.parts.practice.controls import FORMS, narrowed, segments
from trainer.ui.parts.practice.link import ROUND_LENGTH
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import time_zone, visitor

_USUAL_TIER = 2
_USUAL_NOTICE = timedelta(days=7)


@st.dialog("Set an assignment", width="medium")
def set_an_assignment(klass: Class, key: str) -> None:
    db, actor = database(), visitor()
    house = house_of(db, actor, klass)
    names = choose_drills("Drills", house, key)
    tier = segments("Amounts", TIERS, _USUAL_TIER, key)
    with st.container(horizontal=True):
        count = fields.number("Questions", ROUND_LENGTH, f"count {key}", step=5)
        mark = fields.number(
            "Pass mark, %", pass_mark_or_usual(klass.pass_mark), f"mark {key}", step=5
        )
        due = due_date(_today() + _USUAL_NOTICE, key)
    with st.expander("Numbers, amounts and title", key=f"more {key}"):
        focus = narrowed(Focus(), [CATALOGUE[name] for name in names], house, key)
        form = segments("Show", FORMS, Form.TEXT, key)
        usual = drills_in_words(names)
        title = st.text_input(
            "Title", max_chars=LONGEST_NAME, placeholder=usual, key=f"title {key}"
        )
    if st.button("Set it", type="primary"):
        plan = Plan(
            title=title.strip() or usual,
            drills=tuple(names),
            tier=tier,
            form=form,
            focus=focus,
            count=count,
            pass_mark=mark,
        )
        with refusals_shown():
            set_assignment(db, actor, klass.id, plan, due, time_zone(), CATALOGUE)
            st.rerun()


def choose_drills(label: str, house: House, key: str, chosen: Collection[str] = ()) -> list[str]:
    # The new-house drill needs the house that one trainee is coming from.
    units = units_with(lambda drill: drill.offered(house) and drill.name != "new-house")
    return pick_drills(label, units, chosen, key)


def due_date(usual: date, key: str) -> date:
    return fields.day("Due", max(usual, _today()), f"due {key}")


def _today() -> date:
    return database().now().astimezone(time_zone()).date()
