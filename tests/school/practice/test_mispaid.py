"""A loser left up and a live bet taken, on one roll, do not cancel."""

from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from tests.support.hands import log, one_roll
from tests.support.practice import new_guest
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.reports import progress
from trainer.reports.answer_sheet import answer_sheet
from trainer.school.practice import answers, runs
from trainer.school.practice.progress import marks_of
from trainer.ui.pad.view import turn_view

HOUSE = shipped_house("standard")


def take_the_losers(left_up, taken):
    """An easy 8 takes the field, and does nothing to the place 5."""
    bets = (Bet("field", left_up * 100), Bet("place 5", taken * 100, seat=1))
    return one_roll(Roll(5, 3), 4, *bets, level=LEVELS[2])[:1]


@pytest.mark.parametrize(("left_up", "taken"), [(5, 5), (5, 25)])
def test_both_count_wherever_they_are_shown(db, left_up, taken):
    dealer, roll = new_guest(db), take_the_losers(left_up, taken)
    plan = Plan(Mode.GAME, pass_mark=80)
    hand = runs.resume_or_start(db, dealer, plan, HOUSE, lambda *_: roll)
    reply = answers.Reply(1, log(("take", "1:place 5", None), ("next", "", None)))
    _, turn = answers.answer(db, dealer, hand, reply, CATALOGUE)
    figures = dict(turn_view(turn)["summary"]["figures"])
    assert (figures["Overpaid"], figures["Shorted"]) == (f"${left_up}", f"${taken}")

    marks = progress.answers_frame(marks_of(db, dealer, dealer.id), ZoneInfo("UTC"))
    assert progress.overpaid_and_shorted(marks) == (left_up * 100, taken * 100)

    sheet = answer_sheet(db, dealer, [dealer], UTC)
    cells = dict(zip(dict(sheet.columns), zip(*sheet.rows, strict=True), strict=True))
    assert (sum(cells["Overpaid ($)"]), sum(cells["Shorted ($)"])) == (left_up, taken)
