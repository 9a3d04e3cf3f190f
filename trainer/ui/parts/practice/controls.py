"""The settings above the pad."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer.craps.dice import CRAPLESS_NUMBERS
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents
from trainer.quiz.drill import TIERS, Drill
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import LONGEST_ROUND, Form
from trainer.ui.parts.practice.link import MIXED, MODES, Link

T = TypeVar("T")

_ADAPTS = 0
FORMS = {Form.TEXT: "Cheques and words", Form.PICTURE: "Cheques alone"}


def edited(link: Link, house: House, houses: Mapping[str, House]) -> Link:
    """The link as the controls now have it. They are keyed by it, so the address always leads."""
    key = repr(link)
    titles = {MIXED: "Mixed practice"} | {
        name: drill.title for name, drill in CATALOGUE.items() if drill.offered(house)
    }
    left, right = st.columns([3, 2])
    at = list(titles).index(link.drill) if link.drill in titles else None
    drill = left.selectbox("Drill", titles, at, titles.__getitem__, key=f"drill {key}")
    name = right.selectbox("House", houses, list(houses).index(house.name), key=f"house {key}")
    link = replace(link, house=link.house if name == house.name else name)
    if drill and drill != link.drill:
        link = replace(link, drill=drill, focus=Focus(), known=None)
    if name != house.name and drill in CATALOGUE and not CATALOGUE[drill].offered(houses[name]):
        link = replace(link, drill=MIXED, focus=Focus())
    if drill == "new-house":
        others = [other for other in houses if other != name]
        at = others.index(link.known) if link.known and link.known in others else 0
        known = st.selectbox("The house that you know", others, at, key=f"known {key}")
        link = replace(link, known=known)

    mode = segments("Way to practice", MODES, link.mode, key)
    if mode is Mode.ROUND:
        count = st.number_input("Questions", 1, LONGEST_ROUND, link.count, 5, key=f"count {key}")
        link = replace(link, count=count)
    tier = segments("Amounts", {_ADAPTS: "Adapt"} | TIERS, link.tier or _ADAPTS, key)
    form = segments("Show", FORMS, link.form, key)
    drills = [CATALOGUE[link.drill]] if link.drill in CATALOGUE else []
    focus = narrowed(link.focus, drills, house, key)
    return replace(link, mode=mode, tier=tier or None, form=form, focus=focus)


def narrowed(focus: Focus, drills: Sequence[Drill], house: House, key: str) -> Focus:
    # A drill that takes any point lists the crapless ones too, which most houses do not have.
    offered = (house.points if d.numbers == CRAPLESS_NUMBERS else d.numbers for d in drills)
    if numbers := sorted({number for each in offered for number in each}):
        held = [number for number in focus.numbers if number in numbers]
        picked = st.pills(
            "Only these numbers", numbers, selection_mode="multi", default=held, key=f"on {key}"
        )
        focus = focus if sorted(picked) == held else replace(focus, numbers=tuple(sorted(picked)))
    with st.container(horizontal=True):
        least = _dollars("Bets from", focus.least, key)
        most = _dollars("Bets up to", focus.most, key)
    return replace(focus, least=least, most=most)


def segments(label: str, options: Mapping[T, str], current: T, key: str) -> T:
    return st.segmented_control(
        label,
        options,
        default=current,
        required=True,
        format_func=options.__getitem__,
        key=f"{label} {key}",
    )


def _dollars(label: str, current: Cents | None, key: str) -> Cents | None:
    whole = max(1, current // DOLLAR) if current else None
    typed = st.number_input(
        label, 1, value=whole, placeholder="any", width=130, key=f"{label} {key}"
    )
    return current if typed == whole else typed and typed * DOLLAR
