"""The questions of a game, held to what happened on the engine's table."""

from collections import Counter
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game, questions_of
from drills.game.shooter import play_hand, throw_a_hand
from tests.support.hands import STANDARD, one_roll
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.quiz.grading import grade
from trainer.quiz.scene import Station

LED = LEVELS[2]


def said(question):
    return getattr(question.answer, "label", question.answer)


def seat_of(question):
    return int(question.scene.spotlight[0].partition(":")[0])


def handed_over(question):
    return question.answer[-1] if question.drill == "press-talk" else question.answer


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("station", [Station.THIRD, Station.STICK])
def test_the_questions_take_pay_and_book_what_the_table_did(name, station):
    house, random, level = shipped_house(name), Random(name), LEVELS[5]
    for _ in range(3):
        players, rolls = level.players(random, station), throw_a_hand(house, random)
        for throw in play_hand(house, players, rolls, random):
            questions = questions_of([throw], station, level, random)
            settled = [each for each in throw.rolled.settlements if station.works(each.bet)]
            taken = [tag for q in questions if q.drill == "take-losers" for tag in q.answer]
            assert taken == sorted(s.bet.tag for s in settled if s.outcome is Outcome.LOSE)

            due, handed = Counter(), Counter()
            for each in settled:
                due[each.bet.seat] += max(each.net, 0)
                if press := throw.presses.get(each.bet):
                    due[each.bet.seat] -= press.said.heard.cost
            for pay in (q for q in questions if q.scene.spotlight and q.drill != "move-bets"):
                handed[seat_of(pay)] += handed_over(pay)
            assert handed == due

            left = questions[-1].scene
            assert set(left.dealers_own) == set(filter(station.works, throw.after.bets))
            assert station is Station.STICK or left.puck == throw.after.hand.point
            for question in questions:
                assert CATALOGUE[question.drill].offered(house)
                assert grade(question, question.kind.typed(question.answer)).right


def test_a_beginner_is_led_through_a_winner_in_the_usual_order():
    spots = ("hard 4", "place 4", "come 4", "dont come", "field", "pass", "any craps", "lay 4")
    bets = [Bet(name, 1000, seat=seat) for name in spots for seat in (1, 6)]
    losers, *worked, puck = one_roll(Roll(2, 2), 4, *bets, Bet("come", 500, seat=3), level=LED)
    assert (losers.answer, said(puck)) == (("1:lay 4", "6:lay 4"), "Puck off")
    assert [(q.drill, seat_of(q), said(q)) for q in worked] == [
        ("pass", 6, 1000),
        ("pass", 1, 1000),
        ("field", 6, 1000),
        ("field", 1, 1000),
        ("move-bets", 1, ("1:dont come 4",)),
        ("move-bets", 6, ("6:dont come 4",)),
        ("come", 1, 1000),
        ("move-bets", 3, ("3:come 4",)),
        ("come", 6, 1000),
        ("place", 1, 1800),
        ("place", 6, 1800),
    ]


def test_a_new_point_is_marked_at_once_and_bets_that_are_off_are_left():
    bets = [Bet("place 6", 1200), Bet("place 6", 600, seat=1), Bet("place 6", 600, Call.ON, 2)]
    assert one_roll(Roll(3, 4), None, *bets, level=LED)[1].answer == ("2:place 6",)
    worked = one_roll(Roll(2, 4), None, *bets, level=LED)
    assert list(map(said, worked)) == [("6",), (), "No action", 700]
    assert [question.scene.puck for question in worked] == [None, 6, 6, 6]


@pytest.mark.parametrize(
    ("marked", "mispaid", "slip"),
    [
        ("", 1500, "One-roll loser left up"),
        ("0:field,1:place 6", -1200, "Took a bet that is off"),
    ],
)
def test_a_loser_left_up_or_a_bet_wrongly_taken_is_money_mispaid(marked, mispaid, slip):
    bets = (Bet("field", 1500), Bet("place 6", 1200, seat=1))
    verdict = grade(one_roll(Roll(3, 4), None, *bets, level=LED)[1], marked)
    assert (verdict.right, verdict.mispaid, verdict.slip.name) == (False, mispaid, slip)


@pytest.mark.parametrize(("roll", "mispaid"), [(Roll(4, 5), 0), (Roll(1, 1), -1500)])
def test_sizing_in_is_right_only_for_even_money(roll, mispaid):
    verdict = grade(one_roll(roll, 6, Bet("field", 1500), level=LED)[1], "Size in")
    assert (verdict.right, verdict.mispaid) == (not mispaid, mispaid)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("station", Station)
def test_a_game_is_one_hand_to_its_seven_out(level, station):
    game = deal_game(STANDARD, LEVELS[level], Random(level), station)
    rolls = {q.roll_number: q.scene for q in game if q.scene.roll}
    assert list(rolls) == list(range(1, len(rolls) + 1))
    outs = [scene.hand.is_seven_out(scene.roll) for scene in rolls.values()]
    assert outs == [False] * (len(rolls) - 1) + [True]
    drills = Counter(question.drill for question in game)
    assert bool(drills["order-of-work"]) == (level > 2)
    assert drills["call-the-roll"] == len(rolls) * (station is Station.STICK)


def test_what_is_booked_is_set_in_its_spot_and_is_there_for_the_roll():
    games = (deal_game(STANDARD, LEVELS[4], Random(seed)) for seed in range(4))
    steps = [question for game in games for question in game]
    booked = [at for at, question in enumerate(steps) if question.drill == "book-it"]
    assert booked
    for at in booked:
        *figures, _change = steps[at].answer
        amounts = sorted(filter(None, figures))
        tags = [question.answer[0] for question in steps[at + 1 : at + 1 + len(amounts)]]
        rolled = next(question.scene for question in steps[at:] if question.scene.roll)
        assert sorted(bet.amount for bet in rolled.bets if bet.tag in tags) == amounts
