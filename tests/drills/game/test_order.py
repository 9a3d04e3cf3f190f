"""A dealer is held to four rules, and to no others."""

import pytest

from drills.game.levels import LEVELS
from drills.game.next_up import next_question
from drills.game.roll import jobs_of, scene_of
from drills.game.shooter import Throw
from tests.support.hands import STANDARD, one_roll
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.file import edited
from trainer.craps.table import Table
from trainer.errors import UnreadableError
from trainer.quiz.answers.roll import grade_roll, work_of
from trainer.quiz.grading import grade
from trainer.quiz.roll.log import log_text
from trainer.quiz.scene import Station
from trainer.quiz.slips import SLIP_NAMES

TAKE, LINE, COME = "Paid before taking", "Line not paid first", "Place bets before come bets"
TURN, PASSED, UNDONE = "Paid out of turn", "Winner passed over", "Work left undone"
IDLE = "Reached for a bet that needs nothing"


def fault(dice, point, up, reached, **table):
    """Bets are written as player:spot, and each gets what it needs. Only the last may be wrong."""

    def tag(words):
        player, colon, name = words.partition(":")
        return f"{int(player) - 1}:{name}" if colon else words

    seated = (tag(each).partition(":") for each in up.split(", "))
    bets = [Bet(name, 1000 + 500 * n, seat=int(seat)) for n, (seat, _, name) in enumerate(seated)]
    [roll] = one_roll(Roll(*dice), point, *bets, **table)
    due = {action.target or action.gesture: action for action in work_of(roll).usual_log}
    due |= {"Next roll": due["next"], "Puck": due.get("puck", ("puck", "", "off", 0))}
    log = [due["call"]] if "call" in due else []
    log += [due.get(tag(each), ("size", tag(each), None, 0)) for each in reached.split(", ")]
    faults = [each for each in grade_roll(roll, log_text(log)).faults if each.at < len(log)]
    assert [each.at for each in faults] in ([], [len(log) - 1])
    return SLIP_NAMES[faults[0].slip] if faults else None


def what_next(roll, point, *bets, done=0):
    table = Table(STANDARD, Hand(point), bets)
    throw = Throw(table, roll, table.roll(roll))
    scene = scene_of(throw, Station.SECOND, LEVELS[3])
    return next_question(throw, scene, jobs_of(throw, Station.SECOND)[done:])


@pytest.mark.parametrize(
    ("roll", "point", "up", "picks", "slip"),
    [
        # A winner: the don'ts go first, but the field may wait for the line.
        ((2, 4), 6, "1:pass, 2:dont pass", "1:pass", TAKE),
        ((2, 4), 6, "1:pass, 2:field", "1:pass, 2:field, Puck, Next roll", None),
        ((2, 4), 6, "1:pass, 2:field", "Puck, 2:field, 1:pass, Next roll", None),
        ((2, 4), 6, "1:pass, 2:field, 3:place 6", "1:pass, 3:place 6", TAKE),
        ((2, 4), 6, "1:pass, 2:field, 3:dont pass", "3:dont pass, 1:pass, 2:field", None),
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
        ((4, 5), 6, "2:come, 2:come 9", "2:come 9, 2:come, Next roll", None),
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


def test_in_the_drill_a_winner_passed_over_is_shorted_and_the_sticks_bet_is_no_miss():
    question = what_next(Roll(2, 4), 5, Bet("place 6", 1200), Bet("hard 8", 500))
    assert grade(question, "Next roll").mispaid == -1400
    with pytest.raises(UnreadableError, match="the stick's"):
        grade(question, "0:hard 8")


def test_in_the_drill_a_pick_is_told_as_its_job_and_only_losers_are_shown_as_taken():
    up = Bet("field", 500), Bet("come", 500, seat=1), Bet("place 9", 500), Bet("lay 9", 3000)
    take, pay = (what_next(Roll(4, 5), 6, *up, done=done) for done in (0, 1))
    assert take.in_words(take.answer) == "take the lay 9 for player 1"
    assert take.kind.pad_verdict(take, ("0:field",))["bets"] == ("0:lay 9",)
    assert pay.in_words(pay.answer) == "pay the field for player 1"
    assert grade(pay, "0:place 9").slip.says.endswith("you passed over the come for player 2.")
    shown = [pay.kind.pad_verdict(pay, (tag,)) for tag in ("0:place 9", "1:come")]
    assert [(each["due"], each.get("bets")) for each in shown] == [
        ("0:field", None),
        ("1:come", None),
    ]


def test_a_player_passed_over_is_one_fault_however_many_are_paid_meanwhile():
    [roll] = one_roll(Roll(2, 4), 5, *(Bet("place 6", 600, seat=seat) for seat in range(4)))
    log = [("pay", f"{seat}:place 6", 700, 0) for seat in (1, 2, 3, 0)]
    graded = grade_roll(roll, log_text(log))
    assert [fault.says for fault in graded.faults] == [
        "Pay each player in turn: you passed over player 1's place 6."
    ]
    assert [job.right for job in graded.jobs] == [True] * 4


def test_a_dealer_who_has_not_been_taught_the_order_is_not_held_to_it():
    level = LEVELS[3].kept_to(("pass", "dont-pass"))
    assert fault((2, 4), 6, "1:pass, 2:dont pass", "1:pass, 2:dont pass", level=level) is None
