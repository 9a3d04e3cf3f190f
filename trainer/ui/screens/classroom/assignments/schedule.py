"""The schedule, a week at a time: this week first, and the past last."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path

import streamlit as st

from drills.catalogue import UNITS
from trainer.dates import day_of, month_and_day, with_year
from trainer.school.classes.classes import Class
from trainer.school.coursework.assignments import Assignment
from trainer.school.coursework.current import standings_on, work_set
from trainer.school.coursework.exams import Exam, State
from trainer.school.coursework.results import exam_results
from trainer.school.coursework.tasks import EVERYONE
from trainer.school.coursework.term.calendar import Holiday, Weeks
from trainer.school.coursework.term.holidays import holidays_of
from trainer.ui.parts import fields
from trainer.ui.parts.address import ProjectorQuery, switch_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.markup import plain
from trainer.ui.parts.paging import paged
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.classroom.assignments import rows, term
from trainer.ui.screens.classroom.assignments.form import set_an_assignment

_STYLE = Path(__file__).with_name("schedule.css")
_UNIT_TITLES = {unit.name: unit.title for unit in UNITS}
_MOST_NAMED = 2


@dataclass
class _Week:
    """One week of the schedule: what is due in it, and the holidays that begin in it."""

    assignments: list[Assignment] = field(default_factory=list)
    exams: list[Exam] = field(default_factory=list)
    holidays: list[Holiday] = field(default_factory=list)

    @property
    def topic(self) -> str:
        plans = [assignment.plan for assignment in self.assignments]
        taught = [_UNIT_TITLES.get(plan.lesson, plan.title) for plan in plans if plan.lesson]
        titles = taught or [plan.title for plan in plans]
        return facts(", ".join(titles[:_MOST_NAMED]), *(exam.terms.title for exam in self.exams))

    def is_under_way(self, now: datetime) -> bool:
        is_due = (each.has_opened(now) and now <= each.due_at for each in self.assignments)
        return any(is_due) or any(exam.is_open_at(now) for exam in self.exams)


def show(klass: Class) -> None:
    now = klass.as_of(database().now())
    this, weeks = _weeks(klass, now)
    st.html(cards.STYLE)
    st.html(_STYLE)
    if not klass.archived:
        _buttons(klass, has_work=any(week.topic for week in weeks.values()))
    term.say_what_was_left_out()
    if not weeks:
        st.write("None yet. Lay out a whole term in one step, or set one thing at a time.")
    coming = sorted(first for first in weeks if first >= this)
    opened = (
        [day for day in coming if weeks[day].is_under_way(now)] or coming[:1] or sorted(weeks)[-1:]
    )
    with st.container(key="work-weeks", gap="xsmall"):
        for first in coming:
            _week(klass, first, this, weeks[first], now, is_open=first in opened)
        if past := sorted(weeks.keys() - coming, reverse=True):
            st.subheader("Earlier", anchor=False)
        for first in paged(past, f"weeks {klass.id}"):
            _week(klass, first, this, weeks[first], now, is_open=first in opened)


def _buttons(klass: Class, *, has_work: bool) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        if st.button("Plan a term", type="secondary" if has_work else "primary"):
            term.plan_a_term(klass, fields.fresh_key(), has_work=has_work)
        if st.button("Set an assignment", type="primary" if has_work else "secondary"):
            set_an_assignment(klass, fields.fresh_key())
        if has_work and st.button("Add a holiday"):
            term.add_a_holiday(klass, fields.fresh_key())
        if st.button("Projector"):
            switch_to(ProjectorQuery(house=klass.house))


def _weeks(klass: Class, now: datetime) -> tuple[date, dict[date, _Week]]:
    """Return the first day of this week, and every week by its first day."""
    db, actor, zone, weeks = database(), visitor(), time_zone(), defaultdict[date, _Week](_Week)
    (schedule, exams), today = work_set(db, actor, klass.id), day_of(now, zone)
    due = [day_of(each.due_at, zone) for each in schedule if each.audience == EVERYONE]
    holidays = holidays_of(db, actor, klass.id)
    first_of = Weeks([day for day in due if day >= today] or due, holidays).first_day
    for assignment in schedule:
        weeks[first_of(day_of(assignment.due_at, zone))].assignments.append(assignment)
    for exam in exams:
        if exam.due_at and exam.state is not State.WITHDRAWN:
            weeks[first_of(day_of(exam.due_at, zone))].exams.append(exam)
    for holiday in holidays:
        weeks[first_of(holiday.first_day)].holidays.append(holiday)
    return first_of(today), weeks


def _week(
    klass: Class, first: date, this: date, week: _Week, now: datetime, *, is_open: bool
) -> None:
    if week.topic:
        name = "This week" if first == this else _name(first, day_of(now, time_zone()))
        label, key = f"**{name}** · {plain(week.topic)}", f"week {klass.id} {first} {is_open}"
        if (inside := st.expander(label, is_open, key=key, on_change="rerun")).open:
            alone = len(week.assignments) + len(week.exams) == 1
            db, actor, ids = database(), visitor(), {each.id for each in week.assignments}
            with inside:
                for assignment, standings in standings_on(db, actor, klass.id, ids):
                    rows.assignment_row(klass, assignment, standings, now, alone)
                for exam in week.exams:
                    rows.exam_row(klass, exam, exam_results(db, actor, exam.id), now)
    for holiday in week.holidays:
        rows.holiday_row(klass, holiday)


def _name(first: date, today: date) -> str:
    ahead = (first - today).days
    day = with_year(first) if abs(ahead) > 180 else month_and_day(first)
    return "Next week" if 0 < ahead <= 7 else f"Week of {day}"
