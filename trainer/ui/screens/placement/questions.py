"""Asks a working dealer about the house that they are going to, and the one that they know."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.rack_card import QUESTIONS, Answers, answered, answers_of
from trainer.craps.house.rules import House
from trainer.school.access.people import Person
from trainer.school.classes.houses import choose_by_rack_card
from trainer.school.practice.moving import keep_known_house, known_house
from trainer.ui.parts.address import Query, go_to
from trainer.ui.parts.markup import tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database

STYLE = Path(__file__).with_name("placement.css")


@dataclass(frozen=True)
class PlacementQuery(Query):
    page = "placement"
    step: str = "where"  # then "known", and "round"


def ask_where(person: Person, house: House) -> None:
    """Ask for the new house's rack card, starting from the house that they have."""
    with st.form("where", border=False):
        _say("Where will you deal?", "Its rack card or felt has the answers.")
        answers = _card("where", house)
        is_done, is_skipped = _buttons("Next")
    with st.container(key="to-editor"):
        label = "Set every rule in the full editor"
        st.page_link(page("houses"), label=label, query_params={"view": "edit"})
    with refusals_shown():
        if is_done:
            choose_by_rack_card(database(), person, house, answers)
        if is_done or is_skipped:
            _go("known" if is_done else "round")


def ask_known(person: Person, house: House) -> None:
    """Ask the same of the house that they know, so that only what they change is a difference."""
    db = database()
    with st.form("known", border=False):
        _say("Where have you dealt?", "Change any answer that was different there.")
        answers = _card("known", known_house(db, person) or house)
        is_done, is_skipped = _buttons("Find my level")
    with refusals_shown():
        if is_done:
            known = answered(house, answers)
            keep_known_house(db, person, known if HouseDiff(known, house).rules else None)
        if is_done or is_skipped:
            _go("round")


def _say(title: str, line: str) -> None:
    st.html(STYLE)
    st.html(tag("header", tag("h1", title), tag("p", line), css="placement"))


def _card(key: str, house: House) -> Answers:
    answers = {}
    with st.container(key="rack-card"):
        for question, usual in answers_of(house).items():
            options = list(QUESTIONS[question])
            answers[question] = st.selectbox(
                question,
                options,
                options.index(usual) if usual else None,
                key=f"{key} {house.identity} {question}",
                placeholder="Something else",
                filter_mode=None,  # or a phone's keyboard would cover the list
            )
    return answers


def _buttons(onward: str) -> tuple[bool, bool]:
    with st.container(horizontal=True):
        return st.form_submit_button(onward, type="primary"), st.form_submit_button("Skip")


def _go(step: str) -> None:
    go_to(PlacementQuery(step))
    st.rerun()
