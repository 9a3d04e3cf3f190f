"""Booking, limits, calls, coming down, and what is left on the layout."""

import pytest

from tests.craps.hands import figure, last_step, left_up
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.house.finding import shipped_house
from trainer.craps.table import Table

COME_ON_NINE = "roll 2-2; bet 10 come; roll 4-5; bet 20 come odds 9"


@pytest.mark.parametrize(
    ("before", "name", "least", "most"),
    [
        ("", "pass", 5, 5000),
        ("", "field", 5, 5000),
        ("", "lay 6", 5, 5000),
        ("", "hard 4", 1, 500),
        ("", "hop 1-4", 1, 500),
        ("", "fire", 1, 500),
        ("", "c&e", 2, 500),
        ("", "hop sevens", 3, 500),
        ("", "horn", 4, 500),
        ("", "horn high yo", 5, 500),
        ("bet 15 pass; roll 5-5; ", "pass odds", 1, 45),
        ("bet 15 pass; roll 4-5; ", "pass odds", 1, 60),
        ("bet 5000 pass; roll 4-4; ", "pass odds", 1, 25_000),
        ("bet 15 dont pass; roll 5-5; ", "dont pass odds", 1, 90),
        ("bet 15 dont pass; roll 4-4; ", "dont pass odds", 1, 90),
        ("bet 5 put 9; ", "come odds 9", 1, 20),
        ("roll 2-2; bet 5 come; roll 4-5; bet 10 put 9; ", "come odds 9", 1, 60),
    ],
)
def test_limits(before, name, least, most):
    for amount in (least, most):
        assert figure("standard", f"{before}bet {amount} {name}") == 0
    for amount in (least - 1, most + 1):
        assert figure("standard", f"{before}bet {amount} {name}") == "refused"


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("bet 5.50 pass", "smallest cheque"),
        ("bet -5 pass", "more than nothing"),
        ("bet 300 yo; bet 201 hop 5-6", r"\$500 maximum"),
        ("roll 2-2; bet 5 dont pass", "only on the come-out"),
        ("bet 5 dont pass; roll 2-2; bet 5 dont pass", "only on the come-out"),
        ("bet 5 dont come", "must be a point"),
        ("bet 5 pass; bet 5 pass odds", "must be a point"),
        ("roll 2-2; bet 5 pass odds", "no flat bet"),
        ("roll 2-2; bet 5 come; bet 5 come odds 6", "no flat bet"),
        ("roll 2-2; bet 5 come 6", "only by a roll"),
        ("bet 5 hard 5", "No house takes"),
        ("bet 5 place 7", "No house takes"),
        ("roll 2-2; bet 1 fire", "first point"),
        ("roll 2-2; roll 2-2; bet 1 fire", "first point"),
        ("roll 5-6; bet 1 small", "just after a 7"),
        ("bet 5 pass; roll 2-2; down pass", "must stay"),
        ("roll 2-2; bet 5 come; roll 3-3; down come", "must stay"),
        ("bet 5 put 6; down put 6", "must stay"),
        ("bet 1 fire; roll 2-2; down fire", "has begun"),
        ("bet 1 tall; roll 1-1; down tall", "has begun"),
        ("down field", "no field bet up"),
        ("bet 5 big 6; off big 6", "can be called"),
        ("bet 5 dont pass; off dont pass", "can be called"),
        ("bet 25 inside", r"\$22 units"),
        ("roll 2-3; bet 22 inside", r"\$17 units"),
    ],
)
def test_a_refusal_gives_its_reason(hand, reason):
    with pytest.raises(ValueError, match=reason):
        raise last_step("standard", hand)


@pytest.mark.parametrize(
    ("hand", "cost"),
    [
        ("bet 5 field; bet 1 field", 1),
        ("roll 5-6; roll 1-6; bet 1 fire", 1),
        ("roll 2-2; roll 2-2; roll 1-6; bet 1 all", 1),
        ("roll 2-2; roll 1-6; bet 1 fire", 1),
        ("bet 1 all; down all", -1),
        ("bet 5 pass; down pass", -5),
        ("roll 2-2; bet 5 come; down come", -5),
        ("bet 5 dont pass; roll 2-2; bet 20 dont pass odds; down dont pass", -25),
        ("roll 2-2; bet 5 dc; roll 3-3; bet 6 dont come odds 6; down dont come 6", -11),
        (f"{COME_ON_NINE}; down come odds 9", -20),
        ("bet 44 inside; down inside", -44),
    ],
)
def test_what_changes_hands_on_booking_and_coming_down(hand, cost):
    assert figure("standard", hand, "cost") == cost


