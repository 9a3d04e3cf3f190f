"""The progress page's parts, in order."""

from dataclasses import replace
from pathlib import Path

import pandas as pd
import streamlit as st

from trainer.dates import day_of
from trainer.quiz.learner.recall import Recall
from trainer.school.practice.progress import IN_DETAIL
from trainer.ui.parts.course import skills
from trainer.ui.parts.pays import grid
from trainer.ui.parts.pays.known import known_by
from trainer.ui.parts.progress import units, views
from trainer.ui.parts.progress.subject import Subject, subject_of
from trainer.ui.parts.progress.verdict import verdict
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor

_STYLE = Path(__file__).with_name("progress.css")
_PERIODS = {"All time": None, "30 days": 30, "7 days": 7}


def show(person_id: int) -> None:
    """Draw all below the title, for the person themself or for whoever may see their records."""
    actor, db = visitor(), database()
    subject = subject_of(actor, person_id)
    st.html(_STYLE)
    st.html(skills.STYLE)
    if subject.answers.empty:
        st.write("No practice yet. Accuracy, speed and misses show here from the first answer.")
        units.show(subject, db.now())
        return

    st.html(verdict(subject, db.now()))
    overview, drills, mistakes = st.tabs(
        ["Overview", "By drill", "Misses"], key="progress view", on_change="rerun"
    )
    if overview.open:
        with overview:
            known = known_by(db, actor, subject.person, subject.house)
            if set(known.values()) - {Recall.NOT_MET}:
                st.html(grid.STYLE)
                st.header("Pays known cold")
                st.html(grid.own_grid(known, linked=subject.is_viewer))
            views.days(_narrowed(subject))
    if drills.open:
        with drills:
            units.show(subject, db.now())
            views.drills(_narrowed(subject), subject.answers)
    if mistakes.open:
        with mistakes:
            views.slips(_narrowed(subject))
            views.misses(actor, subject)
    if subject.has_older_answers:
        st.caption(f"Medians, dollars, drills and slips are of the latest {IN_DETAIL:,} answers.")


def _narrowed(subject: Subject) -> Subject:
    """Narrow the practice to the period that the viewer picks, once there is more than one."""
    answers, effort = subject.answers, subject.effort
    today = pd.Timestamp(day_of(database().now(), time_zone()))
    age = (today - effort.day).dt.days
    periods = [name for name, days in _PERIODS.items() if not days or age.min() < days <= age.max()]
    if len(periods) == 1:
        return subject
    period = st.segmented_control(
        "Period",
        periods,
        default=periods[0],
        required=True,
        key="progress period",
        label_visibility="collapsed",
    )
    if not (days := _PERIODS[period]):
        return subject
    before = today - pd.Timedelta(days=days)
    return replace(subject, answers=answers[answers.day > before], effort=effort[age < days])
