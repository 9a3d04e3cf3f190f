"""Choose a drill: the panel over the pad."""

from collections.abc import Mapping
from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.craps.house.rules import House
from trainer.errors import PlainError
from trainer.ui.parts.practice import controls
from trainer.ui.parts.practice.link import Link
from trainer.ui.screens.practice.sharing import copy_link_button, offer_pocket
from trainer.ui.screens.practice.worksheet import send_worksheet
from trainer.ui.visit.markdown import plain

_WAS_OPEN = "settings were open"


def chosen_in_panel(
    bar: DeltaGenerator, link: Link, house: House, houses: Mapping[str, House]
) -> Link:
    """While the panel is open it leads the address, and while it is closed the address leads."""
    panel = bar.popover("Choose a drill", key="settings", on_change="rerun")
    chosen = link
    # The click that closes the panel also brings what was typed last, so it is read once more.
    if panel.open or st.session_state.get(_WAS_OPEN):
        with panel:
            top = st.container(key="pocket-row")
            edited = controls.edited(link, house, houses)
            # It stays through a refusal, for the click that also brings the corrected figure.
            row = st.container(horizontal=True)
            wants_paper = row.button("Worksheet to print", key="worksheet")
            try:
                chosen, house = edited.checked(), houses[edited.house or house.name]
                if wants_paper:
                    send_worksheet(chosen, house, houses)
            except PlainError as error:
                (panel if panel.open else bar).warning(plain(str(error)))
            with row:
                copy_link_button(replace(chosen, house=house.name))
            offer_pocket(top, chosen, key="pocket-in-panel")
    offer_pocket(bar, chosen, key="pocket")
    st.session_state[_WAS_OPEN] = panel.open
    return chosen
