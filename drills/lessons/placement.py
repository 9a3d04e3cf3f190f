"""The placement round, for someone who is already dealing."""

from random import Random

from drills.catalogue import CATALOGUE, PLACEMENT
from trainer.craps.house.rules import House
from trainer.quiz.drill import Deal
from trainer.quiz.learner.placement import TIER
from trainer.quiz.question import Question


def deal_placement(house: House, random: Random) -> list[Question]:
    """In the order of the course, without the bets that the house does not deal."""
    drills = (CATALOGUE[name] for name in PLACEMENT)
    return [drill.ask(Deal(house, random, TIER)) for drill in drills if drill.offered(house)]
