"""The course as one house teaches it."""

from functools import lru_cache

from drills.catalogue import UNITS, Unit
from drills.lessons import center, first_steps, numbers, odds, whole_roll
from drills.lessons.part import Part
from trainer.craps.house.rules import House

# It compares two houses, so it is no step towards dealing in one.
_BESIDE_THE_COURSE = "new-house"
_LESSONS = {
    "cheques": first_steps.cheques,
    "line": first_steps.line,
    "odds": odds.taking,
    "laying": odds.laying,
    "come": odds.come,
    "place": numbers.place,
    "presses": numbers.presses,
    "vig": numbers.vig,
    "centre": center.singles,
    "split": center.splits,
    "several": center.several,
    "table": whole_roll.whole_roll,
}


def units_for(house: House) -> dict[str, Unit]:
    """By name, without the drills and the units that the house has no bets for."""
    units = {}
    for unit in UNITS:
        drills = (d for d in unit.drills if d.offered(house) and d.name != _BESIDE_THE_COURSE)
        if offered := tuple(drills):
            units[unit.name] = Unit(unit.name, unit.title, offered)
    return units


@lru_cache(maxsize=128)
def lesson(unit: str, house: House) -> tuple[Part, ...]:
    """For a unit that the house has."""
    return tuple(_LESSONS[unit](house))
