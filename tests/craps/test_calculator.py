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


@pytest.mark.parametrize(
    ("words", "booked"),
    [
        ("$10 pass with $20 odds", "$10 pass; $20 pass odds"),
        ("$10 don't pass with $30 odds", "$10 don't pass; $30 don't pass odds"),
        (
            "$5 pass, $10 come on the 9 with $20 odds",
            "$5 pass; $10 come on the 9; $20 come odds on the 9",
        ),
        ("$40 no four", "$40 lay 4"),
        ("I have $30 on the six and my $10 five", "$30 place 6; $10 place 5"),
        ("$12 six, $12 eight both working", "$12 place 6, called on; $12 place 8, called on"),
        ("$30 behind the nine", "$30 lay 9"),
        ("$22 inside", "$5 place 5; $6 place 6; $6 place 8; $5 place 9"),
        ("$6 two-way yo", "$5 yo. Booked for the dealers: $1 yo"),
        (
            "$12 six and $12 eight, turn them off",
            "$12 place 6, called off; $12 place 8, called off",
        ),
    ],
)
def test_every_bet_is_said_back(words, booked):
    assert worked(words, "3-3", 4).booked == f"Booked: {booked}"


@pytest.mark.parametrize(
    ("words", "roll", "headline"),
    [
        ("$64 across for the dealers", "4-4", "$64 across for the dealers wins $14"),
        ("$64 across for the dealers", "3-4", "$64 across for the dealers loses $64"),
        ("$64 across for the dealers", "1-1", "$64 across for the dealers has no action"),
        ("$1 each hardways for the dealers", "4-4", "In all, the money for the dealers wins $9"),
        ("$5 four, $5 nine, $1 yo for the dealers", "5-6", "The player's own bets have no action"),
    ],
)
def test_the_headline_speaks_for_every_bet_of_its_owner(words, roll, headline):
    assert worked(words, roll, 6).headline == headline


def test_odds_alone_say_what_flat_bet_they_need():
    assert "These odds need a flat bet of at least $100" in worked("$500 odds", "3-3", 6).working


def test_a_side_bet_is_told_how_far_it_has_come():
    assert worked("2 fire", "1-6", 9, marked=(4, 5, 6, 8)).headline == "$2 Fire pays $48"


@pytest.mark.parametrize(
    ("words", "point", "reason"),
    [
        ("5 odds", None, "depends on the point"),
        ("10 pass with full odds", None, "depends on the point"),
        ("full odds", 6, "no flat bet"),
        ("$10 come with $20 odds", 6, "once it has a number"),
        ("$10 pass, $10 don't come with full odds", 6, "once it has a number"),
        ("$10 come with $20 odds on the nine", 9, "once it has a number"),
        ("$12 six with $20 odds", 8, "which odds"),
        ("$20 behind the four", 4, "odds or a lay"),
        ("$20 behind the nine, $10 come on the nine", 4, "odds or a lay"),
        ("$10 pass with $500 odds", 6, r"over the \$50 that its flat"),
        ("$500 odds, $10 pass", 6, r"over the \$50 that its flat"),
        ("$10 come on the 9 with $500 odds", 6, r"over the \$40 that its flat"),
        ("$10 pass with 10x odds", 6, r"over the \$50 that its flat"),
        ("$10 don't pass, $20 pass odds", 6, "no flat bet"),
        ("$10 come", None, "must be a point"),
        ("$3000 six and $3000 six", 5, "maximum"),
        ("$8 horn high twelve", 5, r"\$5 units"),
        ("$1 piggyback on the six", 5, "to ride on"),
        ("$64 across out of $50", None, r"\$14 short"),
        ("5 pass", 11, "cannot be the point"),
    ],
)
def test_a_table_that_cannot_be_is_refused(words, point, reason):
    with pytest.raises(RefusedError, match=reason):
        worked(words, "3-3", point)
