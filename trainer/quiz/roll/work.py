"""The work that one roll leaves a dealer, as data."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from trainer.craps.money import Cents
from trainer.craps.order import Job
from trainer.quiz.question import Question
from trainer.quiz.roll.log import Action, Gesture, Log, Value

ORDER_OF_WORK = "order-of-work"  # the skill that a roll itself counts toward

Reach = tuple[Gesture, str]  # a gesture and its target


class Fate(StrEnum):
    """What a roll does to a bet. Rolls are stored with these values."""

    WINS = "wins"
    LOSES = "loses"
    MOVES = "moves"
    GOES_BACK = "goes back"
    IS_OFF = "is off"
    STAYS = "stays"
    NOT_YOURS = "not yours"  # another dealer works it


@dataclass(frozen=True)
class Step:
    """One action that is due. Sizing in counts as a pay of the bet's own amount."""

    reaches: tuple[Reach, ...]  # any of these is a try at it, and the first is the usual one
    values: tuple[Value, ...] = (None,)  # any of these makes the try right
    what: str = ""  # its object, in the middle of a sentence: "player 3's place 6"
    order: Job | None = None  # its place under the rules of order; with none, any time will do
    due: Cents = 0  # what the player has from it when it is right; below zero for a loser
    if_left: Cents = 0  # what the player has if it is never done
    is_optional: bool = False  # as with change of nothing
    clears: tuple[str, ...] = ()  # the tags of the bets that leave the felt once it is done
    box: int = 0  # where its figure goes, if the job's question has several boxes
    by: int | None = None  # the last place in the log, from 0, at which other work may come first
    parts: tuple[tuple[str, Cents], ...] = ()  # by tag, of a pay that may be made bet by bet
    whole_pay: Cents = 0  # of which this is the change: it may be cut out first, beside the bet

    @property
    def gesture(self) -> Gesture:
        return self.reaches[0][0]

    @property
    def target(self) -> str:
        return self.reaches[0][1]


@dataclass(frozen=True)
class DueJob:
    """Steps that are marked together, as an answer to an ordinary question."""

    question: Question  # for its skill, working, key and slips
    steps: tuple[Step, ...]
    lead: str = ""  # what an instructor would say to prompt it, without the figure


@dataclass(frozen=True)
class Remark:
    """Something that is said to the dealer. What it asks for is among the roll's jobs."""

    id: str
    seat: int | None  # with none, the stick says it
    words: str
    after: int = 0  # so many actions; or sooner, if the dealer is about to let the dice go
    replies: tuple[tuple[str, str], ...] = ()  # each one's id and words
    tossed: Cents = 0  # onto the apron, with the words
    is_cash: bool = False


@dataclass(frozen=True)
class Work:
    """All that is due between the dice landing and the next throw, the new bets included."""

    jobs: tuple[DueJob, ...]  # in the usual order
    fates: tuple[tuple[str, Fate], ...]  # by tag
    remarks: tuple[Remark, ...] = ()
    harmless: tuple[tuple[Gesture, str, Value], ...] = ()  # neither due nor wrong
    leads: bool = False  # the table prompts each job

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for job in self.jobs for step in job.steps)

    @property
    def usual_log(self) -> Log:
        """Do every job right and in the usual order, in no time."""
        due = (step for step in self.steps if not step.is_optional)
        return (*(Action(s.gesture, s.target, s.values[0]) for s in due), Action(Gesture.NEXT))
