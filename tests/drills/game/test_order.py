"""A trainee who picks the order of work is held to four rules, and to no others."""

from random import Random

import pytest

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.hands import STANDARD, one_roll
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.file import edited
from trainer.errors import UnreadableError
from trainer.quiz.grading import grade
from trainer.quiz.scene import Station
from trainer.school.storage.codec import question_from, question_text

TAKE, LINE, COME = "Paid before taking", "Line not paid first", "Place bets before come bets"
TURN, PASSED, UNDONE = "Paid out of turn", "Winner passed over", "Work left undone"
IDLE = "Reached for a bet that needs nothing"


def pick(steps, at, typed):
    """As the school does it, with every question read back from its stored form."""
    question = question_from(question_text(steps[at]))
    verdict = grade(question, typed)
    if verdict.right:
        moved = question.kind.reordered(question, verdict.given, lambda n: steps[at + 1 :][:n])
        steps[at + 1 : at + 1 + len(moved)] = moved
    return verdict


def fault(roll, point, up, picks, **table):
    """Bets are written as player:spot. Only the last pick may be wrong."""

    def tag(words):
        player, colon, name = words.partition(":")
        return f"{int(player) - 1}:{name}" if colon else words

    seated = (tag(each).partition(":") for each in up.split(", "))
    bets = [Bet(name, 1000 + 500 * n, seat=int(seat)) for n, (seat, _, name) in enumerate(seated)]
    steps = [q for q in one_roll(Roll(*roll), point, *bets, **table) if q.drill != "call-the-roll"]
    *before, last = (pick(steps, 2 * at, tag(each)) for at, each in enumerate(picks.split(", ")))
    assert all(verdict.right for verdict in before)
    return None if last.right else last.slip.name


@pytest.mark.parametrize(
    ("roll", "point", "up", "picks", "slip"),
    [
        # A winner: the don'ts go first, but the field may wait for the line.
        ((2, 4), 6, "1:pass, 2:dont pass", "1:pass", TAKE),
        ((2, 4), 6, "1:pass, 2:field", "1:pass, 2:field, Puck, Next roll", None),
        ((2, 4), 6, "1:pass, 2:field", "Puck, 2:field, 1:pass, Next roll", None),
        ((2, 4), 6, "1:pass, 2:field, 3:place 6", "1:pass, 3:place 6", TAKE),
        ((2, 4), 6, "1:pass, 8:pass", "8:pass, 1:pass", None),
        ((2, 4), 6, "1:pass, 8:pass", "1:pass", TURN),
        ((2, 4), 6, "1:pass, 2:come 6", "2:come 6", LINE),
        ((2, 4), 6, "1:pass, 8:pass", "8:pass, Puck, Next roll", PASSED),
        # A box number.
        ((4, 5), 6, "1:field, 8:field", "1:field", TURN),
        ((4, 5), 6, "1:field, 2:come 9, 3:place 9", "2:come 9, 3:place 9, 1:field", None),
        ((4, 5), 6, "2:come 9, 3:place 9", "3:place 9", COME),
        ((4, 5), 6, "2:come, 3:place 9", "3:place 9", COME),
        ((4, 5), 6, "2:come, 3:come 9", "3:come 9, 2:come", None),
        ((4, 5), 6, "2:come, 3:come", "3:come", TURN),
        ((4, 5), 6, "2:come, 2:come 9", "2:come, 2:come, Next roll", None),
        ((4, 5), 6, "1:place 9, 8:buy 9", "8:buy 9", TURN),
        ((4, 5), 6, "1:dont come, 8:dont come, 4:lay 9", "8:dont come, 1:dont come", None),
        ((4, 5), 6, "1:dont come, 1:dont come 9", "1:dont come", TAKE),
        ((4, 5), 6, "1:place 8", "1:place 8", IDLE),
        ((4, 5), 6, "1:place 8", "Puck", IDLE),
        # The come-out.
        ((4, 5), None, "1:field", "1:field, Puck, Next roll", None),
        ((4, 5), None, "1:field", "1:field, Next roll", UNDONE),
        ((4, 5), None, "1:place 9", "1:place 9", IDLE),
        ((3, 4), None, "1:pass, 2:come 6, 3:lay 4", "1:pass, 3:lay 4, 2:come 6", None),
        ((3, 4), None, "1:pass, 2:field", "1:pass", TAKE),
        # A seven-out.
        ((3, 4), 6, "1:dont pass, 2:come, 3:lay 4", "2:come", LINE),
        ((3, 4), 6, "1:lay 4, 2:come, 3:dont come 9", "3:dont come 9, 1:lay 4, 2:come", None),
        ((3, 4), 6, "1:lay 4, 3:dont come 9", "1:lay 4", TURN),
        # The center is the stick's.
        ((3, 4), 6, "1:dont pass, 2:hard 6, 3:any seven", "1:dont pass, Puck, Next roll", None),
    ],
)
def test_on_base(roll, point, up, picks, slip):
    assert fault(roll, point, up, picks) == slip


