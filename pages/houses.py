"""Houses: a pay card, a comparison, a calculator and an editor."""

from dataclasses import replace

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.access.people import Role
from trainer.ui.parts.address import HousesQuery, go_to
from trainer.ui.parts.markup import plain
from trainer.ui.parts.practice.moving import with_old_casino
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import MISPRINT, listed_houses, usual_house, visitor
from trainer.ui.screens.houses import calculator, cards, editor, tables

VIEWS = {"card": "Pay card", "compare": "Compare", "calculator": "Calculator", "edit": "Edit"}

person, here = visitor(), HousesQuery.here()
named, other = here.house, here.with_
wants_edges = person.role is Role.INSTRUCTOR or MISPRINT in (named, other)
with_edges = wants_edges if here.edges is None else here.edges
houses = listed_houses(person, named, other, MISPRINT if with_edges else None)
view = here.view if here.view in VIEWS else "card"
rivals = with_old_casino(database(), person, houses) if view == "compare" else houses
try:
    house = house_named(named, houses) if named else usual_house(person)
    if other and view == "compare":
        house_named(other, rivals)
except RefusedError as missing:  # this page is the way to another house
    st.info(plain(str(missing)))
    if picked := st.selectbox("House", houses, None, width=280):
        go_to(HousesQuery(picked))
        st.rerun()
    st.stop()

st.html(tables.STYLE)
with st.container(key="house-bar", horizontal=True, vertical_alignment="bottom"):
    # Keyed by what the address says, so that the address always leads.
    at = list(houses).index(house.name)
    name = st.selectbox("House", houses, at, key=f"house {house.name}", width=280)
    chosen = st.segmented_control(
        "View",
        VIEWS,
        default=view,
        required=True,
        format_func=VIEWS.__getitem__,
        key=f"view {view}",
        label_visibility="collapsed",
    )
if (name, chosen) != (house.name, view):
    go_to(replace(here, house=name, view=chosen))
    st.rerun()

match view:
    case "card":
        cards.show_card(person, house, with_edges)
    case "compare":
        cards.show_comparison(house, houses, rivals, with_edges)
    case "calculator":
        calculator.show(house)
    case "edit":
        editor.show(person, house, listed_houses(person, MISPRINT))  # a file may be like any
