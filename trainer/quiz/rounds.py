"""Dealing one go at an assignment."""

from itertools import cycle, islice
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.blueprint import offered_drill
from trainer.quiz.dealing import Catalogue
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question
from trainer.quiz.run import Plan

_TRIES_FOR_A_NEW_ONE = 8


def deal_round(plan: Plan, house: House, catalogue: Catalogue, random: Random) -> list[Question]:
    """Each drill has an even share. A narrow one repeats itself only once it runs short."""
    drills = [offered_drill(name, house, catalogue) for name in plan.drills]
    deal = Deal(house, random, plan.tier or 1, plan.focus, plan.known_house)
    order = list(islice(cycle(drills), plan.count or 0))
    dealt: list[Question] = []
    asked: set[str] = set()
    for drill in random.sample(order, len(order)):
        try:
            for _ in range(_TRIES_FOR_A_NEW_ONE):
                question = drill.ask(deal)
                if question.fingerprint not in asked:
                    break
        except RefusedError as nothing_fits:
            raise RefusedError(f"{drill.title}: {nothing_fits}") from nothing_fits
        asked.add(question.fingerprint)
        dealt.append(question)
    return dealt
