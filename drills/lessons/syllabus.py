"""The course as one house teaches it."""

from dataclasses import replace
from random import Random

from drills.catalogue import CATALOGUE, PLACEMENT, UNITS, CourseUnit, units_with
from drills.lessons import (
    center,
    first_hand,
    first_steps,
    numbers,
    odds,
    positions,
    rare,
    stick,
    talk,
    whole_roll,
)
from drills.lessons.part import Reference
from trainer.caching import worked_out_once
from trainer.craps.house.rules import House
from trainer.quiz.dealing import ask_a_winner
from trainer.quiz.drill import Deal
from trainer.quiz.learner.placement import TIER
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question

# It compares two houses, so it is no step towards dealing in one.
BESIDE_THE_COURSE = "new-house"
_LESSONS = {
    "first-hand": first_hand.first_hand,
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


def lesson_plan(unit: str) -> Plan:
    title = next(each.title for each in UNITS if each.name == unit)
    return Plan(Mode.LESSON, title, lesson=unit)


def deal_lesson(plan: Plan, house: House, _random: Random | None = None) -> list[Question]:
    """Deal a lesson's cards, numbered and in order. They are the same every time."""
    cards = (each for each in _written(plan.lesson, house) if isinstance(each, Question))
    return [
        replace(each, teaching=each.teaching and replace(each.teaching, number=number))
        for number, each in enumerate(cards, 1)
    ]


def new_words(unit: str, house: House) -> list[str]:
    """List the words of the trade that a unit's lesson marks as new, in order."""
    cards = (each for each in _written(unit, house) if isinstance(each, Question))
    marked = (each.teaching.text.split("*")[1::2] for each in cards if each.teaching)
    return list(dict.fromkeys(word.lower() for words in marked for word in words))


def look_up(unit: str, house: House) -> list[Reference]:
    """List the tables of a unit's look-up page."""
    return [each for each in _written(unit, house) if isinstance(each, Reference)]


@worked_out_once(maxsize=128)
def _written(unit: str, house: House) -> tuple[Question | Reference, ...]:
    return tuple(_LESSONS[unit](house))


def deal_placement(house: House, random: Random) -> list[Question]:
    """Deal the placement round in the course's order, without bets that the house lacks."""
    drills = (CATALOGUE[name] for name in PLACEMENT)
    # "Loses" or "No action" would pass a unit with no sign of its pays.
    return [ask_a_winner(each, Deal(house, random, TIER)) for each in drills if each.offered(house)]
