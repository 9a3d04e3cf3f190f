"""The course: every drill, in its unit, with its par time."""

import tomllib
from dataclasses import dataclass, replace

from drills.families import (
    buy_and_lay,
    center,
    cheques,
    come,
    line,
    new_house,
    odds,
    odds_limits,
    place,
    presses,
    side_bets,
    sit_box,
    split_bets,
    spreads,
    table_work,
    vig,
)
from trainer import paths
from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill, offered_drill


@dataclass(frozen=True)
class Unit:
    name: str
    title: str
    drills: tuple[Drill, ...]


_FAMILIES = (
    buy_and_lay,
    center,
    cheques,
    come,
    line,
    new_house,
    odds,
    odds_limits,
    place,
    presses,
    side_bets,
    sit_box,
    split_bets,
    spreads,
    table_work,
    vig,
)

_COURSE = tomllib.loads((paths.DATA / "course.toml").read_text(encoding="utf-8"))
_FOUND = {drill.name: drill for family in _FAMILIES for drill in family.DRILLS}

PASS_MARK: int = _COURSE["pass_mark"]
EXAM_LENGTH: int = _COURSE["exam_length"]
UNITS = tuple(
    Unit(
        unit["name"],
        unit["title"],
        tuple(replace(_FOUND[name], par=par) for name, par in unit["drills"].items()),
    )
    for unit in _COURSE["units"]
)
CATALOGUE = {drill.name: drill for unit in UNITS for drill in unit.drills}


def find_drill(name: str, house: House) -> Drill:
    return offered_drill(name, house, CATALOGUE)


def mixed(house: House) -> tuple[Drill, ...]:
    """The drills of mixed practice under a house."""
    return tuple(drill for drill in CATALOGUE.values() if drill.mixes and drill.offered(house))


def pass_mark_or_usual(chosen: int | None) -> int:
    """A class's own pass mark, or the course's where it has set none."""
    return chosen or PASS_MARK
