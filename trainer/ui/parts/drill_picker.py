"""Picking drills by their units."""

from collections.abc import Collection, Sequence

import streamlit as st

from drills.catalogue import CourseUnit, units_with
from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill
from trainer.ui.parts.markup import plain

_HEIGHT = 330  # it ends partway through a unit, to show that the rest scroll


def units_offered(house: House, sets: Sequence[Drill]) -> tuple[CourseUnit, ...]:
    return units_with(lambda drill: drill.offered(house), sets)


def pick_drill(
    units: Sequence[CourseUnit], current: str, key: str, no_unit: str = ""
) -> str | None:
    """Ask for a unit, and then one of its drills. A first choice labeled `no_unit` gives None."""
    by_name = {unit.name: unit for unit in units}
    titles = ({"": no_unit} if no_unit else {}) | {unit.name: unit.title for unit in units}
    at = next((list(titles).index(unit.name) for unit in units if current in _titles(unit)), 0)
    if not (name := st.selectbox("Unit", titles, at, titles.__getitem__, key=f"unit {key}")):
        return None
    drills = _titles(by_name[name])
    return st.pills(
        "Drill",
        drills,
        default=current if current in drills else next(iter(drills)),
        required=True,
        format_func=drills.__getitem__,
        key=f"drill {name} {key}",
        label_visibility="collapsed",
    )


def pick_drills(
    label: str, units: Sequence[CourseUnit], chosen: Collection[str], key: str
) -> list[str]:
    """Ask for any number of drills, and return them in the order of the course."""
    picked: list[str] = []
    st.markdown(f"**{label}**")
    with st.container(height=_HEIGHT, gap="xsmall"):
        for unit in units:
            drills = _titles(unit)
            lit = st.pills(
                plain(unit.title),
                drills,
                selection_mode="multi",
                default=[name for name in drills if name in chosen],
                format_func=drills.__getitem__,
                key=f"drills {unit.name} {key}",
            )
            picked += (name for name in drills if name in lit)
    return picked


def _titles(unit: CourseUnit) -> dict[str, str]:
    return {drill.name: plain(drill.title) for drill in unit.drills}
