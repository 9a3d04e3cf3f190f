"""One house's pay card, and two houses side by side."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import streamlit as st

from drills.rule_change import has_a_check
from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.keys import with_labels
from trainer.craps.house.rules import House
from trainer.craps.pay_card import differences
from trainer.reports.pay_card import pay_card_pdf
from trainer.school.access.people import Person, prefer_house
from trainer.ui.parts.address import HousesQuery, PracticeQuery, go_to, switch_to
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database
from trainer.ui.parts.small_files import file_button
from trainer.ui.screens.houses import tables


def show_card(person: Person, house: House, with_edges: bool) -> None:
    st.html(tables.heading(house))
    show_warnings(house)
    actions = st.container(key="house-actions", horizontal=True, vertical_alignment="center")
    st.html(tables.card(house, with_edges))
    if with_edges:
        st.caption(
            "The edge is the house's expected win on each bet decided, as a share of the stake "
            "and any vig paid up front, before rounding."
        )
    with actions:
        sheet = partial(pay_card_pdf, house, with_edges=with_edges)
        file_button("Download to print", file_name(house, "pdf"), sheet)
        if st.button("Practice in this house", type="tertiary"):
            prefer_house(database(), person, house.name)
            switch_to(PracticeQuery(house=house.name))
        _offer_edges(with_edges)


def _offer_edges(shown: bool) -> None:
    if st.button("Hide house edges" if shown else "Show house edges", type="tertiary"):
        go_to(replace(HousesQuery.here(), edges=not shown))
        st.rerun()


def show_warnings(house: House) -> None:
    for warning in edge_warnings(house):
        st.warning(plain(with_labels(str(warning))))


def show_comparison(
    house: House, houses: Mapping[str, House], rivals: Mapping[str, House], with_edges: bool
) -> None:
    """Compare a house with one of `rivals`, and offer a drill in either that is among `houses`."""
    others = [name for name in rivals if name != house.name]
    here = HousesQuery.here()
    at = others.index(here.with_) if here.with_ in others else 0
    with st.container(key="house-actions", horizontal=True, vertical_alignment="bottom"):
        other = rivals[st.selectbox("Compared with", others, at, width=280)]
        if other.name != others[at]:
            go_to(replace(here, with_=other.name))
            st.rerun()
        found = differences(HouseDiff(house, other), with_edges=with_edges)
        for known, joining in ((house, other), (other, house)):
            if joining.name not in houses or not has_a_check(known, joining):
                continue
            drill = PracticeQuery("new-house", house=joining.name, known=known.name)
            label = plain(f"Drill {joining.name}, coming from {known.name}")
            st.page_link(page("practice"), label=label, query_params=drill.query)
        _offer_edges(with_edges)
    if found:
        st.html(tables.comparison(found, house.name, other.name))
    else:
        st.html(tables.note("These two houses pay alike, and have the same rules."))


def file_name(house: House, suffix: str) -> str:
    stem = "-".join(re.findall(r"\w+", house.name))
    return f"{stem or 'house'}.{suffix}"
