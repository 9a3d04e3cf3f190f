"""The fields that kinds of answer add to the pad's messages, which ui/pad/messages.py declares."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from trainer.craps.money import Cents


class KeyRow(TypedDict):
    name: str
    parts: list[list[str]]  # each part of a call, its key and its label


class RemarkView(TypedDict):
    """Something that is said to the dealer during a roll."""

    id: str
    seat: int | None
    speaker: str
    words: str
    after: int  # so many actions; or sooner, if the dealer is about to let the dice go
    replies: Sequence[tuple[str, str]]  # each one's id and words
    tossed: int  # cents, onto the apron
    isCash: bool


class JobSheet(TypedDict):
    drill: str
    lead: str  # the prompt, at a level that leads
    working: Sequence[str]
    key: str
    slips: dict[str, str]  # by the wrong figure, in cents
    call: "MarkingFields | None"  # for the stick's call, which has no one right form


class StepSheet(TypedDict):
    """A `Step` of trainer/quiz/roll/work.py, with its lines."""

    job: int
    reaches: Sequence[tuple[str, str]]
    values: Sequence[Cents | str | None]
    after: list[tuple[int, int]]  # each step that must come first, and its rule
    by: int | None
    parts: dict[str, Cents]
    wholePay: Cents
    due: Cents
    ifLeft: Cents
    isOptional: bool
    clears: Sequence[str]
    what: str
    wrong: str
    left: str


class RollSheet(TypedDict):
    leads: bool  # the table prompts each job
    jobs: list[JobSheet]
    steps: list[StepSheet]  # in the usual order
    bets: dict[str, tuple[Cents, str]]  # by tag: the amount and the fate
    harmless: Sequence[tuple[str, str, Cents | str | None]]
    strays: dict[str, dict[str, str]]  # lines by gesture and fate, with "" for any other fate
    rules: list[str]  # lines, with `{what}` for the step passed over


class EntryFields(TypedDict, total=False):
    """What a kind's script needs in order to take an answer. It gives no answer away."""

    ask: str
    cuttable: bool
    takes: Literal["amount", "signed amount"]
    labels: Sequence[str]  # of boxes
    mayDrop: bool
    fromMemory: bool
    options: list[str]  # of which several may be chosen
    spots: list[list[str]]  # the tags of the bets on each
    rows: list[KeyRow]
    remarks: list[RemarkView]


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
    beat: int  # of a watched hand, at which its fault shows
    working: tuple[str, ...]
    key: str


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
    # roll
    roll: RollSheet
    # watch
    names: dict[str, str]  # of the bets, by tag
    atFault: Sequence[str]
    cost: Cents
    caught: VerdictFields
    stopped: VerdictFields  # at the wrong bet, or too soon
    # stick call
    needed: Sequence[str]
    extra: Sequence[str]
    inOrder: Sequence[tuple[str, str]]
    words: dict[str, str]
    instructions: Sequence[str]
    atAnyTime: Sequence[str]
