"""Which run a page's pad is on."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import streamlit as st

from trainer.school.access.people import NotAllowedError
from trainer.school.practice import runs
from trainer.ui.parts import address
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

PAD_KEY = "pad"


def run_for(settings: Hashable, open_run: Callable[[], int]) -> int:
    """Keep to one run while the pad and its settings stand, so that its summary stays on screen.

    A visit to another page lets it go. Across a reload, the address names it.
    """
    held: tuple[Hashable, int] | None = st.session_state.get("run")
    if not (held and held[0] == settings and PAD_KEY in st.session_state):
        held = st.session_state["run"] = (settings, _named_in_address() or open_run())
    return held[1]


def start_afresh() -> None:
    st.session_state.pop("run", None)
    st.query_params.pop("run", None)


def _named_in_address() -> int | None:
    """Whoever is sent the address gets a run of their own."""
    if run_id := address.number("run"):
        with suppress(NotAllowedError):
            if not runs.find(database(), visitor(), run_id).plan.rules.closes_the_rest:
                return run_id
        del st.query_params["run"]
    return None
