"""Runs the day's session on the pad, from each part to the next."""

from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import streamlit as st

from trainer.errors import RefusedError
from trainer.quiz.learner.day import Activity, Day, Part
from trainer.school.access.people import NotAllowedError
from trainer.school.coursework.trying import NoMissesError
from trainer.school.practice import runs
from trainer.ui.pad.component import answer_pad
from trainer.ui.parts.address import TodayQuery, switch_to
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.navigation import page


def go_on(today: Today) -> NoReturn:
    """Open the first part that is not done, or the day's ending. Doing so twice does no harm.

    A part that is refused holds up no other: its refusal is raised once only such parts are left.
    """
    day, refusals = today.day(), []
    for part in day.to_run:
        try:
            run_id = today.open_part(part.position)
        except NoMissesError:  # which has ticked it off
            continue
        except RefusedError as refusal:
            refusals.append(refusal)
            continue
        switch_to(TodayQuery(day.date.isoformat(), part.position, run_id))
    if refusals:
        raise refusals[0]
    switch_to(TodayQuery())


def show(today: Today, here: TodayQuery) -> None:
    """Mount the pad on the part in the address, or go to the list if that has no such part."""
    day = today.day()
    part = next((each for each in day.parts if each.position == here.part), None)
    if not part or here.day != day.date.isoformat() or part.activity is Activity.EXAM:
        switch_to(TodayQuery())
    # Opening class work again would start another try, so its result is found by the address.
    run_id = (part.run_id or here.run) if part.is_done else today.open_part(part.position)
    if not run_id:
        go_on(today)
    if run_id != here.run:
        switch_to(replace(here, run=run_id))
    try:
        run = runs.find(today.db, today.person, run_id)
    except NotAllowedError:  # the address was someone else's
        switch_to(TodayQuery())

    st.html(Path(__file__).with_suffix(".css"))
    with st.container(key="bar", horizontal=True, vertical_alignment="center", wrap=False):
        st.html(_place(day, part), width="content")
        st.page_link(page("today"), label="Leave")
    following = next((each for each in day.to_run if each != part), None)
    titles = dict(zip(day.parts, today.titles(day.parts), strict=True))
    label = f"Go on to {titles[following]}" if following else "Finish"
    if following and following.activity is Activity.DRILL and titles[following] == titles[part]:
        label = "Go on to the next round"
    answer_pad(run.id, run.house, {label: TodayQuery(onward=True).address()})


def _place(day: Day, part: Part) -> Markup:
    marks = (tag("i", css="here" if p == part else "done" * p.is_done) for p in day.parts)
    words = f"Part {day.parts.index(part) + 1} of {len(day.parts)}"
    return tag("p", tag("span", *marks), words, css="today-place")
