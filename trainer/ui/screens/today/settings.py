"""Draws what is folded away on Today: the session's length, the date and the reminder."""

from datetime import time, timedelta

import streamlit as st

from trainer.quiz.learner.day import FEWEST_MINUTES, MOST_MINUTES
from trainer.school.practice.audition_day import audition_day, forget_audition_day, set_audition_day
from trainer.school.practice.today import choose_minutes
from trainer.ui.parts import fields
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.course.day_words import short_of_time
from trainer.ui.parts.downloads import reminder_button
from trainer.ui.parts.markup import tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.refusals import refusals_shown

_LENGTHS = (FEWEST_MINUTES, 10, 15, 20, MOST_MINUTES)
_USUAL_NOTICE = timedelta(weeks=6)
_USUAL_HOUR = time(18)


def show(today: Today, minutes: int) -> None:
    if warning := short_of_time(today.left_out()):
        st.caption(warning)
    fold = st.expander("Length, audition date and reminder", key="today-fold", on_change="rerun")
    if fold.open:
        with fold:
            _length(today, minutes)
            _date(today)
            at = st.time_input("Remind me each day at", _USUAL_HOUR)
            reminder_button(at, minutes)
    with st.container(horizontal=True, gap="xsmall", key="today-links"):
        st.html(tag("a", "Practice offline →", href="/pocket"), width="content")
        st.page_link(page("houses"), label="House rules →")
        st.page_link(page("live"), label="Join a live round →")


def _length(today: Today, minutes: int) -> None:
    lengths = sorted({*_LENGTHS, minutes})
    chosen = st.segmented_control("Minutes a day", lengths, default=minutes, required=True)
    if chosen != minutes:
        choose_minutes(today.db, today.person, chosen)
        st.rerun()


def _date(today: Today) -> None:
    db, person = today.db, today.person
    chosen = audition_day(db, person, today.zone)
    with st.form("audition day", border=False), refusals_shown():
        usual = chosen or today.date + _USUAL_NOTICE
        day = fields.day("My audition is on", usual, f"audition day {chosen}")
        row = st.container(horizontal=True)
        if row.form_submit_button("Change the date" if chosen else "Plan for this date"):
            set_audition_day(db, person, day, today.zone)
            st.rerun()
        if chosen and row.form_submit_button("Drop it", type="tertiary"):
            forget_audition_day(db, person)
            st.rerun()
