"""Choose a drill: the panel over the pad."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from drills.sheet import Worksheet
from trainer.craps.house.rules import House
from trainer.errors import PlainError
from trainer.quiz.modes import Mode
from trainer.school.access.people import Role
from trainer.school.sets.catalogue import sets_to_practice
from trainer.ui.pad.rate_limit import RateLimit
from trainer.ui.parts.address import ROUND_LENGTH, PracticeQuery
from trainer.ui.parts.markup import plain
from trainer.ui.parts.practice import controls
from trainer.ui.parts.practice.plans import drills_of, house_named, open_run
from trainer.ui.parts.services import database
from trainer.ui.parts.small_files import send_file
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.practice.sharing import copy_link_button, offer_pocket

_PANEL = "settings"
_WAS_OPEN = "settings were open"
_PACKS = {"Practice for a website or a folder": "site", "Practice for an LMS (SCORM 1.2)": "scorm"}
_PACKED_PER_DRILL = 200
_MOST_PACKED = 1000  # the server deals them while others are answering
# One cap for all but instructors, since anyone can become a new guest.
_PACK_LIMIT = RateLimit(2, 60, "The school is busy making packs. Try again in a minute.")


def chosen_in_panel(
    bar: DeltaGenerator, link: PracticeQuery, house: House, houses: Mapping[str, House]
) -> PracticeQuery:
    """Draw the panel, and return its settings while it is open, or else the address's."""
    panel = bar.popover("Choose a drill", key=_PANEL, on_change="rerun")
    chosen = link
    # The click that closes the panel also brings what was typed last, so it is read once more.
    if panel.open or st.session_state.get(_WAS_OPEN):
        with panel:
            top = st.container(key="pocket-row")
            edited = controls.edited(link, house, houses, on_pick=_close)
            # It stays through a refusal, for the click that also brings the corrected figure.
            row = st.container(horizontal=True, gap="xsmall")  # one line, on a phone
            wants_paper = row.button("Worksheet", key="worksheet")
            wants_pack = row.menu_button("Pack", list(_PACKS), key="pack")
            try:
                wanted = houses[edited.house or house.name]
                if edited.checked() != link:  # the page would refuse it behind the panel
                    open_run(database(), visitor(), edited, wanted, houses)
                chosen, house = edited, wanted
                if wants_paper:
                    _send_worksheet(chosen, house, houses)
                if wants_pack:
                    _send_pack(chosen, house, houses, _PACKS[wants_pack])
            except PlainError as error:
                _refuse(plain(str(error)), in_panel=bool(panel.open))
            with row:
                copy_link_button(replace(chosen, house=house.name))
            offer_pocket(top, chosen, key="pocket-in-panel")
    offer_pocket(bar, chosen, key="pocket")
    st.session_state[_WAS_OPEN] = panel.open
    return chosen


def _close() -> None:
    st.session_state[_PANEL] = False


def _refuse(why: str, *, in_panel: bool) -> None:
    if in_panel:
        st.container(key="refused").warning(why)
    else:
        st.toast(f"{why} The drill is as it was.", duration="long")


def _send_worksheet(link: PracticeQuery, house: House, houses: Mapping[str, House]) -> None:
    from trainer.reports.worksheet import worksheet_pdf  # slow to import, and seldom wanted

    send_file(f"worksheet-{link.drill}.pdf", worksheet_pdf(_sheet(link, house, houses)))


def _send_pack(link: PracticeQuery, house: House, houses: Mapping[str, House], form: str) -> None:
    from trainer.ui.pad.pack_formats import packed, zipped

    sheet = _sheet(link, house, houses)
    if visitor().role is not Role.INSTRUCTOR:
        _PACK_LIMIT.admit("everyone")
    count = min(_PACKED_PER_DRILL * len(sheet.drills), _MOST_PACKED)
    with st.spinner("Dealing the pack…"):
        files = packed(replace(sheet, count=count), scorm=form == "scorm")
    send_file(f"practice-{link.drill}-{form}.zip", zipped(files))


def _sheet(link: PracticeQuery, house: House, houses: Mapping[str, House]) -> Worksheet:
    """Describe the questions that the settings ask for, from drills that the visitor may use."""
    count = link.count if link.mode is Mode.ROUND else ROUND_LENGTH
    known = house_named(link.known, houses) if link.known else None
    seed = secrets.randbelow(10**6)
    drills = drills_of(link, house, sets_to_practice(database(), visitor()))
    return Worksheet(house, drills, count, seed, link.tier, link.focus, known)
