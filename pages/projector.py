"""The projector: one large question, revealed with its key; or a live round."""

import secrets

import streamlit as st

from trainer.school.access.people import Role
from trainer.school.classes.houses import houses_for
from trainer.school.live.leading import room_of
from trainer.ui.parts import address
from trainer.ui.parts.practice.link import read_link
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house, visitor
from trainer.ui.screens.projector import deck, live, slide


def turn_to(number: int) -> None:
    st.query_params.update(deck=str(shuffle), slide=str(max(number, 1)))


person = visitor()
link = read_link(st.query_params.to_dict())
houses = houses_for(database(), person)
house = house_named(link.house, houses) if link.house else usual_house(person)
if link.known:
    house_named(link.known, houses)  # or the settings would put another in its place

if room := room_of(database(), person):
    live.lead(room)
    st.stop()

with st.container(key="bar", horizontal=True):
    with st.popover("Choose a drill"):
        chosen = deck.edited(link, house, houses)
    if person.role is Role.INSTRUCTOR:
        live.offer(link, house, houses)
if chosen != link:
    st.query_params.from_dict(chosen.query)
    st.rerun()

shuffle = address.number("deck") or st.session_state.setdefault("deck", 1 + secrets.randbits(29))
number = address.number("slide") or 1
question = deck.question_for(link, house, houses, f"{shuffle}/{number}")
slide.show(house, question, link.form, number, turn_to)
