"""A hand that the server marks: its log, its pace, its summary and its replay."""

from datetime import UTC

import pytest

from drills.catalogue import CATALOGUE
from tests.support.hands import STANDARD, log, one_roll, rolls
from tests.support.school import guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.reports import progress
from trainer.reports.answer_sheet import answer_sheet
from trainer.school.access.people import NotAllowedError
from trainer.school.practice import answers, hands, runs
from trainer.school.practice.progress import marks_of
from trainer.ui.pad.view import step_view, turn_view

# A 9 pays the field $15 and the place bet $14, and an 8 then takes the field.
BETS = (Bet("field", 1500), Bet("place 9", 1000, seat=1))
SCRIPT = rolls(one_roll(Roll(4, 5), 6, *BETS), one_roll(Roll(3, 5), 6, *BETS))
FIELD, NINE = ("size", "0:field", None), ("pay", "1:place 9", 1400)
TAKE, NEXT = ("take", "0:field", None), ("next", "", None)


class Dealer:
    def __init__(self, db, script=SCRIPT, **plan):
        self.db, self.person = db, guest(db)
        plan = Plan(Mode.GAME, pass_mark=80, **plan)
        run_id = runs.resume_or_start(db, self.person, plan, STANDARD, lambda *_: script)
        self.at = (db, self.person, run_id)

    def save(self, *actions):
        hands.save_log(*self.at, runs.look(*self.at).run.number, log(*actions))

    def send(self, *actions, number=None):
        reply = answers.Reply(number or runs.look(*self.at).run.number, log(*actions))
        marked, turn = answers.answer(*self.at, reply, CATALOGUE)
        assert marked is None
        return turn


def figures_of(turn):
    return dict(turn_view(turn)["summary"]["figures"])


def test_a_roll_is_stored_once_however_often_it_is_sent(db):
    dealer = Dealer(db)
    for _ in range(2):
        turn = dealer.send(NINE, FIELD, NEXT, number=1)
        assert (turn.question.roll_number, turn.run.answered, turn.too_late) == (2, 3, False)
    assert dealer.send(TAKE, NEXT, number=1).too_late
    summary = dealer.send(TAKE, NEXT).summary
    assert (summary.right, summary.out_of) == (5, 5)


def test_the_device_is_told_no_sheet_no_verdict_and_not_when_the_hand_ends(db):
    dealer = Dealer(db)
    first = turn_view(runs.look(*dealer.at))
    assert "1400" not in str(first | {"question": first["question"] | {"picture": ""}})
    for view in (first, turn_view(dealer.send(NEXT))):
        assert view["length"] is view["verdict"] is view["right"] is None
        assert not view["question"].get("sheet")


def test_a_second_device_takes_up_the_saved_log_and_cannot_undo_it(db):
    dealer = Dealer(db, script=SCRIPT[:1])
    wrong = ("pay", "1:place 9", 1800)
    dealer.save(FIELD, wrong)
    dealer.save(FIELD)  # overtaken on the line
    assert turn_view(runs.look(*dealer.at))["log"] == log(FIELD, wrong)
    turn = dealer.send(NINE, FIELD, NEXT)
    assert [each.right for each in turn.summary.attempts] == [True, True, False]
    assert (figures_of(turn)["Overpaid"], turn.run.log) == ("$4", "")


def test_an_undo_on_a_stale_device_takes_back_its_own_action_and_not_the_others(db):
    dealer = Dealer(db, script=SCRIPT[:1])
    wrong = ("pay", "1:place 9", 1800)
    dealer.save(wrong)
    dealer.save(wrong, FIELD)  # on the second device
    summary = dealer.send(wrong, ("undo", "pay 1:place 9 1800", None), NINE, NEXT).summary
    assert [each.right for each in summary.attempts] == [True, True, True]


