"""Houses to deal under, and seeded questions from them."""

from functools import cache
from random import Random

from drills.catalogue import CATALOGUE
from trainer.craps.house.file import edited
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.focus import Focus

STANDARD = shipped_house("standard")
NO = "not offered"

# As a school might edit them: each is legal, and far from any house that ships.
_EDITS = {
    "hundred": {
        "limits.minimum": "$100",
        "limits.odds_minimum": "$100",
        "limits.proposition_minimum": "$25",
        "limits.odds": "100x",
        "vig.minimum": "$5",
    },
    "fifteen": {
        "limits.minimum": "$15",
        "limits.proposition_minimum": "$3",
        "limits.odds": "1x",
        "vig.buy": {"4/10": "on the win", "5/9": "up front", "6/8": NO},
        "vig.rounding": "round up",
        "come_out.place": "on",
        "come_out.lay": "off",
        "come_out.dont_come_odds": "off",
    },
    "quarters": {
        "cheques.smallest": "25¢",
        "limits.minimum": "$1",
        "limits.maximum": "$50",
        "limits.proposition_minimum": "25¢",
        "limits.proposition_maximum": "$10",
        "vig.minimum": "25¢",
        "vig.rate": "4%",
    },
    "halves": {
        "cheques.smallest": "50¢",
        "cheques.uneven_place_pays": "even money on the rest",
        "limits.minimum": "$3",
        "propositions.any_seven": "4.5 to 1",
        "place.pays.4/10": "9.5 to 5",
    },
    "free-buy": {"vig.buy": {"4/10": "free", "5/9": "on the win", "6/8": NO}, "vig.lay": "free"},
    "dear-vig": {"limits.minimum": "$1", "vig.lay": "on the win", "vig.minimum": "$5"},
    "bare": {
        "line.barred": "none",
        "line.put": False,
        "place.pays": {"4/10": NO, "5/9": NO, "6/8": "7 to 6"},
        "place.to_lose": NO,
        "place.big_6_and_8": NO,
        "vig.buy": NO,
        "hardways.four_and_ten": NO,
        "propositions.split_bets": "none",
        **{f"propositions.{name}": NO for name in ("aces", "ace_deuce", "twelve", "any_seven")},
        **{f"side_bets.{name}": NO for name in ("fire_four_points", "small", "tall")},
    },
}
EDITED = {name: edited(STANDARD, {"name": name, **edits}) for name, edits in _EDITS.items()}
HOUSES = {name: shipped_house(name) for name in SHIPPED} | EDITED

# The cheque drills, table talk, the new house and a whole roll's work have tests of their own.
TALK = ("book-it", "press-talk", "hop-a-number", "free-splits", "parlays", "two-way")
_ELSEWHERE = ("read-cheques", "colour-up", "make-change", "new-house", "maximum-payoff", *TALK)
DRILLS = {n: drill for n, drill in CATALOGUE.items() if drill.mixes and n not in _ELSEWHERE}


def deal(drill, house=STANDARD, count=30, tier=None, **focus):
    random, tiers = Random(f"{drill}/{house.name}"), [tier] if tier else list(TIERS)
    return [
        CATALOGUE[drill].ask(Deal(house, random, tiers[at % len(tiers)], Focus(**focus)))
        for at in range(count)
    ]


@cache
def sample(house_name, each=9):
    """Questions from every drill that the house offers."""
    house = HOUSES[house_name]
    offered = (name for name, drill in DRILLS.items() if drill.offered(house))
    return [question for name in offered for question in deal(name, house, each)]
