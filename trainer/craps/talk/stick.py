"""The stick's call of a roll: the result, and then what base is to do about it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import DONT_BETS, LINE_BETS, SPOTS, Kind


class CallPart(StrEnum):
    """All that follows the number, in the usual order. Answers are stored by these values."""

    EASY = "easy"
    HARD = "hard"
    WINNER = "winner"
    CRAPS = "craps"
    OUT = "out"
    MARK_IT = "mark it"
    LINE_AWAY = "line away"
    TAKE_COME = "take the come"
    TAKE_DONTS = "take the don'ts"
    DOWN_BEHIND = "down behind"
    PAY_LINE = "pay the line"
    PAY_DONTS = "pay the don'ts"
    BAR_DONTS = "bar the don'ts"
    NO_FIELD = "no field"
    SINGLE_FIELD = "single the field"
    DOUBLE_FIELD = "double the field"
    TRIPLE_FIELD = "triple the field"
    PAY_COME = "good in the come"
    DONTS_AND_COMES = "don'ts and comes"
    WORKING_BETS = "working bets have action"
    SAVE_ODDS = "save the odds"
    PAY_BEHIND = "pay behind"


RESULTS = (
    CallPart.EASY,
    CallPart.HARD,
    CallPart.WINNER,
    CallPart.CRAPS,
    CallPart.OUT,
    CallPart.MARK_IT,
)
FIELD_PARTS = (
    CallPart.NO_FIELD,
    CallPart.SINGLE_FIELD,
    CallPart.DOUBLE_FIELD,
    CallPart.TRIPLE_FIELD,
)

_WORDS = "two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = dict(enumerate(_WORDS.split(), 2)) | {11: "yo eleven"}

_WIN, _LOSE, _PUSH, _MOVE = Outcome.WIN, Outcome.LOSE, Outcome.PUSH, Outcome.MOVE
_LINE = {_WIN: CallPart.PAY_LINE, _LOSE: CallPart.LINE_AWAY}
_DONTS = {_WIN: CallPart.PAY_DONTS, _LOSE: CallPart.TAKE_DONTS, _PUSH: CallPart.BAR_DONTS}
_COME = {_WIN: CallPart.PAY_COME, _LOSE: CallPart.TAKE_COME, _MOVE: CallPart.DONTS_AND_COMES}
_BEHIND = {_WIN: CallPart.PAY_BEHIND, _LOSE: CallPart.DOWN_BEHIND}
_FIELD_BY_MULTIPLE = dict(enumerate(FIELD_PARTS))

_LINE_ORDER = ((CallPart.TAKE_DONTS, CallPart.PAY_LINE), (CallPart.LINE_AWAY, CallPart.PAY_DONTS))
_COME_ORDER = ((CallPart.TAKE_DONTS, CallPart.PAY_COME), (CallPart.TAKE_COME, CallPart.PAY_DONTS))


@dataclass(frozen=True)
class StickCall:
    total: int
    required: tuple[CallPart, ...]
    extra: tuple[CallPart, ...]  # true, though no bet that is up calls for them
    in_order: tuple[tuple[CallPart, CallPart], ...]  # losers, and the winners that come after them

    def __str__(self) -> str:
        return in_words((str(self.total), *self.required))


def call_for(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand) -> StickCall:
    """Work out the stick's call of a roll, with these bets up.

    >>> from trainer.craps.house.finding import shipped_house
    >>> up = [Bet("pass", 500), Bet("dont pass", 500), Bet("field", 500)]
    >>> print(call_for(shipped_house("standard"), up, Roll(1, 2), Hand()))
    Three, craps. Line away, pay the don'ts, single the field.
    """
    decides_line = decide(house, SPOTS["pass"], roll, hand).outcome is not Outcome.NO_ACTION
    required, true = set(_result(house, roll, hand)), set[CallPart]()
    for bet in bets:
        settled = settle(house, bet, roll, hand)
        true.update(_also_said(settled))
        if part := _instruction(settled, roll, hand, decides_line):
            (true if _goes_unsaid(part, roll, hand) else required).add(part)
    for bet in _full_layout(house, roll, hand):
        if part := _instruction(settle(house, bet, roll, hand), roll, hand, decides_line):
            true.add(part)
    if roll.total in (2, 3, 12):
        true.add(CallPart.CRAPS)
    if not hand.point:
        true.add(CallPart.WORKING_BETS)
    order = _LINE_ORDER if decides_line else _COME_ORDER
    return StickCall(roll.total, _as_called(required), _as_called(true - required), order)


def full_call(house: House, bets: Sequence[Bet], roll: Roll, hand: Hand) -> str:
    """Word the call at a table that has line and field bets besides these."""
    usual = [Bet(name, DOLLAR) for name in ("pass", "dont pass", "field") if name in offered(house)]
    return str(call_for(house, [*usual, *bets], roll, hand))


def in_words(said: Sequence[str]) -> str:
    """Put a number and parts into sentences, in the order given.

    >>> in_words(["6", "easy", "mark it", "no field"])
    'Six, easy, mark it. No field.'
    """
    words = [NUMBER_WORDS[int(each)] if each.isdigit() else str(each) for each in said]
    cut = next((at for at, each in enumerate(said) if is_instruction(each)), len(said))
    halves = (", ".join(half) for half in (words[:cut], words[cut:]) if half)
    return " ".join(f"{half[0].upper()}{half[1:]}." for half in halves)


def is_instruction(part: str) -> bool:
    return not part.isdigit() and part not in RESULTS


def _result(house: House, roll: Roll, hand: Hand) -> Iterator[CallPart]:
    if roll.total in (4, 6, 8, 10):
        yield CallPart.HARD if roll.is_hard else CallPart.EASY
    if decide(house, SPOTS["pass"], roll, hand).outcome is _WIN:
        yield CallPart.WINNER
    if roll.total in (2, 3, 12) and roll.total not in house.points:
        yield CallPart.CRAPS
    if hand.is_seven_out(roll):
        yield CallPart.OUT
    if not hand.point and roll.total in house.points:
        yield CallPart.MARK_IT


def _instruction(
    settled: Settlement, roll: Roll, hand: Hand, decides_line: bool
) -> CallPart | None:
    """Find what the stick tells base about one bet."""
    bet, outcome = settled.bet, settled.outcome
    come_out_seven = roll.total == 7 and not hand.point
    match bet.kind, bet.spot.number:
        case Kind.PASS, _:
            return _LINE.get(outcome)
        case Kind.DONT_PASS, _:
            return _DONTS.get(outcome)
        case Kind.FIELD, _:
            multiple = settled.payout.price.ratio if settled.payout else 0
            return _FIELD_BY_MULTIPLE.get(int(multiple)) if multiple == int(multiple) else None
        case Kind.COME, None:
            return _COME.get(outcome)
        case Kind.DONT_COME, None if outcome is _MOVE:
            return CallPart.DONTS_AND_COMES
        case Kind.DONT_COME, None:  # "the don'ts" are the don't pass, if the roll decides it
            return None if decides_line else _DONTS.get(outcome)
        case Kind.DONT_COME | Kind.LAY, _:
            return _BEHIND.get(outcome)
        case Kind.COME_ODDS, _ if outcome is Outcome.RETURN and not hand.point:
            return CallPart.SAVE_ODDS
        case Kind.PLACE | Kind.BUY | Kind.HARDWAY | Kind.COME_ODDS, _ if come_out_seven:
            return CallPart.WORKING_BETS if outcome is _LOSE else None
    return None


def _also_said(settled: Settlement) -> Iterable[CallPart]:
    """List the words that are true of a come or don't come bet, wherever it stands."""
    kind = settled.bet.kind
    words = _COME if kind is Kind.COME else _DONTS if kind in DONT_BETS - LINE_BETS else {}
    return [words[settled.outcome]] if settled.outcome in words else []


def _goes_unsaid(part: CallPart, roll: Roll, hand: Hand) -> bool:
    """Tell whether the usual call leaves this part out, though a bet is up for it."""
    ends_the_point = hand.point is not None and roll.total in (hand.point, 7)
    if part is CallPart.DOWN_BEHIND:
        return ends_the_point or not hand.point
    if part is CallPart.SAVE_ODDS:
        return roll.total != 7
    return part in FIELD_PARTS and ends_the_point


def _full_layout(house: House, roll: Roll, hand: Hand) -> Iterator[Bet]:
    """Make a bet of each sort that could be up, to find all that may truly be said."""
    number = roll.total if roll.total in house.points else house.points[0]
    names = ["pass", "dont pass", "field", f"dont come {number}", f"come odds {number}"]
    names += ["come", "dont come"] if hand.point else []
    return (Bet(name, DOLLAR) for name in names)


def _as_called(parts: set[CallPart]) -> tuple[CallPart, ...]:
    return tuple(part for part in CallPart if part in parts)
