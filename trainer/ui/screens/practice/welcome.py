"""The strip above the pad that tells a new visitor what this is, and the three ways on."""

from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from drills.catalogue import UNITS
from trainer.ui.parts.markup import tag
from trainer.ui.parts.navigation import page

_STYLE = Path(__file__).with_name("welcome.css")
_WAYS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    ("New to craps", "Start with a lesson", "course", {"unit": UNITS[0].name}),
    ("Already dealing", "Find your level", "placement", {}),
    ("Join a class", "Enter your code", "account", {"join": "yes"}),
)


def to_the_trainer(place: DeltaGenerator) -> None:
    with place.container(key="welcome"):
        _say("Craps Dealer Trainer", "Learn to pay every bet, quickly and without error.")
        with st.container(key="ways"):
            for who, what, name, query in _WAYS:
                st.page_link(page(name), label=f"**{who}** {what}", query_params=query)


def to_placement() -> None:
    with st.container(key="welcome"):
        _say("Find your level", "Work at table speed. You will skip what you know.")


def _say(title: str, line: str) -> None:
    st.html(_STYLE)
    st.html(tag("header", tag("h1", title), tag("p", line)))
