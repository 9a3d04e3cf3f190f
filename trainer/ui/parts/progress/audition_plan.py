"""The plan to an audition: its date, today's work, and the days ahead."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer.dates import day_of, month_and_day, with_weekday
from trainer.quiz.learner.countdown import Countdown, Day
from trainer.quiz.learner.next_step import Step, Way
from trainer.school.access.people import Person
from trainer.school.practice.audition_day import forget_audition_day, set_audition_day
from trainer.ui.parts import fields
from trainer.ui.parts.course.continuing import countdown_of, reached_by
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone

_USUAL_NOTICE = timedelta(weeks=2)


def show(person: Person) -> None:
    if not (countdown := countdown_of(person)):
        with st.expander("Audition coming up? Plan each day"):
            _date_form(person, None)
        return
    st.html(_today(countdown))
    with st.expander("The whole plan"):
        st.html(_every_day(countdown))
        _date_form(person, countdown.days[-1].date)


def _date_form(person: Person, chosen: date | None) -> None:
    db, zone = database(), time_zone()
    with st.form("audition day", border=False), refusals_shown():
        row = st.container(horizontal=True, vertical_alignment="bottom")
        with row.container(width=150):
            usual = chosen or day_of(db.now(), zone) + _USUAL_NOTICE
            day = fields.day("My audition is on", usual, f"audition day {chosen}")
        if row.form_submit_button("Change it" if chosen else "Make my plan"):
            set_audition_day(db, person, day, zone)
            st.rerun()
        if chosen and row.form_submit_button("Drop the plan", type="tertiary"):
            forget_audition_day(db, person)
            st.rerun()


def _today(countdown: Countdown) -> Markup:
    today, audition = countdown.days[0], countdown.days[-1].date
    days = len(countdown.days) - 1
    left = f"{counted(days, 'day')} to go." if days else "Good luck!"
    steps = (
        tag("li", tag("small", "Done: "), _name(step), css="done")
        if step in countdown.done
        else tag("li", _name(step))
        for step in today.steps
    )
    says = "Today's work:" if countdown.next_step else "Today's work is done."
    return tag(
        "section",
        tag("h2", f"Audition on {month_and_day(audition)}" if days else "Your audition is today"),
        tag("p", f"{left} {says}"),
        tag("ul", *steps),
        css="today",
    )


def _every_day(countdown: Countdown) -> Markup:
    *before, audition = countdown.days
    rows = [
        _row(list(alike), " · ".join(map(_name, steps)))
        for steps, alike in groupby(before, lambda day: day.steps)
    ]
    last = _row([audition], "Warm up with a mixed round. Then your audition.")
    short = (
        f"Time is short, so the plan leaves out {counted(countdown.left_out, 'skill')}, "
        "and keeps the commonest pays."
    )
    note = tag("p", short) if countdown.left_out else None
    return tag("div", tag("table", *rows, last), note, css="days")


def _row(days: Sequence[Day], work: str) -> Markup:
    dates = (with_weekday(day.date) for day in (days[0], days[-1]))
    when = " to ".join(dict.fromkeys(dates))
    each = "Each day: " if len(days) > 1 else ""
    return tag("tr", tag("th", when, scope="row"), tag("td", each + work))


def _name(step: Step) -> str:
    return CATALOGUE[step.name].title if step.way is Way.DRILL else reached_by(step).says
