"""Leading a live round: the lobby, each question, how the room answered, and the last word."""

import secrets
from collections.abc import Mapping

import streamlit as st

from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.live import leading
from trainer.school.live.leading import Room
from trainer.ui.parts.account.invitation import address_to_type, code_card, why_out_of_reach
from trainer.ui.parts.address import MIXED, PracticeQuery
from trainer.ui.parts.markup import tag
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.projector import deck, slide, tally

_LENGTHS = (5, 10, 20)


def offer(link: PracticeQuery, house: House, houses: Mapping[str, House]) -> None:
    asked = "a mix of drills" if link.drill == MIXED else "this drill"
    with st.popover("Live round", key="open-round"), st.form("live round", border=False):
        st.write(f"Everyone answers {asked} on their phone, and you reveal how the room did.")
        length = st.radio("Questions", _LENGTHS, index=1, horizontal=True)
        if st.form_submit_button("Open the round", type="primary"):
            seed = secrets.token_hex(4)
            dealt = [deck.question_for(link, house, houses, seed, n + 1) for n in range(length)]
            plan = Plan(Mode.LIVE, "Live round", form=link.form)
            leading.open_round(database(), visitor(), plan, house, dealt)
            st.rerun()


def lead(room: Room) -> None:
    def show_leaders() -> None:
        leading.show_leaders(database(), visitor(), room.id, st.session_state[key])

    key = f"leaders {room.id}"
    with st.container(key="bar", horizontal=True, vertical_alignment="center"):
        st.toggle("Leaderboard", room.shows_leaders, key=key, on_change=show_leaders)
        # Without a key it would take the place of Live round, and start out open.
        ending = st.popover("End the round", key="end-round")
        if ending.button("End it for everyone", type="primary"):
            leading.close(database(), visitor(), room.id, catalogue())
            st.rerun()
    _screen()


@st.fragment(run_every=1)
def _screen() -> None:
    def step_to(step: int) -> None:
        if room.state.is_over:
            leading.close(database(), visitor(), room.id, catalogue())
        leading.step_to(database(), visitor(), room.id, step, catalogue())

    if not (found := leading.room_of(database(), visitor())):
        st.rerun()
    room, state, question = found, found.state, found.question
    top = [
        tag("b", "Live round"),
        tag("span", f"{address_to_type('live')}, code {room.code}", css="house"),
    ]
    parts: slide.Parts = dict.fromkeys(("picture", "room", "question", "answer", "why"), ())
    if not question:
        parts["room"] = [code_card("Scan this or open ", "live", room.code)]
        parts["question"] = [
            tag("p", f"{len(room.players)} in the room", css="situation"),
            *why_out_of_reach(),
        ]
    elif state.is_over:
        parts["room"] = [tag("div", tally.last_word(room), tally.leaders(room), css="room")]
    else:
        parts = slide.parts_of(room.run.house, question, room.run.plan.form)
        top[0] = tag("b", f"Question {state.number} of {state.length}")
        top.append(tag("span", f"{room.answered} of {len(room.players)} answered", css="count"))
        if state.is_asking:
            parts |= {"answer": (), "why": ()}
        else:
            said = tally.what_was_said(question, room.verdicts)
            parts |= {"picture": (), "room": [tag("div", said, tally.leaders(room), css="room")]}
    way_on = "Close" if state.is_over else "Reveal" if state.is_asking else "Next"
    slide.lead({**parts, "top": top}, state.step, way_on if question else "Start", step_to)
