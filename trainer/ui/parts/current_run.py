"""Chooses the run that a page's pad is on."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import streamlit as st

from trainer.craps.house.rules import House
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import runs
from trainer.ui.parts.address import HELD_RUN, Query, as_number
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

PAD_KEY = "pad"
_AFRESH = "afresh"


def run_for(settings: Hashable, open_run: Callable[[], int], house: House | None = None) -> int:
    """Keep to one run while the pad and its settings stand, so that its summary stays on screen.

    A visit to another page lets it go. A run that the address names comes first, unless it has
    questions left under other rules than `house`.
    """
    if _AFRESH in st.query_params:
        del st.query_params[_AFRESH]
        start_afresh()
    if named := _named_in_address(house):
        st.session_state.pop(HELD_RUN, None)  # Forward may lead to these settings, for a later run
        return named
    held: tuple[Hashable, int] | None = st.session_state.get(HELD_RUN)
    kept = held[1] if held and held[0] == settings and PAD_KEY in st.session_state else None
    run_id = kept or open_run()
    st.session_state[HELD_RUN] = (settings, run_id)
    return run_id


def afresh(there: Query) -> str:
    """Give the address of a page's next run, even if it has the settings of the one on screen."""
    return there.address(**{_AFRESH: "yes"})


def start_afresh() -> None:
    st.session_state.pop(HELD_RUN, None)
    st.query_params.pop("run", None)


def _named_in_address(house: House | None) -> int | None:
    """Find the visitor's run that the address names. Anyone else gets a run of their own."""
    if run_id := as_number(st.query_params.get("run", "")):
        with suppress(NotAllowedError):
            run = runs.find(database(), visitor(), run_id)
            has_other_rules = house is not None and run.house.identity != house.identity
            is_outdated = has_other_rules and not run.is_over(database().now())
            if not run.plan.rules.closes_the_rest and not is_outdated:
                return run_id
        del st.query_params["run"]
    return None
