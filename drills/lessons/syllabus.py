"""The course as one house teaches it."""

from drills.course import UNITS, Unit
from trainer.craps.house import House

# It compares two houses, so it is no step towards dealing in one.
_BESIDE_THE_COURSE = "new-house"


def units_for(house: House) -> dict[str, Unit]:
    """By name, without the drills and the units that the house has no bets for."""
    units = {}
    for unit in UNITS:
        drills = (d for d in unit.drills if d.offered(house) and d.name != _BESIDE_THE_COURSE)
        if offered := tuple(drills):
            units[unit.name] = Unit(unit.name, unit.title, offered)
    return units
