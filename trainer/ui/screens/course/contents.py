"""The course at a glance: each unit's lesson and drills."""

from collections.abc import Iterable

import streamlit as st

from drills.catalogue import CourseUnit
from trainer.craps.house.rules import House
from trainer.school.access.people import Person, prefer_house
from trainer.school.classes.standards import choose_rare_bets, standards_for, takes_rare_bets
from trainer.school.practice.learning import ratings_of
from trainer.ui.parts.course import skills
from trainer.ui.parts.course.continuing import continue_button
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import listed_houses


def show(person: Person, house: House, units: Iterable[CourseUnit]) -> None:
    db = database()
    st.html(skills.STYLE)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.title("Course")
        _choose_house(person, house)
    st.write("Follow Continue, or start anywhere: a title opens its lesson, and a tile its drill.")
    continue_button(person)
    st.page_link(page("placement"), label="Already dealing? Take the placement round →")
    ratings = ratings_of(db, person, person.id)
    with st.container(key="units"):
        for number, unit in enumerate(units, 1):
            with st.container(border=True, gap="xsmall"):
                label = plain(f"{number}. {unit.title}")
                st.page_link(page("course"), label=label, query_params={"unit": unit.name})
                st.html(skills.skill_tiles(unit.drills, ratings, db.now(), linked=True))
                if unit.is_rare:
                    _choose_rare_bets(person)


def _choose_rare_bets(person: Person) -> None:
    db = database()
    taken, by_class = takes_rare_bets(db, person), standards_for(db, person).rare_bets
    label = (
        "Your class practices these" if by_class else "Add these to my course and mixed practice"
    )
    if st.toggle(label, taken, disabled=by_class) != taken:
        choose_rare_bets(db, person, not taken)
        st.rerun()


def _choose_house(person: Person, house: House) -> None:
    names = list(listed_houses(person))
    chosen = st.selectbox("House", names, names.index(house.name), width=170)
    if chosen != house.name:
        prefer_house(database(), person, chosen)
        st.rerun()
