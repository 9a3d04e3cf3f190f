"""A hand in the trainee's own order, against the pace, and replayed."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE
from tests.support.hands import STANDARD, one_roll
from tests.support.school import guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.reports import progress
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import answers, hands, runs
from trainer.school.practice.progress import marks_of
from trainer.ui.pad.view import step_view, turn_view

# A 9 pays the field $15 and the place bet $14, and an 8 then takes the field.
BETS = (Bet("field", 1500), Bet("place 9", 1000, seat=1))
SCRIPT = one_roll(Roll(4, 5), 6, *BETS)
SCRIPT += [replace(step, roll_number=2) for step in one_roll(Roll(3, 5), 6, *BETS)]


class Dealer:
    def __init__(self, db, script=SCRIPT, **plan):
        self.db, self.person = db, guest(db)
        plan = Plan(Mode.GAME, **plan)
        self.at = (
            db,
            self.person,
            runs.resume_or_start(db, self.person, plan, STANDARD, lambda *_: list(script)),
        )

    def send(self, *replies):
        for typed in replies:
            reply = answers.Reply(runs.look(*self.at).run.number, typed, 2000)
            marked, turn = answers.answer(*self.at, reply, CATALOGUE)
        return marked.verdict, turn


def test_the_job_that_is_picked_comes_next_however_often_it_is_sent(db):
    dealer = Dealer(db)
    for _ in range(2):
        _, turn = answers.answer(*dealer.at, answers.Reply(1, "1:place 9"), CATALOGUE)
        assert turn.question.scene.spotlight == ("1:place 9",)
    _, turn = dealer.send(
        "14", "0:field", "Size in", "Next roll", "0:field", "0:field", "Next roll"
    )
    assert (turn.summary.right, turn.summary.out_of) == (8, 8)


def test_a_correction_may_pick_any_right_job(db):
    dealer = Dealer(db)
    verdict, _ = dealer.send("Next roll")
    assert (verdict.slip.name, verdict.mispaid) == ("Winner passed over", -2900)
    _, turn = dealer.send("1:place 9")
    assert (turn.run.right, turn.question.scene.spotlight) == (0, ("1:place 9",))


def test_the_dice_move_on_once_and_what_was_left_is_missed(db):
    dealer = Dealer(db, pace=30)
    dealer.send("0:field", "15")
    for _ in range(2):
        turn = hands.move_the_dice_on(*dealer.at, 3)
        assert (turn.run.number, turn.question.roll_number) == (6, 2)
    summary = turn_view(dealer.send("0:field", "0:field", "Next roll")[1])["summary"]
    assert summary["score"] == "5 of 8 right"
    # 30 seconds and 6 make 18 a roll.
    figures = {"Accuracy": "66%", "Order": "60%", "Rolls an hour": "200", "Mispaid": "$14"}
    assert dict(summary["figures"]) == figures
    (roll,) = summary["rolls"]
    assert (roll["faults"], roll["first"], roll["last"]) == ("The dice moved on.", 1, 5)
    given, left = (step_view(*hands.step_in(*dealer.at, n), n)["verdict"] for n in (2, 4))
    assert (given["given"], left["faults"]) == ("$15", [("Not done in time", "$14")])


def test_only_paced_dice_move_on_and_only_ones_own_finished_hand_is_replayed(db):
    dealer = Dealer(db)
    with pytest.raises(RefusedError, match="wait for the dealer"):
        hands.move_the_dice_on(*dealer.at, 1)
    with pytest.raises(RefusedError, match="finished hand"):
        hands.step_in(*dealer.at, 2)
    runs.abandon(*dealer.at)
    with pytest.raises(NotAllowedError):
        hands.step_in(db, guest(db), dealer.at[2], 1)


def figures_of(turn):
    return dict(turn_view(turn)["summary"]["figures"])


def test_an_early_next_roll_costs_all_that_is_left_each_way(db):
    # An 8 takes the field's $15, and pays the place bets $70 and $35.
    bets = (Bet("field", 1500), Bet("place 8", 6000, seat=1), Bet("place 8", 3000, seat=2))
    _, turn = Dealer(db, script=one_roll(Roll(3, 5), 6, *bets)).send("Next roll")
    verdict = turn_view(turn)["verdict"]
    assert verdict["slip"] == "A winner has not been paid, and a loser is still up."
    assert verdict["mispaid"] == "That overpays by $15, and shorts by $105."


def test_a_bet_is_mispaid_once_however_often_it_is_passed_over(db):
    dealer = Dealer(db, pace=30, script=SCRIPT[:5])
    dealer.send("Next roll", "0:field", "15", "Next roll", "1:place 9")
    assert figures_of(hands.move_the_dice_on(*dealer.at, 4))["Mispaid"] == "$29"


def test_progress_counts_the_same_dollars_as_the_hand(db):
    dealer = Dealer(db)
    dealer.send("Next roll", "0:field", "15", "Next roll", "1:place 9", "14", "Next roll")
    _, turn = dealer.send("Next roll", "0:field", "0:field", "Next roll")
    marks = progress.answers_frame(marks_of(db, dealer.person, dealer.person.id), ZoneInfo("UTC"))
    assert progress.overpaid_and_shorted(marks) == (1500, 2900)
    assert figures_of(turn)["Mispaid"] == "$44"


@pytest.mark.parametrize(
    ("replies", "mispaid"),
    [
        ((), "$228"),
        (("Next roll", "0:field"), "$228"),
        (("0:field", "60"), "$168"),
    ],
)
def test_a_paced_roll_is_never_mispaid_by_more_than_it_pays(db, replies, mispaid):
    # A 9 pays the field $60, and the place bets $140 and $28.
    bets = (Bet("field", 6000), Bet("place 9", 10000, seat=1), Bet("place 9", 2000, seat=2))
    dealer = Dealer(db, pace=30, script=one_roll(Roll(4, 5), 6, *bets))
    if replies:
        dealer.send(*replies)
    turn = hands.move_the_dice_on(*dealer.at, runs.look(*dealer.at).run.number)
    assert figures_of(turn)["Mispaid"] == mispaid


@pytest.mark.parametrize("claims", [125_000, 500])
def test_a_slow_step_lowers_the_rolls_an_hour(db, clock, claims):
    dealer = Dealer(db, script=SCRIPT[:5])
    dealer.send("0:field")
    clock.advance(seconds=125)
    answers.answer(*dealer.at, answers.Reply(2, "15", claims), CATALOGUE)
    _, turn = dealer.send("1:place 9", "14", "Next roll")
    assert figures_of(turn)["Rolls an hour"] == "28"  # two minutes, and four steps of 2 seconds


@pytest.mark.parametrize(("thinks", "up_next"), [(5, 3), (7, 6)])
def test_a_reload_gives_an_assigned_roll_no_more_time(db, clock, thinks, up_next):
    dealer = Dealer(db, pace=8, pass_mark=80)
    dealer.send("0:field")
    clock.advance(seconds=thinks)
    runs.look(*dealer.at)
    _, turn = answers.answer(*dealer.at, answers.Reply(2, "15", 100), CATALOGUE)
    assert (turn.run.number, turn.too_late) == (up_next, up_next == 6)
