"""The projector: one large question, revealed with its key. Nothing is recorded."""

import secrets

import streamlit as st

from trainer.school.classes.houses import houses_for
from trainer.ui.parts.practice.link import read_link
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.screens.projector import deck, slide
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import usual_house, visitor


def turn_to(number: int) -> None:
    st.session_state["slide number"] = max(number, 1)


person = visitor()
link = read_link(st.query_params.to_dict())
houses = houses_for(database(), person)
house = house_named(link.house, houses) if link.house else usual_house(person)

st.html(slide.PAGE_STYLE)
with st.container(key="bar", horizontal=True), st.popover("Choose a drill"):
    chosen = deck.edited(link, house, houses)
if chosen != link:
    st.query_params.from_dict(chosen.query)
    st.rerun()

shuffle = st.session_state.setdefault("slide shuffle", secrets.randbits(32))
number = st.session_state.get("slide number", 1)
question = deck.question_for(link, house, houses, f"{shuffle}/{number}")
slide.show(house, question, link.form, number, turn_to)
