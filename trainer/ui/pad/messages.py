"""The messages between the pad and the server. The pad's scripts use the same names."""
# ruff: noqa: N815

from typing import Annotated, Literal, NotRequired, TypedDict

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from trainer.craps.money import Cents
from trainer.quiz.pad_fields import EntryFields, MarkingFields, RollSheet, VerdictFields
from trainer.quiz.roll.log import LONGEST_LOG, Log
from trainer.quiz.wording import MispayWords

Count = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")]
Typed = Annotated[str, Field(max_length=LONGEST_LOG, pattern=r"^[^\x00]*$")]
_Name = Annotated[str, Field(max_length=40, pattern=r"^[0-9a-z]*$")]
Costs = tuple[Cents, Cents]  # overpaid, and shorted

# Requests


class RunRequest(BaseModel):
    run: Count


class TurnRequest(RunRequest):
    number: Count = 0
    typed: Typed = ""
    millis: int | None = None
    cheques: tuple[int, ...] = ()
    held: Count = 0  # the number of a question that the pad has already


class DealRequest(RunRequest):
    first: Count
    count: Count
    held: list[Text] = []
    lines: frozenset[str] = frozenset()


class WaitingAnswer(RunRequest):
    """An answer held on a device. It may outlast an upgrade, so a new field needs a default."""

    model_config = ConfigDict(alias_generator=to_camel)

    receipt: Annotated[_Name, Field(min_length=1)]
    person: Count
    sealed: str
    typed: Typed
    held_millis: int
    millis: int | None = None
    hinted: bool = False
    clock_millis: int = 0
    device_run: _Name = ""


class DeliveryRequest(BaseModel):
    answers: list[WaitingAnswer]


class PocketRequest(BaseModel):
    query: Text
    held: tuple[Count, Text] | None = None  # the proof that came with the device's latest cards
    zone: Text = ""  # the device's time zone
    queued: dict[Text, Count] = {}  # the answers given to each run that it holds, by edition


# What the pad shows of any run


class ChequeView(TypedDict):
    cents: Cents
    label: str
    picture: str


class PadSettings(TypedDict):
    """What a Streamlit page mounts the pad with."""

    kinds: list[str]
    code: str
    school: str
    run: int
    runKey: str  # no other run has it, while an id may come again after a restore
    isLive: bool
    isDealtAhead: bool
    isExam: bool
    showsHouse: bool
    rack: list[ChequeView]
    summaryButtons: list[str]
    links: dict[str, str]
    address: dict[str, str]


class ChoiceView(TypedDict):
    label: str
    key: str


class TeachingView(TypedDict):
    text: str
    lines: tuple[str, ...]


class BeatView(TypedDict):
    """One thing that happens in a watched hand."""

    words: str
    spoken: str  # for a screen reader, which has to be told every bet that is up
    opening: str  # of a roll: its picture's last line, the only one that differs
    changes: list[tuple[str | int, ...]]  # each a method of the live felt, and its arguments
    held: str | None  # the tag of the stack that a hand is on
    cheques: list[tuple[str, tuple[int, ...]]]  # the stacks to count, each with its name


class QuestionView(EntryFields):
    number: int
    roll: int | None
    heading: str
    picture: NotRequired[str]  # a card lists its lines instead
    pictureInWords: str
    situation: str
    call: str
    kind: str
    choices: list[ChoiceView]
    hasKey: bool
    teaching: TeachingView | None  # on a lesson's card
    beats: list[BeatView]  # of a watched hand


class VerdictView(VerdictFields, total=False):
    """A verdict, or one of the parts that the device puts together into one."""

    right: bool
    situation: str
    working: tuple[str, ...]
    key: str
    slip: str
    mispaid: str


class MissView(TypedDict):
    situation: str
    table: str
    call: str
    ask: str
    answer: str
    given: NotRequired[str]  # on a sheet, the device adds it


class RollView(TypedDict):
    name: str
    call: str
    faults: str
    first: int
    last: int


class SummaryView(TypedDict):
    score: str
    remark: str
    figures: list[tuple[str, str]]
    misses: list[MissView]
    rolls: NotRequired[list[RollView]]


# Replies on a run that the server marks


class TurnView(TypedDict):
    title: str
    house: str
    answered: int
    right: int | None
    length: int | None
    secondsLeft: float | None
    seconds: int | None
    pace: int | None
    isAgainstTheClock: bool
    briefing: tuple[str, str] | None
    question: QuestionView | None
    offersNext: bool
    emptyTable: str
    tooLate: bool
    summary: SummaryView | None
    verdict: VerdictView | None
    log: str  # the work that is saved on the roll that is up
    rollMillis: int  # how long that roll has been up, in an assigned hand
    stage: NotRequired[int | Literal["over"]]  # of a live round
    waiting: NotRequired[str]


