"""Houses: a pay card, a comparison, a calculator and an editor."""

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.access.people import Role
from trainer.ui.parts.markup import plain
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.parts.visitor import MISPRINT, listed_houses, usual_house, visitor
from trainer.ui.screens.houses import calculator, cards, editor, tables

VIEWS = {"card": "Pay card", "compare": "Compare", "calculator": "Calculator", "edit": "Edit"}

person = visitor()
named, asked = st.query_params.get("house"), st.query_params.get("view", "")
other = st.query_params.get("with")
wants_edges = person.role is Role.INSTRUCTOR or MISPRINT in (named, other)
with_edges = {"yes": True, "no": False}.get(st.query_params.get("edges", ""), wants_edges)
houses = listed_houses(person, named, other, MISPRINT if with_edges else None)
try:
    house = house_named(named, houses) if named else usual_house(person)
    if other and asked == "compare":
        house_named(other, houses)
except RefusedError as missing:  # this page is the way to another house
    st.info(plain(str(missing)))
    if picked := st.selectbox("House", houses, None, width=280):
        st.query_params.from_dict({"house": picked})
        st.rerun()
    st.stop()
view = asked if asked in VIEWS else "card"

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
    st.query_params.update(house=name, view=chosen)
    st.rerun()

match view:
    case "card":
        cards.show_card(person, house, with_edges)
    case "compare":
        cards.show_comparison(house, houses, with_edges)
    case "calculator":
        calculator.show(house)
    case "edit":
        editor.show(person, house, listed_houses(person, MISPRINT))  # a file may be like any
