"""Cheques broken down into proved piles, in a layer that the pad shows on a tap."""

from collections import Counter

import pytest

from tests.felt.reading import PHONE, Picture
from trainer.craps.bet import Bet
from trainer.craps.cheques import proved
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.felt import draw
from trainer.quiz.scene import Scene

HOUSE = shipped_house("standard")


@pytest.mark.parametrize(
    ("dollars", "each_pile"), [(1, 5), (5, 25), (25, 100), (100, 500), (500, 2000), (1000, 5000)]
)
def test_a_stack_of_twenty_is_proved_in_round_piles(dollars, each_pile):
    (piles,) = proved([100 * dollars] * 20)
    assert {sum(pile) for pile in piles} == {100 * each_pile}
    assert sum(map(len, piles)) == 20


def test_a_dirty_stack_is_sorted_and_each_colors_last_pile_is_splashed():
    stack = (500,) * 4 + (2500,) * 7 + (500,) * 6
    seen = Picture(draw(HOUSE, Scene(stacks=(stack,))), PHONE)
    ((says, layer),) = seen.groups("data-says").items()
    assert (says, layer.get("display")) == ("Piles of green: 4, 3. red: 5, 5.", "none")
    cheques = seen.cheques(layer)
    assert all(seen.view.holds(each.box) for each in cheques)
    for value, heights in ((2500, [4, 1, 1, 1]), (500, [5, 1, 1, 1, 1, 1])):
        standing = Counter(round(each.box.x) for each in cheques if each.value == value)
        assert sorted(standing.values(), reverse=True) == heights


def test_a_close_up_is_broken_down_to_the_same_money():
    for odds in range(500, 60_000, 2300):
        scene = Scene((Bet("pass", 1500), Bet("pass odds", odds)), Hand(6), Roll(3, 3))
        seen = Picture(draw(HOUSE, scene))
        layer = seen.close_up.find("*[@class='proved']")
        assert seen.total(layer) == 1500 + odds


def test_one_cheque_needs_no_proof():
    assert "proved" not in draw(HOUSE, Scene((Bet("pass", 500),), Hand(), Roll(3, 4)))
