"""Draws the latest mock auditions on Progress, each with a way back to its result."""

import streamlit as st

from trainer.dates import day_and_time
from trainer.school.access.people import Person
from trainer.school.practice import runs
from trainer.ui.pad.hand_view import mock_result
from trainer.ui.parts.address import MOCK, TableQuery
from trainer.ui.parts.coursework.cards import STYLE, card, headline, pass_badge
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone

_LISTED = 5


def show(person: Person) -> None:
    db = database()
    if not (latest := runs.latest_mocks(db, person, _LISTED)):
        return
    st.html(STYLE)
    st.header("Latest mock auditions", anchor=False)
    for run_id, taken_at in latest:
        turn = runs.look(db, person, run_id)
        if not (turn.summary and (workload := turn.run.plan.audition)):
            continue
        marks, mark, is_passed = mock_result(workload, turn.run, turn.summary)
        badge = pass_badge(is_passed, mark)
        parts = facts(*(f"{part} {each}%" for part, each in marks.items()))
        result = TableQuery(audition=MOCK).query | {"run": str(run_id)}
        with card(f"mock-{run_id}"):
            beside = headline(day_and_time(taken_at, time_zone()), badge, parts)
            beside.page_link(page("table"), label="Review →", query_params=result)
