"""Choosing a house, which stays out of a beginner's way until there is a reason to choose."""

from collections.abc import Iterable

import streamlit as st

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.school.access.people import Person
from trainer.school.classes.houses import own_house_names
from trainer.school.classes.standards import standards_for
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database


def houses_matter(person: Person, current: str, *, is_linked: bool) -> bool:
    """Tell whether a link names a house, or this person has met any but the default."""
    db = database()
    met = {current, person.house, standards_for(db, person).house}
    return is_linked or bool(met - {None, "", DEFAULT_HOUSE} or own_house_names(db, person))


def pick_house(
    person: Person, houses: Iterable[str], current: str, key: str | None = None, width: int = 220
) -> str:
    """Ask for a house, or, where houses do not matter yet, only link to their page."""
    if not houses_matter(person, current, is_linked="house" in st.query_params):
        st.page_link(page("houses"), label="Other house rules →")
        return current
    names = list(houses)
    return st.selectbox("House", names, names.index(current), key=key, width=width)
