"""What each bet pays. Every figure was worked out from the rules, apart from the engine."""

import pytest

from tests.craps.hands import figure, left_up
from trainer.craps.dice import ROLLS

DICE = {roll.total: str(roll) for roll in ROLLS if not roll.is_hard or roll.total in (2, 12)}


def each(*rows):
    return pytest.mark.parametrize("row", rows, ids=str)


@each((2, -15, 15), (3, -15, 15), (7, 15, -15), (11, 15, -15), (12, -15, 0), (8, 0, 0))
def test_a_flat_bets_first_roll(row):
    total, do, dont = row
    for before, bet in (("", "pass"), ("roll 4-5; ", "come")):
        assert figure("standard", f"{before}bet 15 {bet}; roll {DICE[total]}") == do
        assert figure("standard", f"{before}bet 15 dont {bet}; roll {DICE[total]}") == dont


@each((9, 15), (7, -15), (11, 0), (2, 0), (12, 0), (6, 0))
def test_only_its_number_or_a_seven_decides_a_flat_bet(row):
    total, net = row
    for before, bet in (("", "pass"), ("roll 2-2; ", "come")):
        rolls = f"roll 3-6; roll {DICE[total]}"
        assert figure("standard", f"{before}bet 15 {bet}; {rolls}") == net
        assert figure("standard", f"{before}bet 15 dont {bet}; {rolls}") == -net


@each((4, 60, 15), (10, 60, 15), (5, 45, 20), (9, 45, 20), (6, 36, 25), (8, 36, 25))
def test_odds_pay_true_and_lay_odds_the_inverse(row):
    number, taken, laid = row
    hit = f"roll {DICE[number]}"
    assert figure("standard", f"bet 10 pass; {hit}; bet 30 pass odds; {hit}") == 10 + taken
    dont = f"bet 10 dont pass; {hit}; bet 30 dont pass odds"
    assert figure("standard", f"{dont}; roll 1-6") == 10 + laid
    assert figure("standard", f"{dont}; {hit}") == -40


@each(
    *[(f"place {n}", 60, n, pay) for n, pay in {4: 108, 5: 84, 6: 70, 8: 70, 9: 84}.items()],
    *[(f"buy {n}", 60, n, pay) for n, pay in {10: 117, 9: 87, 8: 69}.items()],
    *[(f"lay {n}", 60, 7, pay) for n, pay in {10: 30, 5: 40, 6: 50}.items()],
    ("place to lose 10", 55, 7, 25),
    ("place to lose 9", 40, 7, 25),
    ("place to lose 8", 30, 7, 24),
    ("place to lose 8", 30, 8, -30),
    ("place 10", 35, 7, -35),
    ("big 6", 12, 6, 12),
    ("put 9", 15, 9, 15),
)
def test_bets_on_a_number(row):
    name, amount, total, net = row
    assert figure("standard", f"roll 2-2; bet {amount} {name}; roll {DICE[total]}") == net


def test_the_field_on_every_total():
    nets = [figure("standard", f"bet 7 field; roll {DICE[total]}") for total in range(2, 13)]
    assert nets == [14, 7, 7, -7, -7, -7, -7, 7, 7, 7, 21]


@each(("4", "2-2", 21), ("8", "4-4", 27), ("8", "3-5", -3), ("10", "2-5", -3), ("10", "4-4", 0))
def test_a_hardway_loses_the_easy_way_or_to_a_seven(row):
    number, roll, net = row
    assert figure("standard", f"roll 4-5; bet 3 hard {number}; roll {roll}") == net


