"""A question, with all that is needed to grade and review it, and the base of its answer's kind."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from trainer.craps.money import Cents
from trainer.identity import identity_of
from trainer.quiz.choices import LOSES, NO_ACTION, SIZE_IN, Answer, Choice
from trainer.quiz.pad_fields import EntryFields, MarkingFields, VerdictFields
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip

Json = dict[str, object]
WRITTEN = "written"  # what a question from one of the school's own sets `asks`

Own = TypeVar("Own", bound=Answer)


class Flow(IntEnum):
    """Which way the figure's money goes, and so whom a wrong figure would cost."""

    TO_PLAYER = 1
    NOWHERE = 0
    FROM_PLAYER = -1


@dataclass(frozen=True)
class Teaching:
    """What a lesson's card tells before it asks."""

    text: str  # two or three sentences, with a new word of the trade marked *so*
    lines: tuple[str, ...] = ()  # the first steps of a working, which the learner finishes
    number: int = 0  # the card's place in its lesson, from 1


@dataclass(frozen=True, kw_only=True)
class Question:
    drill: str = ""
    tier: int = 1
    situation: str  # the bets in words; left out when the trainee must read them from the picture
    call: str = ""  # the stick's call, or what a sign at the table says
    said: tuple[str, ...] = ()  # each player's own words, in the order spoken, after the call
    prompt: str  # exactly which figure is wanted; it repeats no amount that the picture shows
    scene: Scene = field(default_factory=Scene)
    kind: AnswerKind[Any]
    choices: tuple[Choice, ...] = ()
    answer: Answer
    also_right: tuple[Answer, ...] = ()
    flow: Flow = Flow.NOWHERE
    stake: Cents = 0  # what "Loses" would take
    working: tuple[str, ...] = ()
    key: str = ""  # the dealer's shortcut, worked on this very bet
    slips: tuple[Slip, ...] = ()
    asks: str = ""  # a fixed word for the figure: net, cost or vig of the last step, or another
    givens: tuple[int | str, ...] = ()  # facts of the problem that only its words tell
    steps: tuple[str, ...] = ()  # the hand that leads here, as `replay` reads it
    roll_number: int = 0  # within a dealt game
    teaching: Teaching | None = None

    @cached_property
    def identity(self) -> str:
        """Identify the problem, whatever its wording and whichever faces the dice show."""
        answer = self.answer.id if isinstance(self.answer, Choice) else [self.answer]
        # Whether a pay can be replayed says nothing of the problem.
        asks = "net" if self.asks == "pay" else self.asks
        return identity_of(
            drill=self.drill, asks=asks, givens=self.givens, answer=answer, **self.scene.problem
        )

    @property
    def talk(self) -> str:
        """Print all that is said at the table.

        >>> from trainer.quiz.answers.amount import Amount
        >>> said = {"call": "Nine.", "said": ("Press it.",)}
        >>> Question(situation="", prompt="", kind=Amount(), answer=0, **said).talk
        'Nine. “Press it.”'
        """
        return spoken(self.call, self.said)

    @property
    def is_written(self) -> bool:
        """Tell whether an instructor wrote it. It has no table; `situation` is its set's title."""
        return self.asks == WRITTEN

    @property
    def pays_the_player(self) -> bool:
        return self.flow is Flow.TO_PLAYER

    def worth(self, answer: Answer) -> Cents | None:
        return self.kind.worth(self, answer)

    def in_words(self, answer: Answer) -> str:
        return self.kind.in_words(self, answer)


