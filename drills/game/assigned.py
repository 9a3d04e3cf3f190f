"""The hand for a game that an instructor has assigned."""

from random import Random

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from trainer.craps.house.rules import House
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question


def hand_for(plan: Plan, house: House, random: Random) -> list[Question]:
    return deal_game(house, LEVELS[plan.level or min(LEVELS)], random, plan.station)
