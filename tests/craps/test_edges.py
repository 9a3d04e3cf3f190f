"""House edges against published figures, and the warnings for bets that have none."""

import re
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from tests.craps.hands import house_of
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import throw
from trainer.craps.edge_warnings import edge_warnings
from trainer.craps.edges import edges
from trainer.craps.hand import Hand
from trainer.craps.house.finding import SHIPPED
from trainer.craps.settle import settle

PUBLISHED = {
    "casinodealerswebsite.com": {"standard": {"pass": "1.41", "dont pass": "1.36"}},
    "John Grochowski, Casino City Times": {
        "standard": {"place 4": "6.67", "place 9": "4.00", "place 6": "1.52"},
        "classic": {"big 6": "9.09"},
    },
    "Mark Pilarski, Casino City Times": {"bar-two": {"hard 4": "11.1", "hard 8": "9.09"}},
    "Alan Krigman, Casino City Times": {
        "classic": {"any seven": "16.7", "any craps": "11.1"},
        "bar-two": {"twelve": "13.9", "yo": "11.1"},
        "standard": {"hop 2-3": "11.1", "hi-lo": "13.9"},
    },
    "lolcraps.com": {
        "bar-two": {
            "buy 4": "4.76",
            "buy 5": "4.76",
            "lay 4": "2.44",
            "lay 9": "3.23",
            "lay 8": "4.00",
        }
    },
    "setthings.com": {"standard": {"buy 10": "1.67"}},
    "thesportsgeek.com": {"classic": {"field": "5.56"}},
    "Parlay Nation": {
        "bar-two": {"field": "2.78", "hop 3-3": "13.89", "horn": "12.50"},
        "standard": {
            "horn high twelve": "12.78",
            "horn high yo": "12.22",
            "world": "13.33",
            "c&e": "11.11",
        },
    },
    "tunicatravel.com": {"standard": {"fire": "21"}},
    "Wizard of Odds": {"standard": {"small": "18.30", "all": "20.61"}},
    "crapsfest.com": {"crapless": {"pass": "5.382"}},
}
CRAPLESS_WITH_FIRE = {"line.crapless": True, "line.barred": "none", "limits.odds": "2x"}


@pytest.mark.parametrize("source", PUBLISHED)
def test_published_edges_are_met_at_their_printed_precision(source):
    for house, figures in PUBLISHED[source].items():
        for bet, printed in figures.items():
            places = -Decimal(printed).as_tuple().exponent
            assert round(edges(house_of(house))[bet] * 100, places) == Fraction(printed), bet


@pytest.mark.parametrize(
    ("house", "bet", "edge"),
    [
        ("standard", "come", "7/495"),
        ("bar-two", "dont come", "3/220"),
        ("standard", "put 6", "1/11"),  # wins 5 times in 11
        ("standard", "place to lose 4", "1/33"),  # 1/3 − 2/3 × 5/11
        ("standard", "inside", "16/605"),  # ($10 × 1/25 + $12 × 1/66) / $22
        ("generous", "lay 4", "1/60"),  # 2/3 × 5% × 1/2
        ("generous", "place 6", "1/66"),  # before any rounding up
        ("generous", "hard 6", "1/22"),
        ("crapless", "place 2", "1/14"),
        ({"vig.rate": "4.37%", "vig.minimum": "$1,000,000"}, "buy 4", "437/30000"),
        ({"place.pays.6/8": "113 to 97"}, "place 8", "17/1067"),
        ({"propositions.yo": "18 to 1"}, "yo", "-1/18"),
    ],
)
def test_edges_worked_out_on_paper(house, bet, edge):
    assert edges(house_of(house))[bet] == Fraction(edge)


@pytest.mark.parametrize("house", SHIPPED)
def test_odds_and_only_odds_are_fair(house):
    fair = {name for name, edge in edges(house_of(house)).items() if edge <= 0}
    slips = {"any craps", "any seven"} if house == "classic-as-printed" else set()
    assert fair == {name for name in edges(house_of(house)) if "odds" in name} | slips
    assert len(edge_warnings(house_of(house))) == len(slips)


def test_fire_on_a_crapless_table_matches_play():
    """No figure is published. At even money on every rung, the edge gives the chance to win."""
    rungs = {f"side_bets.fire_{count}_points": "even" for count in ("four", "five", "six")}
    house, random, hand, wins = house_of(CRAPLESS_WITH_FIRE | rungs), Random(1), Hand(), []
    while len(wins) < 8000:
        roll = throw(random)
        if hand.is_seven_out(roll):
            wins.append(settle(house, Bet("fire", 100), roll, hand).outcome is Outcome.WIN)
        hand = hand.after(roll, house.points)
    expected = len(wins) * (1 - edges(house)["fire"]) / 2
    assert abs(sum(wins) - expected) < 3 * expected**0.5


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"propositions.any_craps": "8 to 1"}, "no edge on any craps. .* was “8 for 1” meant"),
        ({"hardways.six_and_eight": "10 to 1"}, "hard 6 and hard 8. .* was “10 for 1” meant"),
        ({"propositions.aces": "300 to 1"}, "736.11% edge on aces and .* was “30 to 1” meant"),
        ({"propositions.easy_hop": "17 to 1"}, "hop 3-1 and 13 more. .* “17 for 1”"),
        ({"place.to_lose.4/10": "11 to 5"}, "was “5 to 11” meant"),
        ({"place.pays.6/8": "7 to 5"}, "place 6 and .* was “7 to 6” meant"),
        ({"field.two": "3 to 1"}, "no edge on field. field.two"),
        ({"side_bets.fire_five_points": "2490 to 1"}, "Fire. .* “249 to 1”"),
        ({"vig.rate": "0%"}, "vig.rate is 0%"),
        ({"field.two": "9 to 1", "field.twelve": "9 to 1"}, "Check field.two and field.twelve"),
    ],
)
def test_one_slip_draws_one_warning_that_names_it(settings, says):
    [warning] = edge_warnings(house_of(settings))
    assert re.search(says, str(warning))