class AnswerKind(ABC, Generic[Own]):
    """How an answer is read, judged and shown.

    Any question may offer choices beside its kind's `Own` answers, as Loses stands beside a pay.
    This class deals with those, and a kind's `own_` methods never meet one.
    """

    name: ClassVar[str]  # stored with each question, so it never changes
    is_money = False  # one figure in dollars, which a dealer's key arrives at
    fits_a_label = True  # short enough to quote in a list of answers
    needs_a_box = True  # on paper
    is_worded_alone = False  # reading and wording an answer take only the settings and the choices

    @property
    def settings(self) -> Json:
        """Give what is stored with the name, for `from_settings` to make this kind again."""
        return {}

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**settings)

    @abstractmethod
    def read_own(self, question: Question, typed: str) -> Own:
        """Read what was typed. Text that is no answer raises UnreadableError, with a hint."""

    @abstractmethod
    def own_typed(self, answer: Own) -> str:
        """Write an answer as the pad would send it."""

    @abstractmethod
    def own_in_words(self, question: Question, answer: Own) -> str: ...

    @abstractmethod
    def near_miss(self, question: Question, random: Random) -> Answer:
        """Make up a wrong answer, for a simulated trainee."""

    def own_worth(self, question: Question, answer: Own) -> Cents | None:
        return None

    def own_slips(self, question: Question, given: Own) -> Iterable[Slip]:
        """Find the mistakes behind an answer that any question of this kind allows."""
        return ()

    def read(self, question: Question, typed: str) -> Answer:
        # Labels come last and so prevail: a choice that reads "2" may have any key.
        named = {each.key.casefold(): each for each in question.choices}
        named |= {each.label.casefold(): each for each in question.choices}
        return named.get(typed.casefold()) or self.read_own(question, typed)

    def is_right(self, question: Question, given: Answer) -> bool:
        return given == question.answer or given in question.also_right

    def typed(self, answer: Answer) -> str:
        return answer.label if isinstance(answer, Choice) else self.own_typed(cast(Own, answer))

    def in_words(self, question: Question, answer: Answer) -> str:
        if isinstance(answer, Choice):
            return answer.label
        return self.own_in_words(question, cast(Own, answer))

    def worth(self, question: Question, answer: Answer) -> Cents | None:
        """Value an answer in money, where it has such a value."""
        if isinstance(answer, Choice):
            return {LOSES: -question.stake, NO_ACTION: 0, SIZE_IN: question.stake}.get(answer)
        return self.own_worth(question, cast(Own, answer))

    def both_ways(self, question: Question, given: Answer) -> Cents:
        """Find the part of a miss that its worth hides, being overpaid here and shorted there.

        A loser left up does not make good a live bet that was taken.
        """
        if not question.flow:
            return 0
        due, taken = (set(self.bets_in(each)) for each in (question.answer, given))
        stakes = {bet.tag: bet.amount for bet in question.scene.bets}
        return min(sum(stakes[tag] for tag in wrong) for wrong in (due - taken, taken - due))

    def slips(self, question: Question, given: Answer) -> Iterable[Slip]:
        return () if isinstance(given, Choice) else self.own_slips(question, cast(Own, given))

    def pad_entry(self, question: Question) -> EntryFields:
        """Give the kind's script what it needs to take an answer, but not the right one."""
        return {}

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Add to a verdict on the pad, or word it differently."""
        return {}

    def pad_marking(self, question: Question) -> MarkingFields:
        """Give the `read` of the kind's script what it needs to mark an answer on the device."""
        return {}

    def possible_answers(self, question: Question) -> Iterable[Answer]:
        """List every answer that could be given, for a kind whose script has no `read`."""
        return ()

    def slipped(self, question: Question) -> Iterable[Answer]:
        """List the answers that `own_slips` explains, where the kind's script does not."""
        return ()

    def story(self, question: Question) -> Sequence[str]:
        """Tell what the pad plays out, for where the picture stands still."""
        return ()

    def situation_on_paper(self, question: Question) -> str:
        """Word the situation, with whatever else the missing picture would have shown."""
        return question.situation

    def prompt_on_paper(self, question: Question) -> str:
        return question.prompt

    def bets_in(self, answer: Answer) -> tuple[str, ...]:
        """List the tags of the bets that an answer points at, to be shown on the felt."""
        return ()


def spoken(call: str, said: Iterable[str]) -> str:
    return " ".join([call, *[f"“{words}”" for words in said]]).strip()


def unpaid_answer(question: Question) -> Choice | None:
    return next((choice for choice in (LOSES, NO_ACTION) if choice == question.answer), None)


def keys_in_words(question: Question) -> str:
    return " or ".join(f"{choice.label} ({choice.key})" for choice in question.choices)
