"""Who may come in: the school's instructors, and guests."""

import streamlit as st

from trainer.school.accounts import colleagues, guests
from trainer.ui.parts.account import invitation
from trainer.ui.parts.fields import of_people
from trainer.ui.parts.markup import tag
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor


def show_instructors() -> None:
    st.subheader("Instructors", anchor=False)
    names = of_people(colleagues.instructors(database(), visitor()))
    st.html(tag("div", *(tag("b", name) for name in names.values()), css="member"))
    st.caption("Each sees only their own classes. Share a class from its Settings.")
    if st.button("Add a colleague"):
        _add_colleague()


def show_guests() -> None:
    st.subheader("Guests", anchor=False)
    welcome = guests.guests_are_welcome(database())
    st.caption("Anyone may practice without signing in." if welcome else "Everyone must sign in.")
    if st.button("Switch guests off" if welcome else "Switch guests on"):
        guests.welcome_guests(database(), visitor(), not welcome)
        st.rerun()


@st.dialog("Add a colleague", on_dismiss="rerun")
def _add_colleague() -> None:
    if st.session_state.get("add colleague"):
        with refusals_shown():
            name = st.session_state["colleague's name"]
            invitation.show_slip(colleagues.add_colleague(database(), visitor(), name))
            return
    with st.form("colleague", border=False):
        st.text_input("Their full name", key="colleague's name")
        st.form_submit_button("Add", key="add colleague")
