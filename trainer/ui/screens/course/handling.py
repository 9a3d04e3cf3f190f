"""The timed exercises with real cheques: a diagram, a stopwatch and a personal best."""

from base64 import b64encode
from pathlib import Path

import streamlit as st

from drills.lessons.handling import EXERCISES, HANDS
from trainer import felt
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.practice.handling import best_times, keep_time
from trainer.ui.parts.markup import tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database

NAME = "handling"  # in place of a unit's, in the address
TITLE = "At home with real cheques"

_stopwatch = st.components.v2.component(
    "handling_stopwatch",
    html=Path(__file__).with_suffix(".html").read_text(encoding="utf-8"),
    css=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
    js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8"),
)


def link() -> None:
    st.page_link(page("course"), label=f"{TITLE} (optional) →", query_params={"unit": NAME})


def show(person: Person, house: House) -> None:
    st.page_link(page("course"), label="← The course")
    with st.container(width=640, gap="xsmall"):
        st.subheader(TITLE, anchor=False)
        titled = {each.title: each for each in EXERCISES}
        with st.container(horizontal=True, vertical_alignment="center"):
            title = st.selectbox(
                "Exercise",
                titled,
                key="exercise",
                bind="query-params",
                label_visibility="collapsed",
            )
            hand = st.selectbox(
                "Hand",
                HANDS,
                format_func=lambda each: f"{each.capitalize()} hand",
                key="hand",
                bind="query-params",
                label_visibility="collapsed",
                width=136,
            )
        exercise = titled[title]
        svg = felt.draw_cutting(house, exercise.piles, exercise.lifted, exercise.is_splashed)
        diagram = tag(
            "img",
            src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}",
            alt=f"A stack of 20, and piles of {', '.join(map(str, exercise.piles))}",
            style="width: 100%; margin-bottom: .5rem; border-radius: .8rem",
        )
        st.html(tag("div", diagram, tag("p", exercise.how)))
        best = best_times(database(), person).get((exercise.name, hand))
        timed = _stopwatch(
            key="stopwatch",
            data={"exercise": exercise.name, "hand": hand, "best": best},
            on_kept_change=lambda: None,
        )
        if timed.kept:
            _keep(person, **timed.kept)
        st.caption(
            "Any 40 casino-weight chips will do, on a cloth. There is no time to beat but your "
            "own: get it right first, and work both hands."
        )


def _keep(person: Person, exercise: str, hand: str, millis: int) -> None:
    if hand not in HANDS or all(each.name != exercise for each in EXERCISES):
        st.error("That time is for an exercise that is not here. Reload the page.")
        return
    try:
        keep_time(database(), person, exercise, hand, millis)
    except RefusedError as why:
        st.error(str(why))
    else:
        st.rerun()
