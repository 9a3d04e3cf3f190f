"""Which run a page's pad is on."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import streamlit as st

from trainer.craps.house.rules import House
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import runs
from trainer.ui.parts import address
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

PAD_KEY = "pad"


def run_for(settings: Hashable, open_run: Callable[[], int], house: House | None = None) -> int:
    """Keep to one run while the pad and its settings stand, so that its summary stays on screen.

    A visit to another page lets it go. Across a reload, the address names it, unless it has
    questions left under other rules than `house`.
    """
    held: tuple[Hashable, int] | None = st.session_state.get("run")
    if not (held and held[0] == settings and PAD_KEY in st.session_state):
        held = st.session_state["run"] = (settings, _named_in_address(house) or open_run())
    return held[1]


def start_afresh() -> None:
    st.session_state.pop("run", None)
    st.query_params.pop("run", None)


def _named_in_address(house: House | None) -> int | None:
    """Whoever is sent the address gets a run of their own."""
    if run_id := address.number("run"):
        with suppress(NotAllowedError):
            run = runs.find(database(), visitor(), run_id)
            has_other_rules = house is not None and run.house.identity != house.identity
            is_outdated = has_other_rules and not run.is_over(database().now())
            if not run.plan.rules.closes_the_rest and not is_outdated:
                return run_id
        del st.query_params["run"]
    return None
