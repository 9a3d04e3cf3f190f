"""The skills that a hand asks, and keeping a table to those that its dealer has been taught."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from drills.game.chores import SET_PUCK, SEVERAL_PROPOSITIONS, TAKE_LOSERS
from drills.situation import ONE_ROLL_BETS, flat_and_odds
from trainer.craps.bet import Bet
from trainer.craps.house.offers import split_family
from trainer.craps.spots import SIDE_BETS, Family, Kind

BOOK_IT, PRESS_TALK = "book-it", "press-talk"
OFF_AND_ON, CALL_THE_ROLL = "off-and-on", "call-the-roll"
WHOSE_BET, MAKE_CHANGE = "whose-bet", "make-change"

RARE_BETS = SIDE_BETS | {Kind.BIG, Kind.PUT, Kind.PLACE_TO_LOSE}

# There is no hand without these, and the first lesson teaches them.
IN_EVERY_HAND = frozenset({"pass", SET_PUCK, TAKE_LOSERS})

_SKILLS = {
    Kind.PASS: "pass",
    Kind.DONT_PASS: "dont-pass",
    Kind.COME: "come",
    Kind.DONT_COME: "dont-come",
    Kind.PUT: "put",
    Kind.PLACE: "place",
    Kind.PLACE_TO_LOSE: "place-to-lose",
    Kind.BUY: "buy",
    Kind.LAY: "lay",
    Kind.BIG: "big-6-8",
    Kind.FIELD: "field",
    Kind.HARDWAY: "hardways",
    Kind.FIRE: "side-bets",
    Kind.BONUS: "side-bets",
}
_WITH_ODDS = _SKILLS | {Kind.PASS: "flat-and-odds", Kind.DONT_PASS: "lay-odds"}
_SPLITS = {
    "horn": "horn",
    "horn high": "horn-high",
    "world": "world",
    "c&e": "c-and-e",
    "hi-lo": "hi-lo",
    "hi-lo-yo": "hi-lo",
    "three-way craps": "three-way",
    "hop sevens": "three-way",
}
_OF_BETS = _SKILLS | {
    Kind.PASS_ODDS: "flat-and-odds",
    Kind.COME_ODDS: "flat-and-odds",
    Kind.DONT_PASS_ODDS: "lay-odds",
    Kind.DONT_COME_ODDS: "lay-odds",
}


@dataclass(frozen=True)
class Taught:
    """The skills that a hand may ask. With none named, it may ask any."""

    skills: Collection[str] = ()
    rare_bets: bool = False  # without this they stay off the table, taught or not

    def __contains__(self, skill: str) -> bool:
        return not self.skills or skill in self.skills or skill in IN_EVERY_HAND

    def covers(self, bets: Sequence[Bet]) -> bool:
        """Tell whether the dealer could pay one player's bets, whatever is rolled."""
        return not self.skills or all(skill in self for skill in _skills_to_pay(bets))


def skill_of_pay(bets: Sequence[Bet]) -> str:
    bet = bets[0]
    if bet.kind not in ONE_ROLL_BETS:
        return (_WITH_ODDS if flat_and_odds(bets) else _SKILLS)[bet.kind]
    if len(bets) > 1:
        return SEVERAL_PROPOSITIONS
    if bet.kind is Kind.SPLIT:
        return _SPLITS[split_family(bet.spot)]
    return "hops" if bet.spot.family is Family.HOP else "propositions"


def _skills_to_pay(bets: Sequence[Bet]) -> Iterator[str]:
    for bet in bets:
        yield _OF_BETS.get(bet.kind) or skill_of_pay([bet])
    if sum(bet.kind in ONE_ROLL_BETS for bet in bets) > 1:
        yield SEVERAL_PROPOSITIONS
    for kind in (Kind.COME, Kind.DONT_COME):
        if sum(bet.kind is kind for bet in bets) > 1:
            yield OFF_AND_ON
