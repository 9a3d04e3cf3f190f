"""The keys' proof: every key that is shown does true sums, and ends on the engine's figure."""

from functools import cache

import pytest

from drills.coaching.keys import key_for
from drills.coaching.shortcuts import DealersKey, bet_vig_key
from drills.situation import Situation
from tests.drills.dealt import EDITED, HOUSES, sample
from tests.drills.sums import result_of
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import decide
from trainer.craps.dice import ROLLS, read_roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import SHIPPED
from trainer.craps.house.offers import offered, vig_due
from trainer.craps.house.values import VigDue
from trainer.craps.spots import LINE_BETS, SPOTS, Kind
from trainer.craps.talk.names import read_bet
from trainer.craps.vig import charge_on

EVERY_DOLLAR = range(100, 100_001, 100)


def hands_for(house, spot):
    if spot.kind is Kind.FIRE:
        return [Hand(4, frozenset((5, 6, 8, 9, 10)[:made])) for made in (4, 5)]
    if spot.kind is Kind.BONUS:
        return [Hand(4, rolled_since_seven=frozenset(spot.numbers[1:]))]
    return [Hand(point) for point in (house.points if spot.kind in LINE_BETS else (4,))]


@cache
def ways_to_win(house_names):
    """One bet and roll for each set of rules that a pay can follow, as the 6 stands for the 8."""
    ways = {}
    for house in (HOUSES[name] for name in house_names):
        for spot in (SPOTS[n] for n in offered(house) if SPOTS[n].kind is not Kind.SPREAD):
            on_the_win = vig_due(house, spot) is VigDue.ON_THE_WIN
            vig = on_the_win and (spot.kind, house.vig.rate, house.vig.rounding, house.vig.minimum)
            cheques = house.cheques
            uneven = cheques.uneven_place_pays if spot.kind is Kind.PLACE else cheques.uneven_pays
            for hand, roll in ((hand, roll) for hand in hands_for(house, spot) for roll in ROLLS):
                if price := (won := decide(house, spot, roll, hand)).price:
                    rounds = bool(spot.parts) or price.ratio.denominator > 1
                    rules = (price.spoken, won.winning_share, vig, rounds and uneven)
                    ways.setdefault((*rules, cheques.smallest), (house, spot, roll, hand))
    return list(ways.values())


def prove(house, spot, roll, hand, amounts):
    for amount in amounts:
        situation = Situation(house, (Bet(spot.name, amount, Call.ON),), roll, hand)
        if situation.net > 0:
            key = key_for(situation)
            assert result_of(key, house.cheques.smallest) == situation.net, (house.name, key)


def test_every_winner_of_every_shipped_house_has_a_true_key_up_to_1000_dollars():
    for way in ways_to_win(SHIPPED):
        prove(*way, EVERY_DOLLAR)


def test_winners_of_edited_houses_have_true_keys():
    for house, *way in ways_to_win(tuple(EDITED)):
        prove(house, *way, range(house.cheques.smallest, 100_001, 131 * house.cheques.smallest))


@pytest.mark.parametrize("name", ["standard", "generous", "quarters"])
def test_the_vig_key_is_true_up_to_1000_dollars(name):
    house = HOUSES[name]
    for bet in (Bet("buy 4", amount) for amount in EVERY_DOLLAR):
        key = str(bet_vig_key(house, bet, 2 * bet.amount))
        assert result_of(key, house.cheques.smallest) == charge_on(house, bet).vig


@pytest.mark.parametrize("name", HOUSES)
def test_every_dealt_question_has_a_key_and_a_figures_key_ends_on_it(name):
    for question in sample(name):
        assert question.key
        if isinstance(question.answer, int):
            assert result_of(question.key, HOUSES[name].cheques.smallest) == abs(question.answer)


@pytest.mark.parametrize(
    ("house", "bets", "roll", "key"),
    [
        ("standard", "24 horn", "6-6", "7 × 24 is 168, less a quarter of 24: 162."),
        ("standard", "24 horn", "5-6", "3 × the whole 24: 72."),
        ("thirty-for-one", "24 horn", "6-6", "6 × 24 is 144, and half of 24: 156."),
        ("thirty-for-one", "24 horn", "5-6", "3 × 24 is 72, less a quarter of 24: 66."),
        ("standard", "15 horn high aces", "1-1", "pays 57. 3 × 57: 171."),
        ("standard", "15 world", "1-2", "pays 11. 3 × 11: 33."),
        ("standard", "10 c&e", "5-6", "7 × the whole 10: 70."),
        ("standard", "3 any craps, 2 yo", "5-6", "16 × 2 is 32, less all 5 that was bet: 27."),
        ("standard", "8 hi-lo", "1-1", "15 × 8 is 120, less half of 8: 116."),
        ("standard", "9 three-way craps", "6-6", "9 × 9 is 81, and a third of 9: 84."),
        ("standard", "7 hard 6", "3-3", "10 × 7 is 70, less 7: 63."),
        ("standard", "10 pass, 40 pass odds", "1-4", "7 × 10: 70."),
        ("standard", "69 dont pass odds", "3-4", "Or as 60 + 9, which pay 40 + 6: 46."),
        ("standard", "42 place 6", "1-5", "42 and a sixth of it again (7): 49."),
        ("standard", "45 place 9", "4-5", "45, and 2 for each 5 in it (18): 63."),
        ("standard", "35 place 4", "1-3", "Double 35 is 70, less a tenth of that: 63."),
        ("standard", "50 buy 4", "1-3", "each full 20 of the 50 bet: 2. 100 less 2: 98."),
    ],
)
def test_the_keys_that_dealers_use(house, bets, roll, key):
    bets = tuple(map(read_bet, bets.split(", ")))
    assert key_for(Situation(HOUSES[house], bets, read_roll(roll), Hand(5))).endswith(key)


def test_a_key_that_misses_the_engines_figure_is_not_shown():
    assert DealersKey("7 × 24", 16800).checked(16200) == ""


@pytest.mark.parametrize(
    "key",
    [
        "7 × 24 is 160, less a quarter of 24: 154.",
        "Double 20: 40. Round down: 39.",
        "Pay it as 24 and 1. 24 and a sixth of it again (4): 28. Together: 29.",
        "Treble 5: 15.",
    ],
)
def test_the_proof_catches_a_false_sum(key):
    with pytest.raises(AssertionError):
        result_of(key, 100)
