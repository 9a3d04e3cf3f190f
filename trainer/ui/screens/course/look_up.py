"""A unit's page of tables: its prices, keys and words."""

from pathlib import Path

import streamlit as st

from drills.catalogue import CourseUnit
from drills.lessons.part import Reference
from drills.lessons.syllabus import look_up
from trainer.craps.house.rules import House
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.navigation import page

_STYLE = Path(__file__).with_suffix(".css")
_LONGEST_FIGURE = 24  # characters; a longer cell may wrap, and reads better from the left


def show(house: House, unit: CourseUnit) -> None:
    st.html(_STYLE)
    st.title(plain(unit.title))
    with st.container(horizontal=True):
        st.page_link(page("course"), label="← The course")
        st.page_link(page("course"), label="Do the lesson", query_params={"unit": unit.name})
    st.html(tag("div", *map(_table, look_up(unit.name, house)), css="look-up"))
    st.caption(plain(f"House: {house.name}"))


def _table(reference: Reference) -> Markup:
    headings, *rows = reference.rows
    head = tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in headings)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    css = "sentences" if any(len(row[-1]) > _LONGEST_FIGURE for row in rows) else "figures"
    return tag("section", tag("h2", reference.heading), tag("table", head, body, css=css))
