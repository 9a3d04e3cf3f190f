"""The fields that kinds of answer add to the pad's messages, which ui/pad/messages.py declares."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from trainer.craps.money import Cents
from trainer.quiz.choices import Answer


class KeyRow(TypedDict):
    name: str
    parts: list[list[str]]  # each part of a call, its key and its label


class EntryFields(TypedDict, total=False):
    """What a kind's script needs in order to take an answer. It gives no answer away."""

    ask: str
    cuttable: bool
    takes: Literal["amount", "signed amount"]
    labels: Sequence[str]  # of boxes
    mayDrop: bool
    fromMemory: bool
    spots: list[list[str]]  # the tags of the bets on each
    rows: list[KeyRow]


class VerdictFields(TypedDict, total=False):
    """What a kind adds to a verdict, or words differently."""

    given: str
    answer: str
    tip: str
    call: str
    isWordy: bool
    faults: list[tuple[str, str]]  # each fault, and the bets that have it
    bets: Sequence[str]  # tags, to be shown on the felt
    marked: Sequence[str]
    due: str | int | None  # what the felt rings


class MarkingFields(TypedDict, total=False):
    """What the `read` of a kind's script needs, to mark an answer on the device."""

    # amount
    ifZero: str
    ifNegative: str
    drop: str  # the words for what the player owes, with `{amount}` in them
    # amounts
    figures: Sequence[Cents] | None
    boxes: list[list[str]]
    standIn: str
    ifOnlyTheLast: str
    # marks
    bets: list[tuple[str, str, Cents, str, str]]  # tag, name, amount, spot and player
    # spot
    seat: str
    area: str
    areas: dict[str, str]
    places: dict[str, list[str]]
    # stick call
    needed: Answer
    extra: Sequence[str]
    inOrder: Sequence[tuple[str, str]]
    words: dict[str, str]
    instructions: Sequence[str]
    atAnyTime: Sequence[str]
