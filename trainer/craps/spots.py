"""Every spot on the layout that takes a bet: one table, for reading names and showing them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations_with_replacement

from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, FACES, Roll, rolls_of


class Kind(StrEnum):
    PASS = "pass"
    DONT_PASS = "dont pass"
    COME = "come"
    DONT_COME = "dont come"
    PUT = "put"
    PASS_ODDS = "pass odds"
    DONT_PASS_ODDS = "dont pass odds"
    COME_ODDS = "come odds"
    DONT_COME_ODDS = "dont come odds"
    PLACE = "place"
    PLACE_TO_LOSE = "place to lose"
    BUY = "buy"
    LAY = "lay"
    BIG = "big"
    SPREAD = "spread"
    FIELD = "field"
    HARDWAY = "hard"
    PROPOSITION = "proposition"
    SPLIT = "split"
    FIRE = "fire"
    BONUS = "bonus"


class Family(StrEnum):
    """Spots that a house offers or prices together."""

    HOP = "hop"
    HORN_HIGH = "horn high"


FLAT_BETS = frozenset({Kind.PASS, Kind.DONT_PASS, Kind.COME, Kind.DONT_COME, Kind.PUT})
ODDS_BETS = frozenset({Kind.PASS_ODDS, Kind.DONT_PASS_ODDS, Kind.COME_ODDS, Kind.DONT_COME_ODDS})
LINE_BETS = frozenset({Kind.PASS, Kind.DONT_PASS, Kind.PASS_ODDS, Kind.DONT_PASS_ODDS})
DONT_BETS = frozenset({Kind.DONT_PASS, Kind.DONT_COME, Kind.DONT_PASS_ODDS, Kind.DONT_COME_ODDS})
SIDE_BETS = frozenset({Kind.FIRE, Kind.BONUS})
CENTER_BETS = frozenset({Kind.HARDWAY, Kind.PROPOSITION, Kind.SPLIT}) | SIDE_BETS
WIN_ON_SEVEN = DONT_BETS | {Kind.LAY, Kind.PLACE_TO_LOSE}
FIELD_NUMBERS = (2, 3, 4, 9, 10, 11, 12)


@dataclass(frozen=True)
class Spot:
    name: str
    kind: Kind
    also: tuple[str, ...] = ()
    number: int | None = None
    rolls: tuple[Roll, ...] = ()  # what a proposition wins on
    parts: tuple[str, ...] = ()  # a split bet's propositions, in equal parts
    numbers: tuple[int, ...] = ()  # what a spread covers, or a bonus bet needs
    family: Family | None = None

    @property
    def label(self) -> str:
        """The name as it is written in a sentence."""
        if self.family is Family.HOP:
            return f"hop {self.rolls[0]}"
        words = self.name.replace("dont", "don't").replace("c&e", "C&E")
        if self.kind in (Kind.COME, Kind.DONT_COME, Kind.COME_ODDS, Kind.DONT_COME_ODDS):
            return words.replace(f" {self.number}", f" on the {self.number}")
        return words.title() if self.kind in SIDE_BETS or self.kind is Kind.BIG else words


def _line() -> Iterator[Spot]:
    yield Spot("pass", Kind.PASS, ("pass line", "line", "front line"))
    yield Spot(
        "dont pass",
        Kind.DONT_PASS,
        ("dont pass line", "do not pass", "dont", "back line", "dont pass bar"),
    )
    yield Spot("pass odds", Kind.PASS_ODDS, ("pass line odds", "line odds", "odds", "take odds"))
    yield Spot(
        "dont pass odds", Kind.DONT_PASS_ODDS, ("dont pass line odds", "dont odds", "lay odds")
    )
    yield Spot("come", Kind.COME)
    yield Spot("dont come", Kind.DONT_COME, ("do not come", "dont come bar"))


def _numbers() -> Iterator[Spot]:
    traveling = (Kind.COME, Kind.DONT_COME, Kind.COME_ODDS, Kind.DONT_COME_ODDS)
    for kind in (*traveling, Kind.PUT, Kind.PLACE, Kind.PLACE_TO_LOSE, Kind.BUY, Kind.LAY):
        for number in CRAPLESS_NUMBERS:
            also = {
                Kind.PLACE: (str(number),) if number in BOX_NUMBERS else (),
                Kind.LAY: (f"no {number}",),
                Kind.COME_ODDS: (f"put odds {number}",),
            }
            yield Spot(f"{kind} {number}", kind, also.get(kind, ()), number)
    yield Spot("inside", Kind.SPREAD, numbers=(5, 6, 8, 9))
    yield Spot("outside", Kind.SPREAD, numbers=(4, 5, 9, 10))
    yield Spot("across", Kind.SPREAD, ("across the board",), numbers=BOX_NUMBERS)
    yield Spot("field", Kind.FIELD)
    for number in (6, 8):
        yield Spot(f"big {number}", Kind.BIG, number=number)
    for number in (4, 6, 8, 10):
        also_hard = (f"hardway {number}", f"hard way {number}")
        yield Spot(f"hard {number}", Kind.HARDWAY, also_hard, number)


_HORN = {
    "aces": (Roll(1, 1), ("2", "snake eyes")),
    "ace-deuce": (Roll(1, 2), ("3", "acey deucey")),
    "yo": (Roll(5, 6), ("11", "yo 11")),
    "twelve": (Roll(6, 6), ("boxcars", "box cars", "midnight")),
}


def _propositions() -> Iterator[Spot]:
    yield Spot("any seven", Kind.PROPOSITION, ("7", "big red", "red"), rolls=rolls_of(7))
    yield Spot("any craps", Kind.PROPOSITION, ("craps", "crap check"), rolls=rolls_of(2, 3, 12))
    for name, (roll, also) in _HORN.items():
        yield Spot(name, Kind.PROPOSITION, (*also, f"hop {roll}"), rolls=rolls_of(roll.total))
    for low, high in combinations_with_replacement(FACES, 2):
        if low + high not in (2, 3, 11, 12):
            rolls = (Roll(low, high),) if low == high else (Roll(low, high), Roll(high, low))
            hard = (f"hop hard {low + high}",) if low == high else ()
            yield Spot(f"hop {low}-{high}", Kind.PROPOSITION, hard, rolls=rolls, family=Family.HOP)


def _split_bets() -> Iterator[Spot]:
    horn = tuple(_HORN)
    yield Spot("horn", Kind.SPLIT, parts=horn)
    for name, (_roll, also) in _HORN.items():
        high = tuple(f"horn high {word}" for word in also)
        parts = (*horn, name)
        yield Spot(f"horn high {name}", Kind.SPLIT, high, parts=parts, family=Family.HORN_HIGH)
    yield Spot("world", Kind.SPLIT, ("whirl",), parts=(*horn, "any seven"))
    yield Spot("c&e", Kind.SPLIT, ("ce", "craps and eleven"), parts=("any craps", "yo"))
    yield Spot("hi-lo", Kind.SPLIT, ("hilo",), parts=("aces", "twelve"))
    yield Spot("hi-lo-yo", Kind.SPLIT, ("hilo yo",), parts=("aces", "twelve", "yo"))
    yield Spot("three-way craps", Kind.SPLIT, parts=("aces", "ace-deuce", "twelve"))
    sevens = ("hop 1-6", "hop 2-5", "hop 3-4")
    yield Spot("hop sevens", Kind.SPLIT, ("hop 7", "hop 7s", "three-way seven"), parts=sevens)


def _side_bets() -> Iterator[Spot]:
    small, tall = (2, 3, 4, 5, 6), (8, 9, 10, 11, 12)
    yield Spot("fire", Kind.FIRE)
    yield Spot("small", Kind.BONUS, ("all small",), numbers=small)
    yield Spot("tall", Kind.BONUS, ("all tall",), numbers=tall)
    yield Spot("all", Kind.BONUS, ("make em all",), numbers=small + tall)


SPOTS = {
    spot.name: spot
    for group in (_line, _numbers, _propositions, _split_bets, _side_bets)
    for spot in group()
}
HOPS = tuple(name for name, spot in SPOTS.items() if spot.family is Family.HOP)
HORN_HIGHS = tuple(name for name, spot in SPOTS.items() if spot.family is Family.HORN_HIGH)
