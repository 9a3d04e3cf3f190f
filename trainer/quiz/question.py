"""A question, with all that is needed to grade it and to review it later."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any

from trainer.craps.money import Cents
from trainer.identity import identity_of
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.kind import Answer, AnswerKind
from trainer.quiz.choices import LOSES, NO_ACTION, Choice
from trainer.quiz.scene import Scene
from trainer.quiz.slips import Slip


class Flow(IntEnum):
    """Which way the figure's money goes, and so whom a wrong figure would cost."""

    TO_PLAYER = 1
    NOWHERE = 0
    FROM_PLAYER = -1


@dataclass(frozen=True, kw_only=True)
class Question:
    drill: str = ""
    tier: int = 1
    situation: str  # the bets in words; left out when the trainee must read them from the picture
    call: str = ""  # the stick's call, or what a sign at the table says
    said: tuple[str, ...] = ()  # each player's own words, in the order spoken, after the call
    prompt: str  # exactly which figure is wanted; it repeats no amount that the picture shows
    scene: Scene = field(default_factory=Scene)
    kind: AnswerKind[Any] = field(default_factory=Amount)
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

    @cached_property
    def identity(self) -> str:
        """The same for the same problem, whatever its wording and whichever faces the dice show."""
        answer = self.answer.id if isinstance(self.answer, Choice) else [self.answer]
        # Whether a pay can be replayed says nothing of the problem.
        asks = "net" if self.asks == "pay" else self.asks
        return identity_of(
            drill=self.drill, asks=asks, givens=self.givens, answer=answer, **self.scene.problem
        )

    @property
    def talk(self) -> str:
        """All that is said at the table, in print.

        >>> Question(situation="", call="Nine.", said=("Press it.",), prompt="", answer=0).talk
        'Nine. “Press it.”'
        """
        return " ".join([self.call, *(f"“{words}”" for words in self.said)]).strip()

    @property
    def pays_the_player(self) -> bool:
        return self.flow is Flow.TO_PLAYER

    def worth(self, answer: Answer) -> Cents | None:
        return self.kind.worth(self, answer)

    def in_words(self, answer: Answer) -> str:
        return self.kind.in_words(self, answer)


def unpaid_answer(question: Question) -> Choice | None:
    return next((choice for choice in (LOSES, NO_ACTION) if choice == question.answer), None)
