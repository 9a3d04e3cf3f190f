"""The stick's whole call, in all its variants."""

from random import Random

import pytest

from trainer.craps.bet import Bet
from trainer.craps.dice import ROLLS, Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.talk.patter import patter

NUMBERS = "two three four five six seven eight nine ten yo twelve".split()  # noqa: SIM905
UP = [Bet("pass", 500), Bet("field", 500)]


def variants(house, bets, roll, point):
    return {patter(house, bets, roll, Hand(point), Random(seed)).lower() for seed in range(8)}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_number_comes_first_and_no_part_is_false(name):
    house = shipped_house(name)
    for roll in (each for each in ROLLS if each.first <= each.second):
        for point in (None, 6):
            total = roll.total
            is_natural = total == 7 or (total == 11 and 11 not in house.points)
            wins = total == point or (is_natural and not point)
            for said in variants(house, UP, roll, point):
                assert said.startswith(NUMBERS[total - 2])
                assert ("winner" in said) == ("pay the line" in said) == wins
                assert ("out" in said) == (total == 7 and point == 6)
                assert ("hard" in said) == (roll.is_hard and total in (4, 6, 8, 10))
                assert ("mark" in said or "point is" in said) == (
                    not point and total in house.points
                )
                assert "no field" not in said or total in (5, 6, 7, 8)


def test_a_seven_out_pays_only_the_last_come():
    bets = [*UP, Bet("come", 500), Bet("come 5", 500), Bet("dont come 9", 500)]
    assert variants(shipped_house("standard"), bets, Roll(3, 4), 6) == {
        "seven out. line away, pay the last come, pay behind.",
        "seven out. take the line, pay the last come, pay behind.",
    }
