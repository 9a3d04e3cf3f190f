"""Choosing a table to deal."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import streamlit as st

from drills.game.levels import LEVELS
from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.quiz.scene import Station
from trainer.ui.parts.address import MOCK, PracticeQuery, TableQuery, switch_to
from trainer.ui.parts.house_picker import pick_house
from trainer.ui.parts.practice.controls import segments
from trainer.ui.parts.visitor import visitor

_STATIONS = {station: station.capitalize() for station in Station}
_PACES = {0: "No limit", 60: "60 s", 40: "40 s", 20: "20 s"}


def choose(link: TableQuery, house: House, houses: Mapping[str, House]) -> TableQuery:
    """Draw the controls, and give their settings. The address keys them, so it always leads."""
    key = repr(link)
    st.html(Path(__file__).with_name("lobby.css"))
    st.title("Deal a game")
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        station = segments("Station", _STATIONS, link.station, key)
        paces = _PACES | ({link.pace: f"{link.pace} s"} if link.pace else {})
        pace = segments("Time for a roll", paces, link.pace or 0, key) or None
        name = pick_house(visitor(), houses, house.name, f"house {key}")
    link = replace(link, station=station, pace=pace)
    link = replace(link, house=link.house if name == house.name else name)
    with st.container(key="levels", horizontal=True):
        for number, level in LEVELS.items():
            if st.button(f"*{number}* **{level.title}** {level.about}", key=f"level-{number}"):
                link = replace(link, level=number)
    st.caption("A hand goes on with no signal. At a table, **Offline** keeps more on this device.")

    mock, box = st.columns(2)
    mock.subheader("Audition")
    mock.markdown("A timed hand on stick, then one on base, from the cheques alone.")
    if mock.button("Take a mock audition"):
        link = replace(link, audition=MOCK)
    box.subheader("Sit box")
    box.markdown("Watch another dealer's end. Stop the game when something is wrong.")
    if box.button("Watch an end"):
        switch_to(PracticeQuery("sit-box", link.house, Mode.ROUND, form=link.form))
    return link
