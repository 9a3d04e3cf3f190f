"""The questions of a game, held to what happened on the engine's table."""

from collections import Counter
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game, questions_of
from drills.game.shooter import Throw, play_hand, throw_a_hand
from tests.support.practice import as_typed
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.table import Table
from trainer.quiz.grading import grade

STANDARD = shipped_house("standard")
CHORES = ("take-losers", "move-bets", "set-puck")


def questions_on(roll, point, *bets):
    table = Table(STANDARD, Hand(point), bets)
    return questions_of([Throw({}, (), table, roll, table.roll(roll), {}, (), ())], Random(0))


def said(question):
    return getattr(question.answer, "label", question.answer)


def seat_of(question):
    return int(question.prompt.removeprefix("Player ")[0]) - 1


@pytest.mark.parametrize("name", SHIPPED)
def test_the_questions_take_and_pay_what_the_table_did(name):
    house, random = shipped_house(name), Random(name)
    for _ in range(6):
        for throw in play_hand(
            house, LEVELS[5].players(random), throw_a_hand(house, random), random
        ):
            losers, *rest = questions = questions_of([throw], random)
            settled = throw.rolled.settlements
            assert set(losers.answer) == {s.bet.tag for s in settled if s.outcome is Outcome.LOSE}

            due, handed = Counter(), Counter()
            for each in settled:
                due[each.bet.seat] += max(each.net, 0)
            for bet, target in throw.presses.items():
                due[bet.seat] -= target - bet.amount
            for pay in (each for each in rest if each.drill not in CHORES):
                handed[seat_of(pay)] += pay.worth(pay.answer)
            assert handed == due

            moves = [each for each in rest if each.drill == "move-bets"]
            travelers = sum(each.outcome is Outcome.MOVE for each in settled)
            assert len(moves) == travelers - len(throw.off_and_on)
            if throw.after.hand.point != throw.table.hand.point:
                assert questions[-1].drill == "set-puck"
                assert set(questions[-1].scene.bets) == set(throw.after.bets)
            for question in questions:
                assert CATALOGUE[question.drill].offered(house)
                assert grade(question, as_typed(question.answer)).right


def test_a_roll_is_worked_in_dealing_order():
    """Losers; the line from base to stick; the field; come and place from stick to base."""
    spots = ("hard 4", "place 4", "come 4", "dont come", "field", "pass", "any craps")
    bets = [Bet(name, 1000, seat=seat) for name in spots for seat in (1, 6)]
    worked = questions_on(Roll(2, 2), 4, *bets)
    assert [(q.drill, seat_of(q), said(q)) for q in worked[1:-1]] == [
        ("pass", 6, 1000),
        ("pass", 1, 1000),
        ("field", 6, 1000),
        ("field", 1, 1000),
        ("come", 1, 1000),
        ("come", 6, 1000),
        ("place", 1, 1800),
        ("place", 6, 1800),
        ("hardways", 1, 7000),
        ("hardways", 6, 7000),
        ("move-bets", 1, "Behind the 4"),
        ("move-bets", 6, "Behind the 4"),
    ]
    assert (worked[0].answer, said(worked[-1])) == (("1:any craps", "6:any craps"), "Puck off")


def test_bets_that_are_off_are_neither_taken_nor_paid():
    bets = [Bet("place 6", 1200), Bet("place 6", 600, seat=1), Bet("place 6", 600, Call.ON, 2)]
    assert questions_on(Roll(3, 4), None, *bets)[0].answer == ("2:place 6",)
    answers = [said(question) for question in questions_on(Roll(2, 4), None, *bets)]
    assert answers == [(), "No action", 700, "Mark the 6"]


@pytest.mark.parametrize(
    ("marked", "mispaid", "slip"),
    [
        ("", 1500, "One-roll loser left up"),
        ("0:field,1:place 6", -1200, "Took a bet that is off"),
    ],
)
def test_a_loser_left_up_or_a_bet_wrongly_taken_is_money_mispaid(marked, mispaid, slip):
    bets = (Bet("field", 1500), Bet("place 6", 1200, seat=1))
    verdict = grade(questions_on(Roll(3, 4), None, *bets)[0], marked)
    assert (verdict.right, verdict.mispaid, verdict.slip.name) == (False, mispaid, slip)


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_is_one_hand_with_every_roll_called(level):
    game = deal_game(STANDARD, LEVELS[level], Random(level))
    rolls = [question for question in game if question.drill == "take-losers"]
    assert [each.roll_number for each in rolls] == list(range(1, len(rolls) + 1))
    assert ["Seven out" in each.call for each in rolls] == [False] * (len(rolls) - 1) + [True]
