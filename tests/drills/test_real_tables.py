"""The drills deal what tables really see, and keep players' oddities for the awkward tier."""

import pytest

from tests.drills.dealt import HOUSES, deal
from trainer.quiz.choices import LOSES


def bets(drill, **how):
    return [question.scene.bets[-1] for question in deal(drill, count=60, **how)]


def test_a_large_4_is_placed_only_where_it_cannot_be_bought():
    assert max(bet.amount for bet in bets("place", numbers=(4, 10))) <= 5000
    assert max(bet.amount for bet in bets("proper-amounts", numbers=(4, 10))) <= 5000
    assert max(bet.amount for bet in bets("place", house=HOUSES["classic"], numbers=(4,))) > 5000


def test_nobody_buys_the_6_or_8():
    assert not {bet.spot.number for bet in bets("buy") + bets("buy-vig")} & {6, 8}


@pytest.mark.parametrize(
    ("drill", "unit"), [("horn-high", 500), ("world", 500), ("three-way", 300)]
)
def test_a_bet_that_no_stick_would_book_is_never_dealt(drill, unit):
    assert {bet.amount % unit for bet in bets(drill, tier=3)} == {0}


@pytest.mark.parametrize(("drill", "numbers", "unit"), [("place", (6,), 600), ("horn", (), 400)])
def test_only_the_awkward_tier_is_improper_and_then_in_reds(drill, numbers, unit):
    def improper(tier):
        return {bet.amount for bet in bets(drill, tier=tier, numbers=numbers) if bet.amount % unit}

    assert not improper(1) | improper(2)
    assert {amount % 500 for amount in improper(3)} == {0}


def test_a_losing_horn_is_rare_and_awkward():
    lost = [each.tier for each in deal("horn", count=240) if each.answer == LOSES]
    assert set(lost) == {3}
    assert len(lost) < 12
