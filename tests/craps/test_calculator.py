"""A bet in a dealer's words and a roll, as the calculator and `pay` answer them."""

import pytest

from tests.craps.hands import house_of
from trainer.craps.calculator import read_bets, work_out
from trainer.craps.dice import read_roll
from trainer.errors import RefusedError


def worked(words, roll, point, house="standard", marked=()):
    house = house_of(house)
    return work_out(
        house, read_bets(house, words, point), read_roll(roll), point, frozenset(marked)
    )


@pytest.mark.parametrize(
    ("words", "roll", "point", "headline", "last_line"),
    [
        ("4 horn", "6-6", None, "$4 horn pays $27, and stays up", "Taken down, with the bet: $31"),
        ("18 six", "2-4", None, "$18 place 6 has no action", "Working, it would pay $21"),
        ("60 no four", "1-6", 5, "$60 lay 4 pays $30", "The $1 vig was paid up front"),
        ("30 odds", "2-3", 5, "$30 pass odds pays $45", "$30 at 3 to 2: $45"),
        ("52 across", "4-4", 6, "$52 across pays $14, and stays up", "$12 at 7 to 6: $14"),
        ("52 across", "3-3", 6, "$52 across has no action", "None of it is on the 6"),
        ("52 across", "3-4", 6, "$52 across loses", "A 7 loses every number"),
        ("10 pass, 20 odds", "5-6", 8, "None of it has action", "$20 pass odds has no action"),
        ("64 across", "3-4", None, "$64 across has no action", "This bet is off on the come-out"),
    ],
)
def test_the_answer_and_its_working(words, roll, point, headline, last_line):
    answer = worked(words, roll, point)
    assert answer.headline == headline
    assert answer.working[-1].startswith(last_line)


@pytest.mark.parametrize(
    ("words", "roll", "point", "wins"),
    [
        ("$10 pass line with full odds", "3-3", 6, "$70"),
        ("$10 pass with double odds", "3-1", 4, "$50"),
        ("five on the line with full odds", "3-2", 5, "$35"),
        ("10 pass with double odds", "3-3", 6, "$34"),
        ("$10 don't pass with full odds", "4-3", 5, "$50"),
        ("$10 come on the 9 with full odds", "5-4", 6, "$70"),
    ],
)
def test_odds_may_be_given_as_a_multiple_of_the_flat_bet(words, roll, point, wins):
    assert worked(words, roll, point).headline == f"In all, the player wins {wins}"


def test_a_side_bet_is_told_how_far_it_has_come():
    assert worked("2 fire", "1-6", 9, marked=(4, 5, 6, 8)).headline == "$2 Fire pays $48"


@pytest.mark.parametrize(
    ("words", "point", "reason"),
    [
        ("5 odds", None, "depends on the point"),
        ("10 pass with full odds", None, "depends on the point"),
        ("full odds", 6, "no flat bet"),
        ("5 pass", 11, "cannot be the point"),
    ],
)
def test_a_table_that_cannot_be_is_refused(words, point, reason):
    with pytest.raises(RefusedError, match=reason):
        worked(words, "3-3", point)
