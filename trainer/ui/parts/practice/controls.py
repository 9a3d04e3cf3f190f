"""The chooser above the pad: what to practice, and how."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import streamlit as st

from drills.topics import GROUPS, drills_named, topic_of, topics_by_unit
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents
from trainer.quiz.drill import TIERS, Drill
from trainer.quiz.focus import Focus
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.quiz.written import SETS_TITLE
from trainer.school.sets.catalogue import sets_to_practice
from trainer.ui.parts import fields
from trainer.ui.parts.address import MIXED, MODES, PracticeQuery
from trainer.ui.parts.house_picker import pick_house
from trainer.ui.parts.markup import plain
from trainer.ui.parts.practice.moving import with_old_casino
from trainer.ui.parts.practice.plans import MIXED_TITLE
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

T = TypeVar("T")

_ADAPTS = 0
_KEY = "of practice"
_PICKED = "tile picked"
_TILES_HEIGHT = 340  # the settings and the buttons fit under it on a small phone
FORMS = {Form.TEXT: "Cheques and words", Form.PICTURE: "Cheques alone"}


def edited(
    link: PracticeQuery, house: House, houses: Mapping[str, House], on_pick: Callable[[], None]
) -> PracticeQuery:
    """Draw the tiles and the folded settings, and return the link as they have it.

    `link` only gives their start. A new key throws away whatever is being typed, so one changes
    only with what is practiced.
    """
    tiles = st.container(height=_TILES_HEIGHT, border=False, gap="xsmall", key="tiles")
    picked = st.session_state.pop(_PICKED, None)
    # Misses belong to no drill, so under them no tile is lit, and choosing one leaves them.
    in_misses = link.mode is Mode.MISSES
    sets = sets_to_practice(database(), visitor())
    with st.expander("More settings"):
        name = pick_house(visitor(), houses, house.name, f"house {_KEY}")
        drill = _drill_under(picked or link.drill, houses[name], sets)
        known = _known_house(link.known, name, houses) if drill == "new-house" else None
        with st.container(horizontal=True):
            mode = segments("Way to practice", MODES, link.mode, f"{_KEY} {in_misses}")
            mode = Mode.ENDLESS if in_misses and picked else mode
            count = link.count
            if mode is Mode.ROUND:
                count = fields.number("Questions", count, f"count {_KEY}", step=5, width=124)
        tier = segments("Amounts", {_ADAPTS: "Adapt"} | TIERS, link.tier or _ADAPTS, _KEY)
        form = segments("Show", FORMS, link.form, _KEY)
        focus = link.focus if drill == link.drill else Focus()
        drills = () if drill == MIXED else drills_named(drill, houses[name], sets)
        focus = ask_focus(focus, drills, houses[name], f"{_KEY} {drill}")
    keeps_the_row = not picked and (mode, tier or None, focus) == (link.mode, link.tier, link.focus)
    pays = link.pays if keeps_the_row else None
    with tiles:
        _draw_tiles(houses[name], sets, "" if mode is Mode.MISSES or pays else drill, on_pick)
    named = link.house if name == house.name else name
    return PracticeQuery(drill, named, mode, count, tier or None, form, focus, known, pays)


def _drill_under(name: str, house: House, sets: Sequence[Drill]) -> str:
    """Keep to a drill or a group if the house deals it, and otherwise go to mixed practice."""
    topic = topic_of(name)
    offered = [drill.name for drill in (topic.offered_in(house) if topic else sets)]
    return name if name in offered or (offered and name in GROUPS) else MIXED


def _draw_tiles(
    house: House, sets: Sequence[Drill], drill: str, on_pick: Callable[[], None]
) -> None:
    """Draw a row of tiles for each unit. The skills of the chosen group come under it."""

    def row(label: str, titles: Mapping[str, str], *, is_labeled: bool = True) -> None:
        def pick() -> None:
            st.session_state[_PICKED] = st.session_state[key]
            on_pick()

        # All the rows make one choice, so each starts afresh when that changes.
        key = f"tiles {label} {drill}"
        st.pills(
            plain(label),
            titles,
            default=drill if drill in titles else None,
            required=True,
            format_func=lambda name: plain(titles[name]),
            key=key,
            on_change=pick,
            label_visibility="visible" if is_labeled else "collapsed",
        )

    row("Everything", {MIXED: MIXED_TITLE}, is_labeled=False)
    if sets:
        row(SETS_TITLE, {each.name: each.title for each in sets})
    lit = topic_of(drill)
    for unit, topics in topics_by_unit(house).items():
        row(unit, {each.name: each.title for each in topics})
        if lit and lit in topics and len(skills := lit.offered_in(house)) > 1:
            row(f"{lit.title}, one at a time", {each.name: each.title for each in skills})


def _known_house(current: str | None, new: str, houses: Mapping[str, House]) -> str:
    others = [name for name in with_old_casino(database(), visitor(), houses) if name != new]
    at = others.index(current) if current and current in others else 0
    return st.selectbox("The house that you know", others, at, key=f"known {_KEY}")


def ask_focus(focus: Focus, drills: Sequence[Drill], house: House, key: str) -> Focus:
    if drills and all(drill.fixed for drill in drills):  # written questions have no bets
        return Focus()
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
