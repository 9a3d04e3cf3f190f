"""What holds of every question, in every house that ships and in some that a school might make."""

import re
from collections import Counter
from random import Random

import pytest

from drills.catalogue import CATALOGUE, find_drill
from tests.drills.dealt import DRILLS, HOUSES, STANDARD, deal, sample
from tests.support.practice import as_typed
from trainer.craps.house.offers import offered
from trainer.craps.money import dollars
from trainer.craps.replay import replay
from trainer.craps.spots import SPOTS, Kind
from trainer.errors import RefusedError
from trainer.quiz.choices import LOSES, NO_ACTION, Choice
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.grading import grade

in_every_house = pytest.mark.parametrize("name", HOUSES)


def figure_of(question, house):
    """The answer again, from nothing but the hand and the word for what is asked."""
    *before, last = actions = list(replay(house, question.steps))
    match question.asks:
        case "net" | "cost" | "vig":
            return getattr(last, question.asks)
        case "odds only":
            return sum(each.net for each in last.settlements if "odds" in each.bet.name)
        case "off and on":
            return sum(each.net for each in last.settlements if each.bet.name != "come")
        case "most odds":
            return last.cost
        case "refund":
            return -last.cost
        case "change" | "and down":
            return before[-1].net - last.cost
        case "after the new vig":
            return last.net - sum(action.vig for action in before)
        case "vig on both":
            return sum(action.vig for action in actions)
        case "proper amount":
            return last.table.bets[0].amount
        case "share":
            return last.table.amount_on("place " + re.search(r"\d+", question.prompt)[0])


@in_every_house
def test_no_question_is_illegal_and_its_picture_is_of_its_hand(name):
    for question in sample(name):
        actions = list(replay(HOUSES[name], question.steps))
        assert not any(isinstance(action, RefusedError) for action in actions), question.steps
        if question.scene.bets:
            tables = [(action.table.bets, action.table.hand) for action in actions]
            assert (question.scene.bets, question.scene.hand) in tables


@in_every_house
def test_a_hand_replays_to_its_answer(name):
    for question in sample(name):
        if question.kind.name != "choice":
            assert figure_of(question, HOUSES[name]) == question.worth(question.answer), question


@in_every_house
def test_the_right_answer_is_right_and_no_slip_is(name):
    for question in sample(name):
        assert grade(question, as_typed(question.answer)).right
        assert question.answer not in [slip.gives for slip in question.slips]
        assert question.working


@in_every_house
def test_a_winner_is_never_answered_loses_or_no_action(name):
    for question in sample(name):
        if question.asks == "net" and not isinstance(question.answer, int):
            *_, last = replay(HOUSES[name], question.steps)
            assert "wins" not in [each.outcome for each in last.settlements], question.steps


@in_every_house
def test_a_pay_can_be_asked_from_the_picture_alone(name):
    for question in sample(name):
        if LOSES in question.choices:
            assert question.scene.bets
            assert question.scene.roll
            assert "$" not in question.call + question.prompt
            assert NO_ACTION in question.choices


@in_every_house
def test_the_text_form_states_the_amounts_in_the_picture(name):
    for question in sample(name):
        if question.drill != "spreads":  # which states their total
            for bet in question.scene.bets:
                assert dollars(bet.amount) in question.situation


def test_every_bet_that_a_house_can_offer_is_drilled():
    def family(spot):
        return spot.kind if spot.number or spot.name.startswith("hop ") else spot.name

    asked = {
        family(SPOTS[step.split(" ", 2)[2]])
        for drill in DRILLS
        for question in deal(drill)
        for step in question.steps
        if step.startswith("bet")
    }
    assert {family(SPOTS[name]) for name in offered(STANDARD)} <= asked


@pytest.mark.parametrize("drill", ["take-odds", "come", "put", "place", "buy"])
def test_crapless_numbers_come_up_in_a_crapless_house_alone(drill):
    def numbers(house):
        scenes = [question.scene for question in deal(drill, HOUSES[house], 40)]
        return {scene.hand.number_of(scene.bets[0].spot) for scene in scenes}

    assert numbers("crapless") & {2, 3, 11, 12}
    assert not numbers("standard") & {2, 3, 11, 12}


