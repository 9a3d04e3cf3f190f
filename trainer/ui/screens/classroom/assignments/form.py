"""Setting an assignment, and changing one or a dated exam."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta

import streamlit as st

from drills.catalogue import pass_mark_or_usual
from trainer.dates import day_of
from trainer.quiz.plan import Plan
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class, trainees_of
from trainer.school.classes.groups import groups_of
from trainer.school.coursework import assignments
from trainer.school.coursework.assignments import Assignment
from trainer.school.coursework.dated_exams import date_exam
from trainer.school.coursework.exams import Exam, State, set_state
from trainer.school.coursework.tasks import EVERYONE, Audience
from trainer.school.sets.catalogue import sets_to_give
from trainer.ui.parts import fields
from trainer.ui.parts.fields import of_people, told_apart
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.assignments.task_fields import chosen_task, refined

_USUAL_NOTICE = timedelta(days=7)


@st.dialog("Set an assignment", width="medium")
def set_an_assignment(klass: Class, key: str) -> None:
    db, actor = database(), visitor()
    plan, audience, (opens, due) = _fields(klass, None, key)
    if st.button("Set it", type="primary"):
        with refusals_shown():
            what = (klass.id, plan, due, time_zone(), catalogue())
            assignments.set_assignment(db, actor, *what, opens=opens, audience=audience)
            st.rerun()


@st.dialog("Change an assignment", width="medium")
def change_an_assignment(klass: Class, was: Assignment, key: str, *, is_begun: bool) -> None:
    db, actor = database(), visitor()
    st.markdown(f"**{plain(was.plan.title)}**")
    if is_begun:
        st.caption("Someone has begun it, so only its dates can change.")
        with st.container(horizontal=True):
            opens, due = _days(was.opens_at, was.due_at, key)
    else:
        plan, audience, (opens, due) = _fields(klass, was, key)
        # The fields cannot show every plan exactly, so a change is told from how they began.
        untouched = st.session_state.setdefault(f"untouched {key}", (plan, audience))
    if st.button("Save", type="primary"):
        with refusals_shown():
            if is_begun or (plan, audience) == untouched:
                assignments.move_due_date(db, actor, was.id, due, time_zone(), opens)
            else:
                what = (was.id, plan, due, time_zone(), catalogue())
                assignments.change_assignment(db, actor, *what, opens=opens, audience=audience)
            st.rerun()
    with st.expander("Remove it"):
        st.write("It leaves the gradebook and every trainee's list. Its answers stay, as practice.")
        if st.button("Remove the assignment"):
            with refusals_shown():
                assignments.remove_assignment(db, actor, was.id)
                st.rerun()


@st.dialog("Date an exam")
def date_an_exam(exam: Exam, key: str) -> None:
    st.markdown(f"**{plain(exam.terms.title)}**")
    st.caption("It opens by itself as the first day begins, and closes as the last one ends.")
    with st.container(horizontal=True):
        opens, due = _days(exam.opens_at, exam.due_at, key)
    if st.button("Save", type="primary"):
        with refusals_shown():
            date_exam(database(), visitor(), exam.id, opens, due, time_zone())
            st.rerun()
    with st.expander("Withdraw it"):
        st.write("Trainees no longer see it to take. Any sittings are kept.")
        if st.button("Withdraw the exam"):
            with refusals_shown():
                set_state(database(), visitor(), exam.id, State.WITHDRAWN)
                st.rerun()


def today() -> date:
    return day_of(database().now(), time_zone())


def _fields(
    klass: Class, was: Assignment | None, key: str
) -> tuple[Plan, Audience, tuple[date, date]]:
    house, usual = house_of(database(), visitor(), klass), was.plan if was else Plan()
    usual = replace(usual, pass_mark=usual.pass_mark or pass_mark_or_usual(klass.pass_mark))
    sets = sets_to_give(database(), visitor(), klass.id, in_exam=False)
    plan = chosen_task(usual, house, sets, key)
    with st.container(horizontal=True):
        audience = _audience(klass, was.audience if was else EVERYONE, key)
        days = _days(was.opens_at, was.due_at, key) if was else _days(None, None, key)
    return refined(plan, usual, house, key), audience, days


def _audience(klass: Class, was: Audience, key: str) -> Audience:
    db, actor = database(), visitor()
    sizes = Counter(groups_of(db, actor, klass.id).values())
    people = of_people(trainees_of(db, actor, klass.id))
    labels = {EVERYONE: "Everyone"}
    labels |= {Audience(name): f"{name} (group of {sizes[name]})" for name in sorted(sizes)}
    labels |= {Audience(person_id=person_id): name for person_id, name in people.items()}
    labels.setdefault(was, f"{was.group} (group of 0)" if was.group else "A former trainee")
    labels = told_apart(labels)
    return st.selectbox("For", labels, list(labels).index(was), labels.__getitem__, f"for {key}")


def _days(opens_at: datetime | None, due_at: datetime | None, key: str) -> tuple[date, date]:
    due = day_of(due_at, time_zone()) if due_at else today() + _USUAL_NOTICE
    opens = day_of(opens_at, time_zone()) if opens_at else min(today(), due)
    return fields.day("Opens", opens, f"opens {key}"), fields.day("Due", due, f"due {key}")
