"""Pay cards, comparisons and the calculator's working, as HTML."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from trainer.craps.edges import percent
from trainer.craps.house.rules import House
from trainer.craps.house.values import NOT_OFFERED, NOT_SET
from trainer.craps.pay_card import Difference, PayLine, shown_card
from trainer.ui.parts import worked
from trainer.ui.parts.markup import Markup, tag

STYLE = Path(__file__).with_name("houses.css")


def heading(house: House) -> Markup:
    return tag("div", tag("h1", house.name), tag("p", house.description), css="house-heading")


def note(text: str) -> Markup:
    return tag("p", text, css="house-note")


def card(house: House, with_edges: bool) -> Markup:
    sections = (
        _section(title, lines) for title, lines in shown_card(house, with_edges=with_edges).items()
    )
    return tag("div", *sections, css="pay-card")


def comparison(found: Sequence[Difference], first: str, second: str) -> Markup:
    names = (tag("th", name, scope="col") for name in ("Bet or rule", first, second))
    groups = (
        tag(
            "tbody",
            tag("tr", tag("th", section, colspan="3", scope="rowgroup"), css="group"),
            *map(_difference, rows),
        )
        for section, rows in groupby(found, lambda each: each.section)
    )
    return tag("table", tag("thead", tag("tr", *names)), *groups, css="pays compared")


def answer(booked: str, headline: str, working: Sequence[str]) -> Markup:
    parts = (tag("p", booked), tag("h2", headline), worked.working(working))
    return tag("div", *parts, css="calculated", role="status")


def _section(title: str, lines: Sequence[PayLine]) -> Markup:
    has_edges = any(line.edge is not None for line in lines)
    head = tag(
        "tr",
        tag("th", title, scope="col", colspan="2"),
        tag("th", "Edge", scope="col", css="edge") if has_edges else None,
    )
    rows = (
        tag(
            "tr",
            tag("th", f"{line.label} ", _small(line.aside), scope="row"),
            tag("td", _pays(line)),
            tag("td", _edge(line), css="edge") if has_edges else None,
        )
        for line in lines
    )
    return tag("table", tag("thead", head), tag("tbody", *rows), css="pays")


def _difference(each: Difference) -> Markup:
    return tag("tr", tag("th", each.label, scope="row"), _side(each.first), _side(each.second))


def _side(line: PayLine) -> Markup:
    if line.pays in (NOT_OFFERED, NOT_SET):
        return tag("td", line.in_words, css="absent")
    return tag("td", _pays(line), _small(line.aside))


def _pays(line: PayLine) -> Markup:
    """Set a split bet's pays one under another."""
    return tag("b", *(tag("span", pay) for pay in re.split(r", (?=\$|push)", line.in_words)))


def _edge(line: PayLine) -> str:
    return "" if line.edge is None else percent(line.edge)


def _small(text: str) -> Markup | None:
    return tag("small", text) if text else None