@pytest.mark.parametrize(
    ("near_end", "picks", "slip"),
    [
        (0, "1:yo", TAKE),
        (0, "4:aces, 8:yo, 1:yo, 16:yo, 9:yo, Next roll", None),
        (1, "4:aces, 16:yo, 9:yo, 8:yo, 1:yo, Next roll", None),
        (1, "4:aces, 8:yo", TURN),
        (0, "4:aces, 1:yo", TURN),
    ],
)
def test_on_stick(near_end, picks, slip):
    up = "1:yo, 8:yo, 9:yo, 16:yo, 4:aces, 2:field"
    assert fault((5, 6), 6, up, picks, station=Station.STICK, near_end=near_end) == slip


def test_the_direction_is_the_houses():
    house = edited(STANDARD, {"order.line": "stick to base", "order.place": "base to stick"})
    up = "1:pass, 8:pass, 2:place 6, 7:place 6"
    assert fault((2, 4), 6, up, "1:pass, 8:pass, 7:place 6, 2:place 6", house=house) is None
    assert fault((2, 4), 6, up, "8:pass", house=house) == TURN


def test_a_winner_passed_over_is_shorted_and_the_sticks_bet_is_no_miss():
    question = one_roll(Roll(2, 4), 5, Bet("place 6", 1200), Bet("hard 8", 500))[0]
    assert grade(question, "Next roll").mispaid == -1400
    with pytest.raises(UnreadableError, match="the stick's"):
        grade(question, "0:hard 8")


def test_a_pick_is_told_as_its_job_and_only_losers_are_shown_as_taken():
    up = Bet("field", 500), Bet("come", 500, seat=1), Bet("place 9", 500), Bet("lay 9", 3000)
    take, _, pay = one_roll(Roll(4, 5), 6, *up)[:3]
    assert take.in_words(take.answer) == "take the lay 9 for player 1"
    assert take.kind.pad_verdict(take, ("0:field",))["bets"] == ("0:lay 9",)
    assert pay.in_words(pay.answer) == "pay the field for player 1"
    assert grade(pay, "0:place 9").slip.says.endswith("you passed over the come for player 2.")
    shown = [pay.kind.pad_verdict(pay, (tag,)) for tag in ("0:place 9", "1:come")]
    assert [(each["due"], each.get("bets")) for each in shown] == [
        ("0:field", None),
        ("1:come", None),
    ]


def test_base_is_asked_for_its_own_ends_losers():
    take = one_roll(Roll(4, 4), 6, Bet("field", 500), Bet("hard 6", 500))[1]
    assert take.prompt == "Mark the losers on your end, if any."


def test_losers_that_wait_for_the_line_may_be_left_when_the_rest_are_taken():
    take = one_roll(Roll(2, 4), 6, Bet("dont pass", 500), Bet("field", 500))[1]
    marks = ("0:dont pass,0:field", "0:dont pass", "0:field")
    assert [grade(take, marked).right for marked in marks] == [True, True, False]


@pytest.mark.parametrize("station", [Station.SECOND, Station.STICK])
def test_any_right_order_asks_the_same_and_leaves_the_same_table(station):
    random, reordered = Random(station), 0
    for _ in range(3):
        usual = deal_game(STANDARD, LEVELS[5], random, station)
        steps = list(usual)
        for at, question in enumerate(steps):
            if question.drill != "order-of-work" or not question.kind.jobs:
                continue
            reach = [bet.tag for bet in question.scene.dealers_own] + ["Puck"] * len(
                question.choices[1:]
            )
            typed = random.choice([each for each in reach if grade(question, each).right])
            pick(steps, at, typed)
            job = steps[at + 1]
            assert set(job.scene.bets) == set(question.scene.bets)
            assert set(job.scene.spotlight) <= {bet.tag for bet in job.scene.bets}
            assert (typed == "Puck") == (job.drill == "set-puck")
            assert not job.scene.spotlight or typed[:2] == job.scene.spotlight[0][:2]
        for mine, its in zip(steps, usual, strict=True):
            if its.drill == "order-of-work" and not its.kind.jobs:
                assert mine == its
        asked = [sorted(q.working for q in each if q.scene.spotlight) for each in (steps, usual)]
        assert asked[0] == asked[1]
        reordered += steps != usual
    assert reordered or station is Station.STICK
