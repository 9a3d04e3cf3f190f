"""Amounts, prices, names and steps as people type them. Anything else is a PlainError."""

import json
import re
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.craps.dice import read_roll
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.money import dollars, read_amount
from trainer.craps.price import read_price
from trainer.craps.replay import replay
from trainer.craps.spots import SPOTS
from trainer.craps.talk.names import read_bet, read_spot
from trainer.errors import PlainError, UnreadableError

# The pad's reader is held to the same table, in tests/pad/amounts.test.js.
TYPED = json.loads(Path(__file__).with_name("typed_amounts.json").read_text(encoding="utf-8"))

seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(("text", "cents"), TYPED["amounts"].items())
def test_amounts_as_typed(text, cents):
    assert read_amount(text) == cents


@pytest.mark.parametrize(("text", "hint"), [*TYPED["hints"].items(), ("9" * 5000, "too long")])
def test_an_unclear_or_absurd_amount_is_not_guessed(text, hint):
    with pytest.raises(UnreadableError, match=re.escape(hint)):
        read_amount(text)


@pytest.mark.parametrize(
    ("ratio", "texts"),
    [
        (30, ["30 to 1", "30:1", "30-1", "31 FOR 1", "30/1", "30to1", "30-to-1", "pays 30 to one"]),
        (Fraction(15, 2), ["7½ to 1", "7.5 to 1", "7,5:1", "7 1/2 to 1", "7-1/2 to 1", "15 to 2"]),
        (999, ["1,000 for 1", "1000 for 1", "999 – 1"]),
        (1, ["even money", "2 for 1"]),
    ],
)
def test_prices_as_typed(ratio, texts):
    assert [read_price(text).ratio for text in texts] == [ratio] * len(texts)


@pytest.mark.parametrize("text", ["30", "1 for 1", "0 to 1", "5 to 0", "-5 to 1", "1.000 to 1"])
def test_what_is_not_a_price(text):
    with pytest.raises(UnreadableError):
        read_price(text)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("$25 Don’t Pass", "dont pass"),
        ("25 whirl", "world"),
        ("25 BOXCARS", "twelve"),
        ("25 horn high 12", "horn high twelve"),
        ("25 horn hi ace deuce", "horn high ace-deuce"),
        ("25 C and E", "c&e"),
        ("25 high-low", "hi-lo"),
        ("25 3 way craps", "three-way craps"),
        ("25 5-2 on the hop", "hop 2-5"),
        ("25 hop 2-1", "ace-deuce"),
        ("25 dollars on the hard eight", "hard 8"),
        ("25 no four", "lay 4"),
        ("25 lay against the four", "lay 4"),
        ("25 DC odds on the six", "dont come odds 6"),
        ("25 across the board", "across"),
        ("25 place6", "place 6"),
        ("25 yo-leven", "yo"),
        ("25 sevens hopping", "hop sevens"),
        ("buy the 4 for $25", "buy 4"),
    ],
)
def test_bets_as_said_at_a_table(said, name):
    assert (read_bet(said).name, read_bet(said).amount) == (name, 2500)


def test_every_name_of_a_spot_reads_as_that_spot():
    for spot in SPOTS.values():
        for name in (spot.name, spot.label, *spot.also):
            assert read_spot(name) is spot
            assert read_bet(f"5 {name}").spot is read_bet(f"{name} $5").spot is spot


@pytest.mark.parametrize("name", ["come", "pass odds", "lay 4", "put 6", "aces"])
def test_a_plain_bet_may_end_on_its_stake(name):
    assert (read_bet(f"{name} 12").name, read_bet(f"{name} 5").amount) == (name, 500)


def test_a_flat_bet_with_its_odds_is_asked_for_one_at_a_time():
    with pytest.raises(UnreadableError, match="one at a time"):
        read_bet("$10 pass with $50 odds")


def test_a_misspelt_bet_gets_the_nearest_name():
    with pytest.raises(UnreadableError, match="Did you mean “field”"):
        read_spot("feild")


@seeded
@given(st.integers(-(10**11), 10**11))
def test_an_amount_reads_back_as_it_is_written(cents):
    assert read_amount(dollars(cents)) == cents


PIECES = [*"0179 .,$-−/:½'²٣\n", " to ", " for ", "1/2", "000", "hop ", "place ", "odds", "horn"]


@pytest.mark.parametrize("read", [read_amount, read_price, read_bet, read_spot, read_roll])
@seeded
@given(text=st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_read_or_plainly_refused(read, text):
    with suppress(PlainError):
        assert read(text) is not None


name = st.sampled_from(list(SPOTS))
face = st.integers(1, 6)
step = st.one_of(
    st.builds("bet {} {}".format, st.sampled_from([-1, 0, 5, 7.5, 22, 32, 60, 10**6]), name),
    st.builds("roll {}-{}".format, face, face),
    st.builds("{} {}".format, st.sampled_from(["down", "off", "on"]), name),
)


@seeded
@given(st.sampled_from(SHIPPED), st.lists(step, max_size=30), st.text(max_size=12))
def test_every_well_formed_step_has_a_result_and_any_other_a_plain_error(house, steps, noise):
    assert len(list(replay(shipped_house(house), steps))) == len(steps)
    with pytest.raises(UnreadableError):
        list(replay(shipped_house(house), [*steps, f"?{noise}"]))
