"""For each slip, a wrong answer that it is named for. The figures do not come from the engine."""

from random import Random

import pytest

from benchmarks.questions import anywhere, close_by, share_named
from drills.making.play import Play
from tests.drills.dealt import HOUSES, deal, sample
from trainer.craps.dice import read_roll
from trainer.craps.house.finding import SHIPPED
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.drill import Deal
from trainer.quiz.grading import grade

SISTER = "A sister bet's price"
HORN_HIGH = "Wrong horn high figure"
ROUNDING = "Rounded the wrong way"
ON_FIVE = "roll 2-3"


def pay(house, hand, *asked, known=None):
    play = Play.coming_out(Deal(HOUSES[house], Random(1), known_house=HOUSES.get(known)))
    *steps, roll = hand.split(", ")
    for step in steps:
        play = play.then(step)
    return play.ask_pay(read_roll(roll.removeprefix("roll ")), *asked)


def named(question, typed):
    verdict = grade(question, str(typed))
    assert not verdict.right
    return verdict.slip and verdict.slip.name


@pytest.mark.parametrize(
    ("house", "hand", "right", "wrong", "slip"),
    [
        ("standard", "bet 4 horn, roll 6-6", 27, 31, "Down for up"),
        ("standard", "bet 4 horn, roll 6-6", 27, 30, "Losing parts not taken off"),
        ("standard", "bet 4 horn, roll 6-6", 27, 12, SISTER),
        ("standard", "bet 2 yo, bet 5 aces, roll 5-6", 25, 30, "Losing parts not taken off"),
        ("thirty-for-one", "bet 2 twelve, roll 6-6", 58, 60, "“For” read as “to”"),
        ("standard", f"{ON_FIVE}, bet 30 place 4, roll 2-2", 54, 60, SISTER),
        ("standard", f"{ON_FIVE}, bet 30 place 6, roll 3-3", 35, 36, SISTER),
        ("standard", "bet 5 hard 4, roll 2-2", 35, 45, SISTER),
        ("standard", "bet 60 lay 5, roll 3-4", 40, 50, SISTER),
        ("standard", "bet 60 lay 5, roll 3-4", 40, 90, "Take odds paid on a lay"),
        ("standard", "bet 60 lay 5, roll 3-4", 40, 38, "Vig taken twice"),
        ("generous", "bet 200 lay 4, roll 3-4", 95, 90, "Vig on the lay, not its win"),
        ("standard", f"{ON_FIVE}, bet 100 buy 4, roll 2-2", 195, 200, "Vig forgotten"),
        ("standard", f"{ON_FIVE}, bet 100 buy 4, roll 2-2", 195, 190, "Vig on a buy's win"),
        ("standard", f"{ON_FIVE}, bet 70 buy 4, roll 2-2", 137, 136, ROUNDING),
        ("standard", f"{ON_FIVE}, bet 22 place 9, roll 4-5", 30, 31, ROUNDING),
        ("generous", "bet 5 horn, roll 1-1", 38, 37, ROUNDING),
        (
            "standard",
            f"bet 15 pass, {ON_FIVE}, bet 20 pass odds, roll 1-4",
            45,
            30,
            "Flat forgotten",
        ),
        ("standard", "bet 15 pass, roll 5-6", 15, 30, "Stake counted in"),
        ("standard", "bet 5 horn high yo, roll 6-6", 26, 57, HORN_HIGH),
        ("standard", "bet 5 horn high yo, roll 6-6", 26, 27, HORN_HIGH),
        ("standard", "bet 5 horn high yo, roll 6-6", 26, 11, HORN_HIGH),
        ("standard", "bet 5 horn high yo, roll 5-6", 27, 11, HORN_HIGH),
        ("standard", "bet 10 horn high aces, roll 1-1", 114, 52, HORN_HIGH),
        ("standard", "bet 3 any craps, bet 2 yo, roll 5-6", 27, 35, "C&E key on unequal halves"),
        ("standard", "bet 12 place 6, roll 3-3", "N", 14, "Paid a bet that is off"),
        ("standard", "bet 12 place 6, roll 3-4", "N", "L", "Took a bet that is off"),
        ("standard", "bet 40 lay 4, roll 3-4", 20, "N", "Working bet taken for off"),
        ("standard", "bet 10 dont pass, roll 6-6", "N", 10, "Paid the barred number"),
        ("bar-two", "bet 10 dont pass, roll 1-1", "N", 10, "Paid the barred number"),
        ("standard", "bet 2 hard 8, roll 5-3", "L", 18, "Paid the easy way"),
        ("standard", f"{ON_FIVE}, bet 2 hard 8, roll 5-3", "L", "N", "Easy way left up"),
        ("generous", "bet 2 aces, roll 1-1", 66, 60, "Another house's price"),
        ("standard", "bet 24 horn, roll 6-6", 162, 126, "Swapped digits"),
        ("standard", "bet 24 horn, roll 6-6", 162, 1620, "A slipped digit"),
        ("standard", "bet 24 horn, roll 6-6", 162, 1662, "A slipped digit"),
        ("standard", "bet 24 horn, roll 6-6", 162, 62, "A slipped digit"),
    ],
)
def test_a_slip_in_paying_is_named(house, hand, right, wrong, slip):
    question = pay(house, hand)
    assert grade(question, str(right)).right
    assert named(question, wrong) == slip


