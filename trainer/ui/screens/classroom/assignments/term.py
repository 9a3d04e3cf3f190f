"""Planning a whole term, and making way for a holiday."""

from collections import defaultdict
from datetime import date, timedelta

import streamlit as st

from drills.catalogue import pass_mark_or_usual
from drills.term_plan import USUAL_WEEKS, WEEKS, ready_plan
from trainer.school.classes.checks import within
from trainer.school.classes.classes import Class, classes_taught
from trainer.school.coursework.term.calendar import Holiday
from trainer.school.coursework.term.copying import copy_term
from trainer.school.coursework.term.holidays import add_holiday
from trainer.school.coursework.term.laying_out import LeftOut, clear_unbegun, lay_out
from trainer.ui.parts import fields
from trainer.ui.parts.fields import told_apart
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.assignments.form import today

_READY = 0
_LEFT_OUT = "left out of the plan"
_MOST_NAMED = 4
_ABOUT = {
    True: f"The whole course in {WEEKS[0]} to {WEEKS[-1]} weeks: lessons, assignments, games and "
    "weekly tests, and then the audition. "
    "Each opens on its day, and you can change any of them.",
    False: "Its work, exams and scorecard, without its holidays or anyone's own work.",
}


@st.dialog("Plan a term")
def plan_a_term(klass: Class, key: str, *, has_work: bool) -> None:
    db, actor = database(), visitor()
    others = [each for each in classes_taught(db, actor) if each.id != klass.id]
    names = {each.id: f"A copy of {each.name}" for each in others}
    sources = {_READY: "The ready-made plan"} | told_apart(names, {e.id: e.code for e in others})
    source = _READY
    if others:
        source = st.selectbox("Start from", sources, 0, sources.__getitem__, f"source {key}")
    with st.form(f"term {key}", border=False):
        st.write(_ABOUT[source == _READY])
        with st.container(horizontal=True):
            start = fields.day("First day", today() if today().weekday() == 0 else _monday(), key)
            weeks, mark = USUAL_WEEKS, pass_mark_or_usual(klass.pass_mark)
            if source == _READY:
                weeks = fields.number("Weeks", weeks, f"weeks {key}")
                mark = fields.number("Pass mark, %", mark, f"mark {key}", step=5)
        is_asked = st.form_submit_button("Lay out the term", type="primary")
    if is_asked:
        with refusals_shown(), st.spinner("Dealing trial papers…"):
            when = (start, time_zone(), catalogue())
            if source == _READY:
                plan = ready_plan(within(mark, 1, 100, "The pass mark"), weeks)
                left_out = lay_out(db, actor, klass.id, plan, *when)
            else:
                left_out = copy_term(db, actor, source, klass.id, *when)
            st.session_state[_LEFT_OUT] = left_out
            st.rerun()
    if has_work:
        with st.expander("Start over"):
            st.write("This removes every assignment and dated exam that nobody has begun.")
            if st.button("Remove them"):
                with refusals_shown():
                    clear_unbegun(db, actor, klass.id)
                    st.rerun()


def say_what_was_left_out() -> None:
    left_out: list[LeftOut] = st.session_state.pop(_LEFT_OUT, [])
    titles = defaultdict[str, list[str]](list)
    for each in left_out:
        titles[each.why].append(each.title)
    for why, named in titles.items():
        more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
        st.info(plain(f"Left out: {', '.join(named[:_MOST_NAMED])}{more}. {why}"))


@st.dialog("Add a holiday")
def add_a_holiday(klass: Class, key: str) -> None:
    with st.form(f"holiday {key}", border=False):
        st.write("Every date from its first day on moves back by its length.")
        with st.container(horizontal=True):
            first = fields.day("First day off", _monday(), f"first {key}")
            last = fields.day("Last day off", _monday() + timedelta(days=6), f"last {key}")
        is_asked = st.form_submit_button("Move the work", type="primary")
    if is_asked:
        with refusals_shown():
            add_holiday(database(), visitor(), klass.id, Holiday(first, last), time_zone())
            st.rerun()


def _monday() -> date:
    """Return the first Monday after today."""
    return today() + timedelta(days=7 - today().weekday())
