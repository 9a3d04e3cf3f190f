"""One assignment, exam or holiday in the schedule."""

from collections.abc import Sequence
from datetime import datetime

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.dates import with_weekday
from trainer.school.classes.classes import Class
from trainer.school.coursework.assignments import Assignment
from trainer.school.coursework.exams import Exam
from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.standings import Standing, Status
from trainer.school.coursework.term.calendar import Holiday
from trainer.school.coursework.term.holidays import cancel_holiday
from trainer.ui.parts import fields
from trainer.ui.parts.address import ClassQuery, go_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.assigned import (
    assignment_in_words,
    best_in_words,
    exam_badge,
    progress_in_words,
)
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.coursework.words import (
    counted,
    due_in_words,
    exam_in_words,
    facts,
    opens_in_words,
)
from trainer.ui.parts.paging import paged
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.assignments.form import change_an_assignment, date_an_exam, today


def assignment_row(
    klass: Class, assignment: Assignment, standings: Sequence[Standing], now: datetime, alone: bool
) -> None:
    due, is_begun = due_in_words(assignment.due_at), any(each.is_begun for each in standings)
    if assignment.opens_at and not assignment.has_opened(now):
        badge = Badge(f"{opens_in_words(assignment.opens_at)} to {due}")
    else:
        is_past = assignment.due_at < now
        badge = Badge(f"Was due {due}") if is_past else Badge(f"Due {due}", Tone.BUSY)
    terms = facts(_for_whom(assignment, standings), assignment_in_words(assignment.plan))
    with st.container(key=f"work-row-assignment-{assignment.id}", gap="xsmall"):
        beside = cards.headline(assignment.plan.title, badge, terms)
        is_shown = (assignment.has_opened(now) or is_begun) and _unfolded(
            beside, assignment, standings, alone
        )
        if not klass.archived and beside.button("Change", key=f"change {assignment.id}"):
            change_an_assignment(klass, assignment, fields.fresh_key(), is_begun=is_begun)
        if is_shown:
            _trainees(assignment, standings, now)


def exam_row(klass: Class, exam: Exam, candidates: Sequence[Candidate], now: datetime) -> None:
    with st.container(key=f"work-row-exam-{exam.id}"):
        beside = cards.headline(exam.terms.title, exam_badge(exam, now), exam_in_words(exam))
        if not exam.is_to_come(now):
            sat = sum(bool(each.result) for each in candidates)
            beside.button(
                f"**{sat} of {len(candidates)}** have taken it",
                key=f"sat {exam.id}",
                type="tertiary",
                on_click=go_to,
                args=(ClassQuery.at(section="exams"),),
            )
        if not klass.archived and beside.button("Change", key=f"date {exam.id}"):
            date_an_exam(exam, fields.fresh_key())


def holiday_row(klass: Class, holiday: Holiday) -> None:
    days = " to ".join(dict.fromkeys(map(with_weekday, (holiday.first_day, holiday.last_day))))
    with st.container(
        horizontal=True, vertical_alignment="center", key=f"work-holiday-{holiday.first_day}"
    ):
        st.markdown(f"**Holiday** · {days}", width="stretch")
        if klass.archived or holiday.last_day < today():
            return
        label = "End it now" if holiday.first_day < today() else "Cancel it"
        is_canceled = st.button(label, key=f"cancel {holiday}", type="tertiary")
    if is_canceled:
        with refusals_shown():
            cancel_holiday(database(), visitor(), klass.id, holiday, time_zone())
            st.rerun()


def _unfolded(
    beside: DeltaGenerator, assignment: Assignment, standings: Sequence[Standing], at_first: bool
) -> bool:
    """Draw a button with the count, which shows and hides the names, and tell whether they show."""
    key, done = f"who {assignment.id}", sum(bool(each.passed_at) for each in standings)
    is_shown: bool = st.session_state.get(key, at_first)
    beside.button(
        f"**{done} of {len(standings)}** have done it {'▴' if is_shown else '▾'}",
        key=f"unfold {assignment.id}",
        type="tertiary",
        on_click=st.session_state.update,
        args=({key: not is_shown},),
    )
    return is_shown


def _for_whom(assignment: Assignment, standings: Sequence[Standing]) -> str | None:
    if assignment.audience.person_id:
        return f"For {standings[0].person.listed_as if standings else 'a former trainee'}"
    return assignment.audience.group and f"For {assignment.audience.group}"


def _trainees(assignment: Assignment, standings: Sequence[Standing], now: datetime) -> None:
    undone_first = sorted(standings, key=lambda each: bool(each.passed_at))
    shown = paged(undone_first, f"assignment {assignment.id}")
    with cards.tiles(str(assignment.id)):
        for standing in shown:
            person = standing.person
            if cards.tile(f"{assignment.id}-{person.id}", person.listed_as, _badge(standing, now)):
                go_to(ClassQuery.at(trainee=person.id))
                st.rerun()


def _badge(standing: Standing, now: datetime) -> Badge:
    keys = standing.best.hinted if standing.best else 0
    detail = facts(best_in_words(standing), counted(keys, "key") if keys else None)
    if standing.passed_at:
        tone = Tone.GOOD
    elif standing.is_overdue(now):
        tone = Tone.BAD
    else:
        tone = Tone.QUIET if standing.status is Status.NOT_STARTED else Tone.BUSY
    return Badge(facts(standing.status, detail or progress_in_words(standing)), tone)