@pytest.mark.parametrize(
    ("drill", "house", "number", "bet", "asks", "right", "wrong", "slip"),
    [
        ("up-or-down", "classic", 11, 2, "and down", 32, 30, "Up for down"),
        ("buy", "bar-two", 4, 100, "after the new vig", 195, 200, "Vig forgotten"),
        ("lay", "standard", 4, 200, "after the new vig", 95, 90, "Vig on the lay, not its win"),
        ("lay-vig", "standard", 4, 80, "vig", 2, 4, "Vig on the lay, not its win"),
        ("lay-vig", "standard", 4, 80, "refund", 82, 80, "Vig forgotten"),
        ("buy-vig", "bar-two", 4, 50, "cost", 52, 53, ROUNDING),
        ("buy-vig", "thirty-for-one", 4, 30, "vig on both", 3, 2, "4 and 10 pooled wrongly"),
        ("place-or-buy", "standard", 5, 10, "place or buy", "S", "B", "Vig forgotten"),
        ("max-odds", "standard", 5, 10, "most odds", 40, 50, "Another point's limit"),
        ("max-lay", "standard", 5, 10, "most odds", 60, 40, "The win given for the lay"),
        ("lay-to-win", "standard", 5, 45, "cost", 45, 20, "Lay price turned round"),
        ("proper-amounts", "standard", 6, 25, "cost", 5, 30, "The total for the difference"),
        (
            "proper-amounts",
            "standard",
            6,
            25,
            "proper amount",
            30,
            5,
            "The difference for the total",
        ),
        ("proper-amounts", "standard", 6, 25, "proper amount", 30, 24, "Made proper downwards"),
        ("split-spread", "standard", 8, 52, "share", 12, 10, "Another number's unit"),
        ("split-spread", "standard", 8, 52, "cost", 52, 64, "Point not left out"),
    ],
)
def test_a_slip_in_other_arithmetic_is_named(drill, house, number, bet, asks, right, wrong, slip):
    dealt = deal(drill, HOUSES[house], 12, numbers=(number,), least=100 * bet, most=100 * bet)
    question = next(q for q in dealt if q.asks == asks and q.answer not in (LOSES, NO_ACTION))
    assert grade(question, str(right)).right
    assert named(question, wrong) == slip


@pytest.mark.parametrize(
    ("wrong", "slip"),
    [
        (14, "Press forgotten"),
        (-4, "Whole new bet taken from the pay"),
        (-8, "Change the wrong way"),
    ],
)
def test_a_slip_in_pressing_12_to_18_is_named(wrong, slip):
    presses = deal("press", tier=1, count=6, numbers=(6,), least=1200, most=1200)
    question = next(question for question in presses if "a unit" in question.talk)
    assert question.answer == 800
    assert named(question, wrong) == slip


def test_the_flat_is_a_slip_where_the_odds_alone_are_asked():
    question = pay("standard", f"bet 15 pass, {ON_FIVE}, bet 20 pass odds, roll 1-4", "pass odds")
    assert (question.answer, named(question, 45)) == (3000, "Flat counted in")


def test_the_house_that_a_dealer_comes_from_explains_its_price():
    hand = "bet 2 aces, roll 1-1"
    assert named(pay("standard", hand, known="generous"), 66) == "Another house's price"
    assert named(pay("standard", hand), 66) is None


def test_a_verdict_says_what_to_do_and_who_was_out_of_pocket():
    verdict = grade(pay("standard", "bet 4 horn, roll 6-6"), "31")
    assert verdict.slip.says == "$31 is the pay and down; the bet stays up, so take off the $4."
    assert verdict.mispaid == 400


def test_a_figure_that_two_slips_explain_is_not_named():
    # $30 is a double 12 and down, and also the standard house's triple 12.
    question = pay("classic", "bet 10 field, roll 6-6")
    assert sum(slip.gives == 3000 for slip in question.slips) == 2
    assert named(question, 30) is None


def test_random_wrong_answers_are_seldom_named():
    questions = [question for name in SHIPPED for question in sample(name)]
    assert share_named(questions, anywhere) < 0.06
    assert share_named(questions, close_by) < 0.1
