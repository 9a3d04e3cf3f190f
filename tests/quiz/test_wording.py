"""How a question is told in a list of misses."""

from random import Random

import pytest

from drills.catalogue import CATALOGUE
from trainer.craps.house.finding import shipped_house
from trainer.quiz.drill import Deal
from trainer.quiz.wording import gist, table_left_unsaid


def dealt(drill):
    house = shipped_house("standard")
    return [CATALOGUE[drill].ask(Deal(house, Random(seed))) for seed in range(20)]


@pytest.mark.parametrize("drill", ["lay-to-win", "book-it", "horn", "take-odds", "hop-a-number"])
def test_the_puck_is_told_once(drill):
    for question in dealt(drill):
        told = f"{question.situation} {table_left_unsaid(question)} {question.call}".lower()
        assert sum(map(told.count, ("the point", "come-out", "coming out"))) == 1, told


def test_a_miss_is_known_by_its_bets_or_by_what_happened():
    assert all(gist(each) == each.situation for each in dealt("press-talk"))
    assert all(gist(each) == each.talk.replace(".”", "”") for each in dealt("book-it"))
    assert all(each.talk.startswith(f"{gist(each)[:-1]}.” The dice") for each in dealt("two-way"))
    assert all(gist(each) == each.prompt for each in dealt("what-do-you-do"))