def test_a_log_that_cannot_be_read_is_refused_and_loses_nothing(db):
    dealer = Dealer(db)
    dealer.save(FIELD)
    with pytest.raises(UnreadableError, match="unknown gesture"):
        dealer.save(FIELD, ("shove", "", None))
    with pytest.raises(NotAllowedError):
        hands.save_log(db, guest(db), dealer.at[2], 1, log(NEXT))
    assert runs.look(*dealer.at).run.log == log(FIELD)


def test_the_dice_move_on_once_and_what_was_left_is_missed(db):
    dealer = Dealer(db, pace=32)
    for _ in range(2):
        assert dealer.send(FIELD, number=1).question.roll_number == 2
    summary = turn_view(dealer.send(TAKE, NEXT))["summary"]
    assert summary["score"] == "3 of 5 right"
    # 32 seconds and 4 make 18 a roll.
    figures = {"Accuracy": "66%", "Order": "50%", "Rolls an hour": "200"}
    assert dict(summary["figures"]) == figures | {"Overpaid": "$0", "Shorted": "$14"}
    (roll,) = summary["rolls"]
    assert (roll["faults"], roll["first"], roll["last"]) == ("2 misses.", 1, 3)
    whole, given, left = (step_view(*hands.step_in(*dealer.at, n), n)["verdict"] for n in (1, 2, 3))
    assert whole["slip"].startswith("You haven't paid")
    assert (given["given"], left["faults"]) == ("$15", [("Not done", "$14")])


def test_only_ones_own_finished_hand_is_replayed(db):
    dealer = Dealer(db)
    with pytest.raises(RefusedError, match="finished hand"):
        hands.step_in(*dealer.at, 1)
    runs.abandon(*dealer.at)
    with pytest.raises(NotAllowedError):
        hands.step_in(db, guest(db), dealer.at[2], 1)


def test_an_early_next_roll_costs_all_that_is_left_each_way_and_once(db):
    # An 8 takes the field's $15, and pays the place bets $70 and $35.
    bets = (Bet("field", 1500), Bet("place 8", 6000, seat=1), Bet("place 8", 3000, seat=2))
    dealer = Dealer(db, script=one_roll(Roll(3, 5), 6, *bets))
    figures = figures_of(dealer.send(NEXT, NEXT))
    assert (figures["Overpaid"], figures["Shorted"]) == ("$15", "$105")
    marks = progress.answers_frame(marks_of(db, dealer.person, dealer.person.id), UTC)
    assert progress.overpaid_and_shorted(marks) == (1500, 10500)


def test_an_export_has_a_roll_in_words_and_each_second_once(db):
    dealer = Dealer(db, script=SCRIPT[:1])
    dealer.send(FIELD, NINE, NEXT)
    sheet = answer_sheet(db, dealer.person, [dealer.person], UTC)
    rows = [dict(zip(dict(sheet.columns), row, strict=True)) for row in sheet.rows]
    assert [row["Answer given"] for row in rows] == ["Every job, in order", "$15", "$14"]
    assert [row["Seconds"] for row in rows] == [2, 2, 2]


def test_a_slow_roll_lowers_the_rolls_an_hour_whatever_its_log_claims(db, clock):
    dealer = Dealer(db, script=SCRIPT[:1])
    runs.look(*dealer.at)
    clock.advance(seconds=123)  # of which the line is allowed 3
    assert figures_of(dealer.send(FIELD, NINE, NEXT))["Rolls an hour"] == "30"


@pytest.mark.parametrize(("thinks", "right"), [(7, 3), (12, 1)])
def test_a_reload_gives_an_assigned_roll_no_more_time(db, clock, thinks, right):
    dealer = Dealer(db, pace=8)
    dealer.save(FIELD)
    clock.advance(seconds=thinks)
    assert turn_view(runs.look(*dealer.at))["rollMillis"] == 1000 * thinks
    turn = dealer.send(FIELD, NINE, NEXT)
    assert (turn.question.roll_number, turn.run.right, turn.too_late) == (2, right, right == 1)
