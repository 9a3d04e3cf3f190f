"""Telling a trainee that a class is waiting to let them back in."""

import streamlit as st

from trainer.school.access.people import Person
from trainer.school.accounts.pausing import paused_class_names
from trainer.ui.parts.markup import plain
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_LOOK_AGAIN_SECONDS = 5


def show(person: Person) -> None:
    if names := paused_class_names(database(), person):
        _until_let_in(names)


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _until_let_in(names: list[str]) -> None:
    if paused_class_names(database(), visitor()) != names:
        st.rerun()
    for name in names:
        st.warning(
            f"{plain(name)} is paused, since your slip came from another class. "
            "Ask its instructor to let you back in. Nothing is lost."
        )
