"""The settings above the pad."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents
from trainer.quiz.drill import TIERS, Drill
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.ui.parts import fields
from trainer.ui.parts.address import MIXED, MODES, PracticeQuery
from trainer.ui.parts.drill_picker import pick_drill, units_offered

T = TypeVar("T")

_ADAPTS = 0
_KEY = "of practice"
FORMS = {Form.TEXT: "Cheques and words", Form.PICTURE: "Cheques alone"}


def edited(link: PracticeQuery, house: House, houses: Mapping[str, House]) -> PracticeQuery:
    """Draw the controls, and return the link as they have it. `link` only gives their start.

    A new key throws away whatever is being typed, so one changes only with what is practiced.
    """
    left, right = st.columns([3, 2], wrap=False)  # or House would part Unit from its drills
    name = right.selectbox("House", houses, list(houses).index(house.name), key=f"house {_KEY}")
    units = units_offered(houses[name])
    # Misses belong to no drill, so under them none is lit, and choosing one leaves them.
    in_misses = link.mode is Mode.MISSES
    lit, no_unit = ("", MODES[Mode.MISSES]) if in_misses else (link.drill, "Mixed practice")
    key = f"{_KEY} {no_unit}"
    picked = pick_drill(units, lit, key, no_unit, unit_in=left)
    drill = picked or (link.drill if in_misses else MIXED)
    known = _known_house(link.known, name, houses) if drill == "new-house" else None
    with st.container(horizontal=True):
        mode = segments("Way to practice", MODES, link.mode, key)
        mode = Mode.ENDLESS if in_misses and picked else mode
        count = link.count
        if mode is Mode.ROUND:
            count = fields.number("Questions", count, f"count {_KEY}", step=5, width=124)
    tier = segments("Amounts", {_ADAPTS: "Adapt"} | TIERS, link.tier or _ADAPTS, _KEY)
    form = segments("Show", FORMS, link.form, _KEY)
    focus = link.focus if drill == link.drill else Focus()
    drills = [CATALOGUE[drill]] if drill in CATALOGUE else []
    focus = narrowed(focus, drills, houses[name], f"{_KEY} {drill}")
    named = link.house if name == house.name else name
    return PracticeQuery(drill, named, mode, count, tier or None, form, focus, known)


def _known_house(current: str | None, new: str, houses: Mapping[str, House]) -> str:
    others = [name for name in houses if name != new]
    at = others.index(current) if current and current in others else 0
    return st.selectbox("The house that you know", others, at, key=f"known {_KEY}")


def narrowed(focus: Focus, drills: Sequence[Drill], house: House, key: str) -> Focus:
    if numbers := sorted({number for drill in drills for number in drill.numbers_in(house)}):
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
    # As the field's default, it would come back whenever the field was emptied.
    st.session_state.setdefault(key := f"{label} {key}", whole)
    typed = st.number_input(label, 1, value=None, placeholder="any", width=118, key=key)
    return current if typed == whole else typed and typed * DOLLAR
