"""A question, with all that is needed to grade it and to review it later."""

import hashlib
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from trainer.craps.money import Cents, dollars
from trainer.quiz.scene import Scene

Answer = Cents | str | tuple[str, ...]  # an amount, a choice's label, or bets' tags in sorted order


class Takes(StrEnum):
    AMOUNT = "amount"  # or one of the choices, if there are any
    SIGNED_AMOUNT = "signed amount"  # change, which the player may owe
    CHOICE = "choice"
    BETS = "bets"  # any number of the scene's bets


class Flow(IntEnum):
    """Which way the figure's money goes, and so whom a wrong figure would cost."""

    TO_PLAYER = 1
    NOWHERE = 0
    FROM_PLAYER = -1


@dataclass(frozen=True)
class Choice:
    label: str
    key: str  # one letter; H and C are taken by the hint and the cheque rack


LOSES = Choice("Loses", "L")
NO_ACTION = Choice("No action", "N")


@dataclass(frozen=True)
class Slip:
    """A known mistake, and the wrong answer that it leads to on this question."""

    name: str  # short and the same on every question, since reports count by it
    gives: Answer
    says: str


@dataclass(frozen=True, kw_only=True)
class Question:
    drill: str = ""
    tier: int = 1
    situation: str  # the bets in words; left out when the trainee must read them from the picture
    call: str = ""  # what is said at the table, by the stick or the player; always shown
    ask: str  # exactly which figure is wanted; it repeats no amount that the picture shows
    scene: Scene = field(default_factory=Scene)
    takes: Takes = Takes.AMOUNT
    choices: tuple[Choice, ...] = ()
    answer: Answer
    also_right: tuple[Answer, ...] = ()
    flow: Flow = Flow.NOWHERE
    stake: Cents = 0  # what "Loses" would take
    working: tuple[str, ...] = ()
    key: str = ""  # the dealer's shortcut, worked on this very bet
    slips: tuple[Slip, ...] = ()
    asks: str = ""  # for worksheets: net, cost or vig of the last step, or a word of the drill's
    steps: tuple[str, ...] = ()  # the hand that leads here, as `replay` reads it
    roll_number: int = 0  # within a dealt game

    @property
    def fingerprint(self) -> str:
        """The same for the same problem, whichever faces the dice show."""
        total = self.scene.roll.total if self.scene.roll else None
        problem = (self.drill, self.situation, self.ask, total, self.answer)
        return hashlib.sha256(repr(problem).encode()).hexdigest()[:16]

    def worth(self, answer: Answer) -> Cents | None:
        """An answer in money, where it has such a value."""
        if isinstance(answer, int):
            return answer
        if isinstance(answer, tuple):
            return -sum(bet.amount for bet in self.scene.bets if bet.tag in answer)
        return {LOSES.label: -self.stake, NO_ACTION.label: 0}.get(answer)

    def in_words(self, answer: Answer) -> str:
        if isinstance(answer, tuple):
            left = {bet.name for bet in self.scene.bets if bet.tag not in answer}
            marked = (
                f"player {bet.seat + 1}'s {bet.spot.label}" if bet.name in left else bet.spot.label
                for bet in self.scene.bets
                if bet.tag in answer
            )
            return ", ".join(dict.fromkeys(marked)) or "None"
        return dollars(answer) if isinstance(answer, int) else answer
