"""The log of what a dealer did on one roll, which is that roll's answer."""

import json
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from trainer.craps.bet import SEATS_AN_END, Call
from trainer.craps.dice import CRAPLESS_NUMBERS
from trainer.craps.money import LARGEST_AMOUNT, Cents
from trainer.craps.spots import SPOTS
from trainer.errors import UnreadableError

MOST_ACTIONS = 400
LONGEST_LOG = 32_000  # characters
OFF, NO_LAMMER, DEALERS = "off", "none", "dealers"

Value = Cents | str | None


class Gesture(StrEnum):
    """What a dealer can do. Logs are stored with these values."""

    TAKE = "take"  # a bet's tag
    SIZE = "size"  # a bet's tag: a pay of as much as the bet
    PAY = "pay"  # the tag of any bet of that pay, and the net
    MOVE = "move"  # a bet's tag, and the tag of the spot that it goes to
    PUCK = "puck"  # no target, and a number in figures or "off"
    SET = "set"  # a spot's tag, and all that then stands there
    DOWN = "down"  # a bet's tag: it is handed back
    LAMMER = "lammer"  # a bet's tag, and "off", "on" or "none"
    REPLY = "reply"  # a remark's id, and the id of one of its replies
    HAND = "hand"  # a seat in figures or "dealers", and an amount: below zero, the player drops it
    CALL = "call"  # no target, and the stick's parts with commas between
    UNDO = "undo"  # the name of the action that is taken back
    NEXT = "next"  # the dealer is ready for the dice


class Action(NamedTuple):
    gesture: Gesture
    target: str = ""
    value: Value = None
    millis: int = 0  # since the roll was shown

    @property
    def name(self) -> str:
        """Name the action for an undo, which another device's actions may come before."""
        return f"{self.gesture} {self.target} {'' if self.value is None else self.value}"


Log = tuple[Action, ...]

_SEATS = frozenset(map(str, range(2 * SEATS_AN_END)))
_TAGS = frozenset(
    f"{seat}:{name}{whose}" for seat in _SEATS for name in SPOTS for whose in ("", f":{DEALERS}")
)
_NO_TARGET, _NO_VALUE = ("",), (None,)
_SIGNED = range(-LARGEST_AMOUNT, LARGEST_AMOUNT + 1)
_ANY_TEXT = None

# What each gesture takes as its target, and as its value.
_FORMS: dict[Gesture, tuple[Collection[str] | None, Collection[Value] | None]] = {
    Gesture.TAKE: (_TAGS, _NO_VALUE),
    Gesture.SIZE: (_TAGS, _NO_VALUE),
    Gesture.PAY: (_TAGS, _SIGNED),
    Gesture.MOVE: (_TAGS, _TAGS),
    Gesture.PUCK: (_NO_TARGET, (OFF, *map(str, CRAPLESS_NUMBERS))),
    Gesture.SET: (_TAGS, range(LARGEST_AMOUNT + 1)),
    Gesture.DOWN: (_TAGS, _NO_VALUE),
    Gesture.LAMMER: (_TAGS, (*Call, NO_LAMMER)),
    Gesture.REPLY: (_ANY_TEXT, _ANY_TEXT),
    Gesture.HAND: (_SEATS | {DEALERS}, _SIGNED),
    Gesture.CALL: (_NO_TARGET, _ANY_TEXT),
    Gesture.UNDO: (_ANY_TEXT, _NO_VALUE),
    Gesture.NEXT: (_NO_TARGET, _NO_VALUE),
}


def log_text(log: Iterable[Action]) -> str:
    """Write a log as the pad sends it.

    >>> log_text([Action(Gesture.PAY, "2:place 6", 1400, 900), Action(Gesture.NEXT, millis=1200)])
    '[["pay","2:place 6",1400,900],["next","",null,1200]]'
    """
    return json.dumps(list(log), separators=(",", ":"))


def standing(log: Log) -> Log:
    """Leave out the actions that were taken back.

    >>> take, size = Action(Gesture.TAKE, "0:field"), Action(Gesture.SIZE, "0:pass")
    >>> undo = Action(Gesture.UNDO, size.name)
    >>> standing((undo, size, take, undo)) == (take,)
    True
    """
    kept: list[Action] = []
    for action in log:
        if action.gesture is not Gesture.UNDO:
            kept.append(action)
        elif named := [at for at, each in enumerate(kept) if each.name == action.target]:
            del kept[named[-1]]
    return tuple(kept)


def read_log(typed: str) -> Log:
    """Read a log. One that is malformed or too long raises UnreadableError, naming the fault."""
    if len(typed) > LONGEST_LOG:
        raise UnreadableError(f"A roll's log holds at most {LONGEST_LOG:,} characters.")
    try:
        entries = json.loads(typed)
    except (ValueError, RecursionError):
        entries = None
    if not isinstance(entries, list):
        raise UnreadableError("A roll's answer is the list of what the dealer did.")
    if len(entries) > MOST_ACTIONS:
        raise UnreadableError(f"A roll's log holds at most {MOST_ACTIONS} actions.")
    log: list[Action] = []
    for number, entry in enumerate(entries, 1):
        log.append(_action(entry, f"Action {number} of the log", log[-1].millis if log else 0))
    return tuple(log)


def _action(entry: object, name: str, earliest: int) -> Action:
    if not isinstance(entry, list) or len(entry) != len(Action._fields):
        raise UnreadableError(f"{name} is not a gesture, a target, a value and a time.")
    gesture, target, value, millis = entry
    if not isinstance(gesture, str) or gesture not in _FORMS:
        raise UnreadableError(f"{name} has an unknown gesture.")
    targets, values = _FORMS[Gesture(gesture)]
    if not _is_among(target, targets):
        raise UnreadableError(f"{name} has a target that “{gesture}” does not take.")
    if not _is_among(value, values):
        raise UnreadableError(f"{name} has a value that “{gesture}” does not take.")
    if not _is_among(millis, range(earliest, 2**31)):
        raise UnreadableError(f"{name} needs a time in whole milliseconds, no less than the last.")
    return Action(Gesture(gesture), target, value, millis)


def _is_among(given: object, allowed: Collection[Value] | None) -> bool:
    if isinstance(allowed, range):
        return type(given) is int and given in allowed
    if allowed is _ANY_TEXT:
        return isinstance(given, str) and given.isprintable()
    return isinstance(given, str | None) and given in allowed
