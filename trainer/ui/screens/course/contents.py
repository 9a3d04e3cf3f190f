"""The course at a glance: each unit's lesson, and its page of tables."""

from collections.abc import Collection
from pathlib import Path

import streamlit as st

from drills.catalogue import CourseUnit
from trainer.craps.house.rules import House
from trainer.school.access.people import Person, prefer_house
from trainer.school.classes.standards import choose_rare_bets, standards_for, takes_rare_bets
from trainer.school.practice.course import lessons_done
from trainer.ui.parts.address import CourseQuery
from trainer.ui.parts.house_picker import pick_house
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import listed_houses
from trainer.ui.screens.course import handling


def show(person: Person, house: House, units: Collection[CourseUnit]) -> None:
    st.html(Path(__file__).with_suffix(".css"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title("Course")
        _choose_house(person, house)
    done = lessons_done(database(), person)
    rows = (_row(number, unit, unit.name in done) for number, unit in enumerate(units, 1))
    st.html(tag("div", *rows, css="contents"))
    handling.link()
    if any(unit.is_rare for unit in units):
        _choose_rare_bets(person)
    st.page_link(page("placement"), label="Already dealing? Take the placement round →")


def _row(number: int, unit: CourseUnit, is_done: bool) -> Markup:
    tables = CourseQuery(unit.name, look_up=True).address()
    return tag(
        "div",
        tag("span", str(number)),
        tag("a", unit.title, href=CourseQuery(unit.name).address()),
        tag("small", "Done") if is_done else None,
        tag("a", "Look up", href=tables, aria_label=f"Look up: {unit.title}"),
        css="done" if is_done else "to-do",
    )


def _choose_rare_bets(person: Person) -> None:
    db = database()
    taken, by_class = takes_rare_bets(db, person), standards_for(db, person).rare_bets
    label = "Your class practices rare bets" if by_class else "Practice rare bets too"
    if st.toggle(label, taken, disabled=by_class) != taken:
        choose_rare_bets(db, person, not taken)
        st.rerun()


def _choose_house(person: Person, house: House) -> None:
    chosen = pick_house(person, listed_houses(person), house.name, width=170)
    if chosen != house.name:
        prefer_house(database(), person, chosen)
        st.rerun()
