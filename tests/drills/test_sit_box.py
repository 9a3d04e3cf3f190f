from random import Random

import pytest

from drills.catalogue import CATALOGUE
from tests.support.practice import as_typed
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.settle import settle
from trainer.craps.vig import vig_up_front
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade


def due(house, question):
    scene = question.scene
    asked = [bet for bet in scene.bets if not scene.spotlight or bet.tag in scene.spotlight]
    net = sum(settle(house, bet, scene.roll, scene.hand).net for bet in asked)
    return net - vig_up_front(house, asked) if "less the new vig" in question.prompt else net


@pytest.mark.parametrize("name", SHIPPED)
def test_a_pay_is_good_exactly_when_it_is_the_engines(name):
    house, random, wrong = shipped_house(name), Random(name), 0
    for number in range(150):
        question = CATALOGUE["sit-box"].ask(Deal(house, random, 1 + number % 3))
        paid, owed = question.scene.paid, due(house, question)
        passed = grade(question, "G")
        assert passed.right == grade(question, as_typed(paid)).right == (paid == owed)
        assert paid > 0 == paid % house.cheques.smallest
        assert "odds alone" not in question.prompt
        if owed > 0:
            assert grade(question, as_typed(owed)).right
        if paid != owed:
            wrong += 1
            assert passed.mispaid == paid - owed
            assert owed <= 0 or owed / 2 <= paid <= 2 * owed
            assert paid in [slip.gives for slip in question.slips]
            assert passed.slip.name == "Passed a wrong pay"
    assert 30 < wrong < 70
