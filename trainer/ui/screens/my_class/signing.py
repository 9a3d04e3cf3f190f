"""A page of the manual, as a dealer reads and signs it."""

import streamlit as st

from trainer.dates import day_of, with_year
from trainer.school.access.people import Person
from trainer.school.signing import open_page, sign
from trainer.ui.parts.manual_text import show_text
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone


def show(person: Person, page_id: int) -> None:
    st.page_link(page("today"), label="← Today")
    reading = open_page(database(), person, page_id, time_zone())
    wording, signature = reading.wording, reading.signature
    st.title(plain(wording.title), anchor=False)
    show_text(wording.text)
    if reading.is_owed:
        _ask(person, page_id, wording.id)
    elif signature:
        day = with_year(day_of(signature.signed_at, time_zone()))
        st.success(plain(f"Signed by {signature.signed_as} on {day}."))
    if reading.signed and reading.signed != wording:
        with st.expander("The page has changed since you last signed. See what you signed"):
            show_text(f"{reading.signed.title}\n\n{reading.signed.text}")
    if not reading.is_owed:
        st.page_link(page("today"), label="Back to Today")


def _ask(person: Person, page_id: int, wording_id: int) -> None:
    shown = f"wording shown {page_id}"
    if st.session_state.get(shown, wording_id) != wording_id:
        st.warning("This page has just changed. Read it again before you sign.")
    st.session_state[shown] = wording_id
    with st.container(border=True, key="work-card-sign", width=672):
        st.markdown(f"I, **{plain(person.name)}**, have read and understood this page.")
        # Each wording has its own button, so a press under the old one cannot sign the new.
        if st.button("Sign", key=f"sign {wording_id}", type="primary", width="stretch"):
            with refusals_shown():
                sign(database(), person, wording_id, time_zone())
                st.rerun()
