"""Which run a page's pad is on."""

from collections.abc import Callable, Hashable

import streamlit as st


def run_for(settings: Hashable, open_run: Callable[[], int]) -> int:
    """Reruns keep to one run while the settings stand, so that its summary stays on screen."""
    held: tuple[Hashable, int] | None = st.session_state.get("run")
    if not held or held[0] != settings:
        held = st.session_state["run"] = (settings, open_run())
    return held[1]


def start_afresh() -> None:
    st.session_state.pop("run", None)
