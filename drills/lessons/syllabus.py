"""The course as one house teaches it."""

from functools import lru_cache
from random import Random

from drills.catalogue import CATALOGUE, PLACEMENT, CourseUnit, units_with
from drills.lessons import (
    center,
    first_steps,
    numbers,
    odds,
    positions,
    rare,
    stick,
    talk,
    whole_roll,
)
from drills.lessons.part import LessonPart
from trainer.craps.house.rules import House
from trainer.quiz.drill import Deal
from trainer.quiz.learner.placement import TIER
from trainer.quiz.question import Question

# It compares two houses, so it is no step towards dealing in one.
BESIDE_THE_COURSE = "new-house"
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
    "positions": positions.positions,
    "several": talk.center_action,
    "talk": talk.table_talk,
    "table": whole_roll.whole_roll,
    "stick": stick.stick,
    "rare": rare.rare_bets,
}


def units_for(house: House, rare_bets: bool = True) -> dict[str, CourseUnit]:
    """Map names to units, without the drills and units that the house has no bets for."""
    units = units_with(lambda drill: drill.offered(house) and drill.name != BESIDE_THE_COURSE)
    return {unit.name: unit for unit in units if rare_bets or not unit.is_rare}


@lru_cache(maxsize=128)
def lesson(unit: str, house: House) -> tuple[LessonPart, ...]:
    """Write the lesson for a unit that the house has."""
    return tuple(_LESSONS[unit](house))


def deal_placement(house: House, random: Random) -> list[Question]:
    """Deal the placement round in the course's order, without bets that the house lacks."""
    drills = (CATALOGUE[name] for name in PLACEMENT)
    return [drill.ask(Deal(house, random, TIER)) for drill in drills if drill.offered(house)]
