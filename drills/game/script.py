"""A shooter's hand as questions, roll by roll."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from drills.game.levels import LEVELS, Level
from drills.game.roll import questions_on
from drills.game.shooter import Throw, play_hand, throw_a_hand
from trainer.craps.house.rules import House
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.scene import Station

# In rolls. A shorter hand is over before the bets are up, and a longer one outlasts a lesson.
HAND_LENGTHS = range(6, 25)


def deal_game(
    house: House, level: Level, random: Random, station: Station = Station.SECOND
) -> list[Question]:
    rolls = throw_a_hand(house, random)
    while len(rolls) not in HAND_LENGTHS:
        rolls = throw_a_hand(house, random)
    throws = play_hand(house, level.players(random, station), rolls, random)
    return questions_of(throws, station, level, random)


def questions_of(
    throws: Iterable[Throw], station: Station, level: Level, random: Random, first_roll: int = 1
) -> list[Question]:
    return [
        replace(step, roll_number=number)
        for number, throw in enumerate(throws, first_roll)
        for step in questions_on(throw, station, level, random)
    ]


def hand_for(plan: Plan, house: House, random: Random) -> list[Question]:
    return deal_game(house, LEVELS[plan.level or min(LEVELS)], random, plan.station)