@pytest.mark.parametrize(
    ("house", "hand", "vigs"),
    [
        ("bar-two", "bet 39 buy 4; bet 1 buy 4; down buy 4", [1, 1, -2]),
        ("bar-two", "bet 39 buy 4; on buy 4; roll 1-6", [1, 0, 0]),
        ("standard", "bet 10 lay 4; bet 69 lay 4; bet 1 lay 4", [1, 0, 1]),  # wins 5, 39, 40
        ("thirty-for-one", "bet 30 buy 4; bet 30 buy 10; down buy 4; down buy 10", [1, 2, -2, -1]),
        ("thirty-for-one", "bet 30 buy 5; bet 30 buy 9; bet 60 lay 4; bet 60 lay 10", [1] * 4),
        ("generous", "bet 59 lay 4; roll 1-6", [0, 2]),  # wins 29.50, paid as 30
        ("standard", "bet 45 buy 9; on buy 9; roll 4-5; roll 4-5; down buy 9", [0, 0, 2, 2, 0]),
    ],
)
def test_vig_follows_the_total_that_is_up(house, hand, vigs):
    steps = hand.split("; ")
    assert [figure(house, "; ".join(steps[: n + 1]), "vig") for n in range(len(steps))] == vigs


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("bet 5 horn; bet 5 field; roll 1-1", {"horn": 5, "field": 5}),
        ("bet 5 world; roll 1-6", {"world": 5}),
        ("bet 5 pass; bet 5 dont pass; roll 6-6", {"dont pass": 5}),
        ("roll 2-2; bet 5 dont come; roll 6-6", {"dont come": 5}),
        ("roll 2-2; bet 20 buy 6; bet 1 hard 6; bet 5 put 6; roll 3-3", {"buy 6": 20, "hard 6": 1}),
        ("bet 40 lay 4; bet 11 place to lose 4; roll 1-6", {"place to lose 4": 11}),
        (f"{COME_ON_NINE}; bet 15 come; roll 4-5", {"come 9": 15}),
        (f"{COME_ON_NINE}; roll 2-2; roll 4-5", {}),
        ("roll 4-4; bet 32 inside", {"place 5": 10, "place 6": 12, "place 9": 10}),
        ("roll 2-2; bet 15 outside", {"place 5": 5, "place 9": 5, "place 10": 5}),
    ],
)
def test_what_stays_up(hand, left):
    assert left_up("standard", hand) == left


@pytest.mark.parametrize(
    ("hand", "net"),
    [
        (f"{COME_ON_NINE}; roll 2-2; roll 4-5", 10),
        (f"{COME_ON_NINE}; roll 2-2; on come odds 9; roll 4-5", 40),
        (f"{COME_ON_NINE}; off come odds 9; roll 1-6", -10),
        ("bet 5 put 9; bet 10 come odds 9; roll 1-6", -5),
        ("bet 6 place 6; off place 6; roll 2-2; roll 2-2; roll 4-5; roll 3-3", 0),
        ("roll 2-2; bet 6 place 6; off place 6; bet 6 place 6; roll 3-3", 0),
        ("roll 2-2; bet 6 place 6; off place 6; on place 6; roll 3-3", 7),
        ("bet 6 place 6; on place 6; roll 3-3; roll 3-3; roll 1-6", -6),
        ("bet 6 place 6; on place 6; down place 6; bet 6 place 6; roll 1-6", 0),
        ("bet 32 across; on across; roll 1-6", -32),
        ("roll 2-2; bet 5 hard 6; off hard 6; roll 1-5", 0),
    ],
)
def test_a_call_stands_until_the_next_call(hand, net):
    assert figure("standard", hand) == net


def test_the_dice_pass_left_only_on_a_seven_out():
    table, shooters = Table(shipped_house("standard"), seats=2), []
    for first, second in [(1, 6), (1, 1), (2, 2), (2, 2), (2, 3), (1, 6), (1, 6), (3, 3), (3, 4)]:
        table = table.roll(Roll(first, second)).table
        shooters.append(table.shooter)
    assert shooters == [0, 0, 0, 0, 0, 1, 1, 1, 0]


def test_one_players_bets_count_for_nothing_towards_anothers():
    table = Table(shipped_house("thirty-for-one"), seats=2).book(Bet("buy 4", 3000)).table
    assert table.book(Bet("buy 10", 3000, seat=1)).vig == 100
    with pytest.raises(ValueError, match="no flat bet"):
        table.book(Bet("put 6", 500)).table.book(Bet("come odds 6", 500, seat=1))
