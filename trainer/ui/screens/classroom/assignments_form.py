"""Setting an assignment."""

from datetime import date, timedelta

import streamlit as st

from drills.catalogue import CATALOGUE, pass_mark_or_usual
from trainer.craps.house.rules import House
from trainer.quiz.drill import TIERS
from trainer.quiz.focus import Focus
from trainer.quiz.plan import LONGEST_ROUND, Form, Plan
from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class
from trainer.school.coursework.assignments import set_assignment
from trainer.ui.parts.coursework.words import drill_title, drills_in_words
from trainer.ui.parts.practice.controls import FORMS, narrowed, segments
from trainer.ui.parts.practice.link import ROUND_LENGTH
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import time_zone, visitor

_KEY = "assignment"
_USUAL_TIER = 2
_USUAL_NOTICE = timedelta(days=7)


@st.dialog("Set an assignment", width="medium")
def set_an_assignment(klass: Class) -> None:
    db, actor = database(), visitor()
    house = house_of(db, actor, klass)
    names = choose_drills("Drills", house)
    tier = segments("Amounts", TIERS, _USUAL_TIER, _KEY)
    with st.container(horizontal=True):
        count = st.number_input("Questions", 1, LONGEST_ROUND, ROUND_LENGTH, 5)
        mark = st.number_input("Pass mark, %", 1, 100, pass_mark_or_usual(klass.pass_mark), 5)
        due = due_date(_today() + _USUAL_NOTICE)
    with st.expander("Numbers, amounts and title"):
        focus = narrowed(Focus(), [CATALOGUE[name] for name in names], house, _KEY)
        form = segments("Show", FORMS, Form.TEXT, _KEY)
        usual = drills_in_words(names)
        title = st.text_input("Title", max_chars=LONGEST_NAME, placeholder=usual, key="own title")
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


def choose_drills(label: str, house: House, chosen: list[str] | None = None) -> list[str]:
    # The new-house drill needs the house that one trainee is coming from.
    names = [n for n, drill in CATALOGUE.items() if drill.offered(house) and n != "new-house"]
    return st.multiselect(
        label, names, chosen, drill_title, placeholder="Choose one or more", select_all=False
    )


def due_date(usual: date) -> date:
    # Year first, since 03/04 is a different day on either side of the Atlantic.
    return st.date_input("Due", max(usual, _today()), _today(), format="YYYY-MM-DD")


def _today() -> date:
    return database().now().astimezone(time_zone()).date()
