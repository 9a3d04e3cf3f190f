"""The course: every drill, in its unit, with its par time."""

import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from drills.families import (
    booking,
    buy_and_lay,
    center,
    center_talk,
    cheques,
    come,
    line,
    new_house,
    odds,
    odds_limits,
    place,
    positions,
    press_talk,
    presses,
    rulings,
    side_bets,
    sit_box,
    split_bets,
    spreads,
    stick,
    table_work,
    vig,
)
from trainer import paths
from trainer.craps.house.rules import House
from trainer.quiz.drill import Drill, offered_drill
from trainer.quiz.question import Question
from trainer.quiz.written import SETS_TITLE, SETS_UNIT


@dataclass(frozen=True)
class CourseUnit:
    name: str
    title: str
    drills: tuple[Drill, ...]
    is_rare: bool = False  # of bets that few tables see, so practiced only by choice


_FAMILIES = (
    booking,
    buy_and_lay,
    center,
    center_talk,
    cheques,
    come,
    line,
    new_house,
    odds,
    odds_limits,
    place,
    positions,
    press_talk,
    presses,
    rulings,
    side_bets,
    sit_box,
    split_bets,
    spreads,
    stick,
    table_work,
    vig,
)

_COURSE = tomllib.loads((paths.DATA / "course.toml").read_text(encoding="utf-8"))
_RANKS = {name: rank for rank, name in enumerate(_COURSE["most_common"])}
_FOUND = {drill.name: drill for family in _FAMILIES for drill in family.DRILLS}

PASS_MARK: int = _COURSE["pass_mark"]
PLACEMENT: list[str] = _COURSE["placement"]
UNITS = tuple(
    CourseUnit(
        unit["name"],
        unit["title"],
        tuple(
            replace(_FOUND[name], par=par, unit=unit["name"], rank=_RANKS.get(name))
            for name, par in unit["drills"].items()
        ),
        unit.get("is_rare", False),
    )
    for unit in _COURSE["units"]
)
CATALOGUE = {drill.name: drill for unit in UNITS for drill in unit.drills}


def find_drill(name: str, house: House) -> Drill:
    return offered_drill(name, house, CATALOGUE)


def title_for(question: Question) -> str:
    """Give the title of a question's drill. A written one has its set's, as it was when asked."""
    return title_of(question.drill, question.situation if question.is_written else None)


def title_of(name: str, set_title: str | None) -> str:
    if drill := CATALOGUE.get(name):
        return drill.title
    return name if set_title is None else set_title


def units_with(
    wanted: Callable[[Drill], bool], sets: Iterable[Drill] = ()
) -> tuple[CourseUnit, ...]:
    """List the units that have any of the drills wanted, each with only those.

    Any of the school's question sets among `sets` make a last unit.
    """
    own = CourseUnit(SETS_UNIT, SETS_TITLE, tuple(each for each in sets if each.unit == SETS_UNIT))
    units = (replace(unit, drills=tuple(filter(wanted, unit.drills))) for unit in (*UNITS, own))
    return tuple(unit for unit in units if unit.drills)


def mixed(house: House, rare_bets: bool = False) -> tuple[Drill, ...]:
    """List the drills of mixed practice under a house."""
    units = units_with(lambda drill: drill.mixes and drill.offered(house))
    return tuple(drill for unit in units if rare_bets or not unit.is_rare for drill in unit.drills)


def pass_mark_or_usual(chosen: int | None) -> int:
    """Return a class's own pass mark, or the course's where it has set none."""
    return chosen or PASS_MARK