@each(
    ("aces", {"1-1": 1800}),
    ("any craps", {"1-1": 420, "1-2": 420, "6-6": 420}),
    ("any seven", {"1-6": 240, "2-5": 240, "3-4": 240}),
    ("hop 5-5", {"5-5": 1800}),
    ("hop 6-2", {"2-6": 900}),
    ("horn", {"1-1": 405, "6-6": 405, "1-2": 180, "5-6": 180}),
    ("horn high aces", {"1-1": 684, "6-6": 312, "1-2": 132, "5-6": 132}),
    ("horn high ace-deuce", {"1-1": 312, "6-6": 312, "1-2": 324, "5-6": 132}),
    ("world", {"1-1": 312, "6-6": 312, "1-2": 132, "5-6": 132, "1-6": 0, "2-5": 0, "3-4": 0}),
    ("c&e", {"1-1": 180, "6-6": 180, "1-2": 180, "5-6": 420}),
    ("hi-lo", {"1-1": 870, "6-6": 870}),
    ("hi-lo-yo", {"1-1": 560, "6-6": 560, "5-6": 260}),
    ("three-way craps", {"1-1": 560, "6-6": 560, "1-2": 260}),
    ("hop sevens", {"1-6": 260, "2-5": 260, "3-4": 260}),
)
def test_a_sixty_dollar_proposition_on_all_36_rolls(row):
    name, winners = row
    for roll in ROLLS:
        low_first = "-".join(sorted(str(roll).split("-")))
        assert figure("standard", f"bet 60 {name}; roll {roll}") == winners.get(low_first, -60)


@each(("standard", 47), ("generous", 53), ({"cheques.smallest": "25¢"}, 47.25))
def test_a_split_bet_is_rounded_once_as_one_figure(row):
    house, net = row  # $1.75 a part
    assert figure(house, "bet 7 horn; roll 6-6") == net


def test_a_flat_bet_and_its_odds_are_two_bets():
    assert figure("generous", "bet 5 pass; roll 2-4; bet 6 pass odds; roll 2-4") == 5 + 8


@each((2, 6 * 24, 132), (12, 6 * 24, 132), (3, 3 * 24, 66), (11, 3 * 24, 66))
def test_crapless_numbers(row):
    number, true, placed = row
    hit = f"roll {DICE[number]}"
    assert figure("crapless", f"bet 12 pass; {hit}; bet 24 pass odds; {hit}") == 12 + true
    assert figure("crapless", f"roll 2-2; bet 24 buy {number}; {hit}") == true - 1
    assert figure("crapless", f"roll 2-2; bet 24 place {number}; {hit}") == placed
    assert left_up("crapless", f"roll 2-2; bet 5 come; {hit}") == {f"come {number}": 5}
    assert figure("standard", f"roll 2-2; bet 24 place {number}") == "refused"


def making(*points):
    return "".join(f"roll {DICE[point]}; " * 2 for point in points)


@each(((4, 5, 6), -3), ((4, 5, 6, 6, 4), -3), ((4, 5, 6, 10), 72), ((4, 5, 6, 9, 10, 5), 747))
def test_fire_counts_different_points_and_pays_at_the_seven_out(row):
    points, net = row
    assert figure("standard", f"bet 3 fire; {making(*points)}roll 4-4; roll 1-6") == net


def test_fire_pays_once_at_the_sixth_point():
    hand = f"bet 3 fire; {making(4, 5, 6, 8, 9)}roll 1-6; roll 5-5; roll 5-5"
    assert figure("standard", hand) == 2997
    assert figure("standard", f"{hand}; roll 2-2; roll 1-6") == 0


def test_small_tall_and_all_each_pay_on_their_last_number():
    hand = "bet 1 small; bet 2 tall; bet 3 all"
    nets = []
    for total in (12, 2, 3, 4, 5, 5, 6, 8, 9, 10, 11):
        hand += f"; roll {DICE[total]}"
        nets.append(figure("standard", hand))
    assert nets == [0] * 6 + [30, 0, 0, 0, 60 + 450]


def test_a_new_bonus_bet_starts_empty():
    hand = "roll 1-1; roll 1-2; roll 1-3; roll 1-4; roll 1-6; bet 1 small; roll 1-5"
    assert figure("standard", hand) == 0
    assert figure("standard", f"{hand}; roll 1-6") == -1
