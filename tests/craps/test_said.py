"""Players' words at a table, against the list in said.txt."""

import json
from pathlib import Path

import pytest

from tests.craps.hands import figure, house_of, last_step
from trainer.cli.replay import played
from trainer.craps.calculator import read_bets
from trainer.craps.replay import play
from trainer.errors import RefusedError


def cases():
    for line in Path(__file__).with_name("said.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            house, steps = line[3:].split(": ")
        elif line and not line.startswith("#"):
            words, result = line.split(" => ")
            yield pytest.param(house, steps, words, result, id=words)


def stakes(table):
    return {bet.name: bet.amount // 100 for bet in table.bets}


@pytest.mark.parametrize(("house", "steps", "words", "result"), list(cases()))
def test_what_a_dealer_makes_of_it(house, steps, words, result):
    table = last_step(house, steps).table
    if result.startswith("! "):
        with pytest.raises(RefusedError) as refusal:
            play(table, f"say {words}")
        assert result[2:] in str(refusal.value)
        return
    cost, changes = result.split(":")
    changed = dict(each.strip().rsplit(" ", 1) for each in changes.split(",") if each)
    expected = stakes(table) | {name: int(amount) for name, amount in changed.items()}
    heard = play(table, f"say {words}")
    assert stakes(heard.table) == {name: amount for name, amount in expected.items() if amount}
    assert heard.cost == int(cost) * 100


@pytest.mark.parametrize(
    ("hand", "net"),
    [
        ("bet $12 place 6 on; roll 3-3", 14),
        ("bet 12 on the six, working; roll 3-3", 14),
        ("roll 2-3; bet 12 place 6 off; roll 3-3", 0),
        ("roll 2-3; bet $40 against the four; roll 3-4", 20),
        ("roll 2-3; bet 82 lay 4; roll 3-4", 41),
        ("bet 5 field on; roll 2-2", 5),
        ("say $6 six and $5 nine, both working; roll 3-3", 7),
        ("roll 2-2; say $12 six, $12 eight, $10 five, all off; roll 3-4", 0),
        ("roll 2-2; bet 18 place 8; say I am off this roll; roll 3-4", 0),
        ("roll 2-2; bet 18 place 8; say off for one roll; roll 1-2; roll 4-4", 21),
        ("roll 2-2; bet 6 place 8; say off this roll; say press it; roll 1-2; roll 4-4", 14),
        ("roll 2-2; bet 18 place 8 off; say working this roll; roll 1-2; roll 4-4", 0),
        ("roll 2-2; bet 18 place 8; say off this roll; say I'm off; roll 1-2; roll 4-4", 0),
        ("bet 5 hard 6; say hardways off on the come-out; roll 1-2; roll 3-4", 0),
        ("bet 5 hard 6; say hardways off on the come-out; roll 2-2; roll 3-3", 45),
        ("say $12 six, $12 eight, $10 five all working; roll 3-3", 14),
        ("say 22 inside working on the come-out; roll 3-3", 7),
        ("bet 12 place 6; say turn my six on; roll 3-3", 14),
        ("bet 12 place 6; say turn on my bets; roll 3-3", 14),
        ("bet 5 hard 6; say hardways off on the come-out; roll 3-4", 0),
        ("roll 2-3; bet 12 place 6; bet 5 hard 6; say I'm off; roll 3-4", -5),
        ("roll 2-3; bet 5 hard 6; say $12 six, hardways off; roll 3-4", -12),
        ("roll 2-3; bet 12 place 6; bet 12 place 8; roll 4-4; say turn them off; roll 3-4", 0),
    ],
)
def test_no_word_that_changes_a_bet_is_dropped(hand, net):
    assert figure("standard", hand) == net


@pytest.mark.parametrize(
    ("setting", "reading", "words", "costs"),
    [
        ("full_press", "double", "full press", (42, 36)),
        ("unit", "$25 or $30", "up a unit", (6, 30)),
        ("proposition_press", "add a dollar", "press my hard six", (5, 1)),
        ("proposition_press", "add a dollar", "double my hard six", (5, 5)),
        ("high_low_yo", "each", "$3 high-low-yo", (3, 9)),
        ("odd_horn_high", "round down", "$8 horn high twelve", ("refused", 5)),
        ("odd_split", "round down", "$5 split aces and yo", ("refused", 4)),
        ("lay_amount", "vig included", "$60 no four", (61, 59)),
    ],
)
def test_a_house_settles_a_rival_reading(setting, reading, words, costs):
    hand = f"roll 2-3; bet 36 place 8; bet 5 hard 6; roll 3-5; say {words}"
    assert (figure({}, hand, "cost"), figure({f"talk.{setting}": reading}, hand, "cost")) == costs


def test_a_piggyback_moves_with_its_bet():
    hand = "roll 2-3; say $12 six and a dollar piggyback; say move my six to the eight"
    assert figure("standard", hand, "cost") == 0
    assert figure("standard", f"{hand}; roll 5-3", "toke") == 1


def test_the_calculator_reads_units_and_colors():
    house = house_of("standard")
    asked = read_bets(house, "two units inside and a green on the four", point=6)
    assert list(map(str, asked.bets)) == [
        "$10 place 5",
        "$12 place 8",
        "$10 place 9",
        "$25 place 4",
    ]


def test_replay_gives_what_is_up_the_reading_taken_and_the_toke():
    steps = ["say $6 two-way yo", "say $3 high-low-yo", "say $5 banana", "roll 6-5"]
    two_way, rival, refused, roll = played(json.dumps({"steps": steps}), "standard")["steps"]
    assert two_way == {"cost": 6, "vig": 0, "net": 0, "up": {"yo": 5}}
    assert "read as “the total”; some houses say “each”" in rival["read_as"][0]
    assert "“banana”" in refused["refused"]
    assert (refused["cost"], refused["up"]) == (0, {"yo": 5, "hi-lo-yo": 3})
    assert roll == {"cost": 0, "vig": 0, "net": 75 + 13, "toke": 16}


def test_winnings_are_pressed_in_the_unit_that_the_house_chooses():
    hand = "roll 2-2; bet 60 place 6; roll 2-4; say with all the winnings"
    quarters = {"talk.unit": "$25 or $30"}
    own = quarters | {"talk.winnings_unit": "the house's unit"}
    # $70 covers eleven $6 units, or two of $30.
    assert [figure(house, hand, "cost") for house in ({}, quarters, own)] == [66, 66, 60]
    assert figure(own, hand.replace("with all the winnings", "power press"), "cost") == 90
    assert figure(own, hand.replace("60", "12"), "cost") == "refused"

    steps = json.dumps({"steps": hand.split("; ")})
    usual, high = (played(steps, house)["steps"][-1] for house in ("standard", "high-limit"))
    assert "read_as" not in usual
    assert "$5 or $6" in high["read_as"][0]