class NextView(TypedDict):
    question: QuestionView | None


class StageView(TypedDict):
    stage: int | Literal["over"]


class WorkedView(TypedDict):
    log: Log
    sheet: RollSheet


class StepView(TypedDict):
    question: QuestionView
    verdict: VerdictView
    worked: NotRequired[WorkedView]  # of a whole roll


class HintView(TypedDict):
    key: str


# Replies on a run that the device marks


class MarkedView(TypedDict):
    verdict: VerdictView
    words: str
    costs: Costs


class MarkingSheet(MarkingFields):
    foreseen: dict[str, MarkedView | str]  # by what is typed; text is advice, for no answer
    slips: dict[str, str]
    either: VerdictView
    miss: VerdictView
    listed: MissView
    advice: MarkedView | str
    due: Cents | None
    paid: Cents | None
    flow: int
    mispay: MispayWords
    cuts: dict[str, tuple[int, str]]  # the most cheques that pass, and the tip past that


class RollCardSheet(MarkingFields):
    call: str  # as a summary lists the roll


class CardFace(TypedDict):
    """What is the same on every card of one question."""

    drill: str
    problem: str
    question: QuestionView
    lines: list[str]
    sheet: MarkingSheet | RollCardSheet
    opensHand: NotRequired[bool]
    endsHand: NotRequired[bool]


class CardView(CardFace):
    id: str
    sealed: str
    isReview: bool


class LineView(TypedDict):
    id: str
    text: str


class RulesView(TypedDict):
    followsClass: bool
    isChanged: bool
    isRecalled: bool  # the change is that a set of questions has been closed to practice
    setsStamp: int  # changes whenever one of the run's sets is edited
    secondsLeft: float | None  # until an announced change
    day: str | None


class CardsView(TypedDict):
    cards: list[CardView]
    lines: list[LineView]
    rules: NotRequired[RulesView]  # with a deal, so that a busy device need not ask


class MarkView(TypedDict):
    millis: int | None
    costs: Costs
    miss: MissView | None


class RollMarkView(TypedDict):
    """How one roll of a practice hand was worked."""

    roll: int
    call: str
    jobs: int
    jobsRight: int
    isInOrder: bool
    millis: int
    costs: Costs
    misses: list[str]


class HandWords(TypedDict):
    """What a hand's summary says beyond any other, with a name in braces where a figure goes."""

    order: str
    pace: str
    roll: str
    more: str


class HandTerms(TypedDict):
    pace: int | None
    words: HandWords


class SummaryWords(TypedDict):
    """A summary's words, with a name in braces where a figure goes."""

    score: str
    accuracy: str
    medianTime: str
    overpaid: str
    shorted: str
    noMiss: str
    newBest: str
    oldBest: str
    lessonDone: str


class TermsView(TypedDict):
    code: str
    person: int
    run: int
    title: str
    house: str
    length: int | None
    seconds: int | None
    isScripted: bool
    isLesson: bool
    repeatsMisses: bool
    keepsABest: bool
    best: int
    walkedAwayMillis: int
    briefing: tuple[str, str]
    summaryWords: SummaryWords
    emptyTable: str
    answered: int
    right: int
    marks: list[MarkView] | list[RollMarkView]
    hand: HandTerms | None  # where each card is a roll
    secondsLeft: float | None
    isOver: bool


class OpenedView(TermsView):
    isOwnDevice: bool
    first: CardsView
    rules: RulesView
    cardSeconds: float


class KeptView(OpenedView):
    """A run that a device keeps between visits."""

    edition: str  # its cards stay good while this stays the same
    rack: list[ChequeView]
    showsHouse: bool


class QueuedView(KeptView):
    isHeld: bool  # the device has its cards, so none are sent


class QueueView(TypedDict):
    runs: list[QueuedView]
    elsewhere: list[str]  # the titles of the parts that need a connection


class PocketView(KeptView):
    queue: QueueView | None
    proof: tuple[int, str]
    holdsGood: bool
    visitor: str


class OutcomeView(TypedDict):
    right: bool | None
    refused: str
    isAnothers: bool


class DeliveryView(TypedDict):
    outcomes: list[OutcomeView]
    takenAt: float