def test_about_one_base_pay_in_five_loses_or_does_nothing():
    pays = [q for name in HOUSES for q in sample(name) if LOSES in q.choices and q.asks == "net"]
    pays = [q for q in pays if q.scene.bets[0].kind not in (Kind.PROPOSITION, Kind.SPLIT)]
    answers = Counter(q.answer if isinstance(q.answer, Choice) else "wins" for q in pays)
    assert 0.7 < answers["wins"] / len(pays) < 0.88
    assert min(answers[LOSES], answers[NO_ACTION]) / len(pays) > 0.04


def test_a_tier_is_awkwardness():
    def sixes(tier):
        return {q.scene.bets[0].amount // 100 for q in deal("place", tier=tier, numbers=(6,))}

    assert sixes(1) <= {6, 12, 18, 24, 30, 60, 120}
    assert sixes(2) - sixes(1)
    assert not sixes(3) & sixes(1)
    assert any(amount % 6 for amount in sixes(3))


@pytest.mark.parametrize("name", ["classic", "standard"])
def test_a_flat_bet_is_no_larger_than_its_odds_need(name):
    for question in deal("take-odds", HOUSES[name], 60, tier=3):
        flat, odds = question.scene.bets
        assert flat.amount <= odds.amount


@pytest.mark.parametrize(
    ("house", "drill"),
    [("classic", "horn"), ("classic", "buy"), ("crapless", "lay-odds"), ("bare", "spreads")],
)
def test_a_drill_without_its_bet_is_refused(house, drill):
    with pytest.raises(
        RefusedError, match=f"House {house} has no bets for “{CATALOGUE[drill].title}”"
    ):
        find_drill(drill, HOUSES[house])


def test_sixes_from_6_to_120_dollars():
    questions = deal("place", numbers=(6,), least=600, most=12000)
    bets = {question.scene.bets[0] for question in questions}
    assert {bet.name for bet in bets} == {"place 6"}
    assert all(600 <= bet.amount <= 12000 for bet in bets)
    assert len(bets) > 5


@pytest.mark.parametrize("drill", [name for name, drill in DRILLS.items() if drill.numbers])
def test_a_drill_keeps_to_each_number_that_it_can_be_narrowed_to(drill):
    for number in DRILLS[drill].numbers:
        house = STANDARD if number in STANDARD.points else HOUSES["crapless"]
        for question in deal(drill, house, 3, numbers=(number,)):
            scene = question.scene
            if not scene.bets:
                *_, last = replay(house, question.steps)
                assert last.table.amount_on(f"place {number}")
            elif scene.bets[0].kind in (Kind.FIELD, Kind.PROPOSITION, Kind.SPLIT):
                assert scene.roll.total == number or not isinstance(question.answer, int)
            else:
                assert number in [scene.hand.number_of(bet.spot) for bet in scene.bets]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_drill_keeps_to_a_range_of_amounts(drill):
    of_the_odds = drill in ("take-odds", "lay-odds", "lay-to-win")
    for question in deal(drill, count=6, least=6000, most=11000):
        booked = [step.split()[1] for step in question.steps if step.startswith("bet")]
        assert 60 <= int(booked[-1 if of_the_odds else 0]) <= 110


@pytest.mark.parametrize(
    ("drill", "focus", "cause"),
    [
        ("place", Focus((7,)), "In house standard, this drill has no bet on the 7"),
        ("hardways", Focus((5, 9)), "no bet on the 5 or 9"),
        (
            "place",
            Focus((6,), 100, 400),
            r"No place 6 bet in house standard is between \$1 and \$4",
        ),
        ("horn", Focus(least=60000), r"No horn bet in house standard is \$600 or more"),
        ("spreads", Focus(most=1000), r"No spread in house standard is between \$0 and \$10"),
        ("proper-amounts", Focus((6,), 1200, 1200), "No improper place 6 bet"),
        ("take-odds", Focus(least=90_000_000), "No flat bet in house standard can carry"),
    ],
)
def test_a_narrowing_that_leaves_nothing_is_refused_with_its_cause(drill, focus, cause):
    with pytest.raises(RefusedError, match=cause):
        CATALOGUE[drill].ask(Deal(STANDARD, Random(1), focus=focus))


@pytest.mark.parametrize("drill", ["place", "buy", "pass", "horn", "take-odds", "press"])
def test_one_exact_amount_can_be_asked_for(drill):
    assert all(
        "$37" in question.situation for question in deal(drill, count=3, least=3700, most=3700)
    )
