"""The new-house drill asks only what the two houses settle differently."""

from fractions import Fraction
from random import Random

import pytest

from drills.families.new_house import DRILLS
from tests.craps.hands import house_of
from trainer.craps.replay import replay
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade

[DRILL] = DRILLS


def questions(house, known, count=20):
    deals = (Deal(house_of(house), Random(n), n % 3 + 1, known_house=known) for n in range(count))
    return [DRILL.ask(deal) for deal in deals]


def nets(house, steps):
    *earlier, last = replay(house, steps)
    refused = any(isinstance(step, RefusedError) for step in earlier)
    return None if refused else [each.net for each in last.settlements]


@pytest.mark.parametrize(
    ("house", "known"),
    [
        ("bar-two", "standard"),
        ("generous", "standard"),
        ("crapless", "standard"),
        ("standard", "crapless"),
        ("standard", "classic"),
        ("classic", "thirty-for-one"),
        ({"cheques.uneven_place_pays": "round up"}, "standard"),
        ({"vig.rounding": "round up"}, "standard"),
        ({"come_out.come_odds": "on"}, "standard"),
        ({"side_bets.fire_six_points": "1999 to 1"}, "standard"),
    ],
    ids=str,
)
def test_every_question_is_legal_here_and_comes_out_otherwise_in_the_known_house(house, known):
    pays = [each for each in questions(house, house_of(known)) if each.scene.roll]
    assert pays
    for question in pays:
        here = nets(house_of(house), question.steps)
        assert here is not None
        assert here != nets(house_of(known), question.steps)


def test_with_one_price_changed_only_that_price_is_asked_and_the_old_pay_is_named():
    for question in questions({"field.twelve": "2 to 1", "name": "mine"}, None, count=6):
        [bet] = question.scene.bets
        assert (bet.name, question.scene.roll.total, question.answer) == (
            "field",
            12,
            2 * bet.amount,
        )
        assert "house standard" in grade(question, str(3 * bet.amount // 100)).slip.says


@pytest.mark.parametrize("house", ["standard", {"propositions.yo": "16 for 1"}])
def test_houses_that_pay_alike_are_refused_with_the_reason(house):
    with pytest.raises(RefusedError, match="No pay, limit or ruling differs"):
        questions(house, house_of("standard"))


def test_changed_odds_limits_are_asked_and_the_old_limit_is_named():
    double = {(4, "pass"): 2, (5, "pass"): 2, (6, "pass"): 2}
    double |= {(4, "dont pass"): 4, (5, "dont pass"): 3, (6, "dont pass"): Fraction(12, 5)}
    for question in questions({"limits.odds": 2}, house_of("standard")):
        [flat], point = question.scene.bets, question.scene.hand.point
        low = min(point, 14 - point)
        assert question.answer == flat.amount * double[low, flat.name] // 100 * 100
        at_3_4_5 = flat.amount * (low - 1 if flat.name == "pass" else 6)
        assert grade(question, str(at_3_4_5 // 100)).slip.name == "Another house's limit"


def test_a_changed_minimum_is_asked():
    for question in questions({"limits.minimum": "$15", "name": "mine"}, house_of("standard")):
        assert (question.talk, question.answer) == ("“What's the least I can bet?”", 1500)
        assert grade(question, "5").slip.says == "$5 is the limit in house standard."


@pytest.mark.parametrize("change", [{"limits.minimum": "$15"}, {"limits.maximum": "$2,000"}])
def test_the_tables_limit_is_asked_only_where_any_amount_is_proper(change):
    asked = {each.givens[0] for each in questions(change, house_of("standard"), count=40)}
    assert asked == {"pass", "dont pass", "field"}


def test_with_no_known_house_named_the_standard_house_is_set_against_the_classic():
    for question in questions("standard", None, count=6):
        assert "house classic" in question.working[-1].lower()


def test_the_unit_for_winnings_is_asked_only_where_its_two_answers_differ():
    own, greens = {"talk.winnings_unit": "the house's unit"}, {"talk.unit": "$25 or $30"}
    (question,) = questions(own | greens, house_of(greens), count=1)
    assert question.answer.label == "The house's unit"
    with pytest.raises(RefusedError, match="No pay, limit or ruling differs"):
        questions(own, house_of("standard"))
