"""Houses: a pay card, a comparison, a calculator and an editor."""

import streamlit as st

from trainer.school.classes.houses import houses_for
from trainer.ui.parts.practice.plans import house_named
from trainer.ui.screens.houses import calculator, cards, editor, tables
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import usual_house, visitor

VIEWS = {"card": "Pay card", "compare": "Compare", "calculator": "Calculator", "edit": "Edit"}

person = visitor()
houses = houses_for(database(), person)
named, asked = st.query_params.get("house"), st.query_params.get("view", "")
house = house_named(named, houses) if named else usual_house(person)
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
        cards.show_card(person, house)
    case "compare":
        cards.show_comparison(house, houses)
    case "calculator":
        calculator.show(house)
    case "edit":
        editor.show(person, house, houses)
