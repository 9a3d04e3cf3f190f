"""Draws the streak's line, and a small calendar of the days practiced."""

from collections.abc import Collection
from datetime import date, timedelta

import streamlit as st

from trainer.dates import with_weekday
from trainer.quiz.learner.day import streak
from trainer.school.practice.audition_day import audition_day
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag

_WEEKS = 4


def show(today: Today) -> None:
    audition = audition_day(today.db, today.person, today.zone)
    st.html(_calendar(today.date, today.days_practiced(), audition))


def _calendar(today: date, practiced: Collection[date], audition: date | None) -> Markup:
    """Build the last four weeks, from Sunday to Saturday, less any before the first practice."""
    sunday = today - timedelta(days=today.isoweekday() % 7)
    weeks = [
        [sunday + timedelta(weeks=week, days=day) for day in range(7)]
        for week in range(1 - _WEEKS, 1)
    ]
    first = min(practiced, default=today)

    def cell(day: date) -> Markup:
        if day in practiced:
            state = "practiced"
        elif day == audition:
            state = "audition"
        else:
            state = "missed" if first < day < today else ""
        label = f"{with_weekday(day)}: {state}" if state else with_weekday(day)
        current = "date" if day == today else ""
        return tag("td", str(day.day), css=state, aria_label=label, aria_current=current)

    head = tag("tr", *(tag("th", f"{day:%a}"[:2], scope="col") for day in weeks[0]))
    rows = (tag("tr", *map(cell, week)) for week in weeks if week[-1] >= first)
    said = (
        tag("p", tag("b", f"{counted(running, 'day')} running."), " One day off is forgiven.")
        if (running := streak(practiced, today))
        else tag("p", "A little each day beats a lot at once.")
    )
    return tag(
        "div", said, tag("table", head, *rows, aria_label="Days practiced"), css="today-days"
    )
