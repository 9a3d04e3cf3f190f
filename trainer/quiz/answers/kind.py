"""What every kind of answer does, and how a stored one is found again."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from trainer.craps.money import Cents
from trainer.quiz.choices import LOSES, NO_ACTION, SIZE_IN, Choice

if TYPE_CHECKING:
    from trainer.quiz.question import Question
    from trainer.quiz.slips import Slip

Answer = Cents | Choice | tuple[Any, ...]  # a tuple holds numbers, text and more tuples
Json = dict[str, object]

Own = TypeVar("Own", bound=Answer)


class AnswerKind(ABC, Generic[Own]):
    """How an answer is read, judged and shown.

    Any question may offer choices beside its kind's `Own` answers, as Loses stands beside a pay.
    This class deals with those, and a kind's `own_` methods never meet one.
    """

    is_money = False  # one figure in dollars, which a dealer's key arrives at
    fits_a_label = True  # short enough to quote in a list of answers
    needs_a_box = True  # on paper

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    @property
    def settings(self) -> Json:
        """What is stored with the name, for `kind_named` to make this kind again."""
        return {}

    @abstractmethod
    def read_own(self, question: Question, typed: str) -> Own:
        """Text that is no answer raises UnreadableError, with a hint."""

    @abstractmethod
    def own_typed(self, answer: Own) -> str:
        """What the pad would send for it."""

    @abstractmethod
    def own_in_words(self, question: Question, answer: Own) -> str: ...

    @abstractmethod
    def near_miss(self, question: Question, random: Random) -> Answer:
        """A wrong answer that a simulated trainee might give."""

    def own_worth(self, question: Question, answer: Own) -> Cents | None:
        return None

    def own_slips(self, question: Question, given: Own) -> Iterable[Slip]:
        """Mistakes that any question of this kind allows."""
        return ()

    def read(self, question: Question, typed: str) -> Answer:
        for choice in question.choices:
            if typed.casefold() in (choice.label.casefold(), choice.key.casefold()):
                return choice
        return self.read_own(question, typed)

    def is_right(self, question: Question, given: Answer) -> bool:
        return given == question.answer or given in question.also_right

    def typed(self, answer: Answer) -> str:
        return answer.label if isinstance(answer, Choice) else self.own_typed(cast(Own, answer))

    def in_words(self, question: Question, answer: Answer) -> str:
        if isinstance(answer, Choice):
            return answer.label
        return self.own_in_words(question, cast(Own, answer))

    def worth(self, question: Question, answer: Answer) -> Cents | None:
        """An answer in money, where it has such a value."""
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

    def pad_entry(self, question: Question) -> Json:
        """What the kind's script needs in order to take an answer. It gives no answer away."""
        return {}

    def pad_verdict(self, question: Question, given: Answer) -> Json:
        """What the kind adds to a verdict on the pad, or words differently."""
        return {}

    def pad_marking(self, question: Question) -> Json:
        """What the `read` of the kind's script needs, to mark an answer that is dealt ahead."""
        return {}

    def possible_answers(self, question: Question) -> Iterable[Answer]:
        """Every answer that could be given, for a kind whose script has no `read`."""
        return ()

    def slipped(self, question: Question) -> Iterable[Answer]:
        """The answers that `own_slips` explains, where the kind's script does not."""
        return ()

    def situation_on_paper(self, question: Question) -> str:
        """With whatever else the missing picture would have shown."""
        return question.situation

    def prompt_on_paper(self, question: Question) -> str:
        return question.prompt

    def bets_in(self, answer: Answer) -> tuple[str, ...]:
        """The tags of the bets that an answer points at, to be shown on the felt."""
        return ()

    def reordered(
        self, question: Question, given: Answer, ahead: Callable[[int], Sequence[Question]]
    ) -> Sequence[Question]:
        """New questions for the next places in a hand, where a right answer changes its order.

        `ahead` gives so many of the questions that follow this one.
        """
        return ()


def kind_named(name: str, settings: Mapping[str, Any]) -> AnswerKind[Any]:
    """Each module here gives its class as `KIND`."""
    kind: AnswerKind[Any] = import_module(f"{__package__}.{name}").KIND(**settings)
    return kind


def keys_in_words(question: Question) -> str:
    return " or ".join(f"{choice.label} ({choice.key})" for choice in question.choices)
