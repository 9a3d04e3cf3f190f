"""Questions that an instructor writes, the sets that hold them, and how a set becomes a drill."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from random import Random

from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.errors import RefusedError, UnreadableError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.ruling import Ruling
from trainer.quiz.answers.several import Several
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.question import WRITTEN, Question

LONGEST_TEXT, LONGEST_CHOICE, LONGEST_REASON = 500, 150, 500  # characters
MOST_CHOICES, MOST_QUESTIONS = 6, 500
LARGEST_AMOUNT = 999_999 * DOLLAR
TRUE_OR_FALSE = ("True", "False")

SET_PREFIX = "set-"
_SET_NAME = re.compile(f"{SET_PREFIX}([1-9][0-9]{{0,8}})")
SETS_UNIT, SETS_TITLE = "our-questions", "Our own questions"
_PAR = 20  # seconds, most of them for reading


class Sort(StrEnum):
    ONE = "one"
    SEVERAL = "several"
    TRUE_FALSE = "true-false"
    AMOUNT = "amount"


@dataclass(frozen=True)
class Written:
    sort: Sort
    text: str
    choices: tuple[str, ...] = ()
    right: tuple[int, ...] = ()  # places among the choices, from 0
    amount: Cents | None = None
    reason: str = ""
    id: int = 0  # once it is stored

    @property
    def answer_in_words(self) -> str:
        if self.amount is not None:
            return dollars(self.amount)
        return "; ".join(self.choices[place] for place in self.right)

    def reads_as(self, asked: Question) -> bool:
        """Tell whether a dealt question has these words and this answer, however shuffled."""
        shown = asked.kind.pad_entry(asked).get("options") or [e.label for e in asked.choices]
        answer = asked.in_words(asked.answer)
        return (
            (self.text, self.reason) == (asked.prompt, "".join(asked.working))
            and set(self.choices) == set(shown)
            and set(self.answer_in_words.split("; ")) == set(answer.split("; "))
        )

    def checked(self) -> "Written":
        """Keep only what its sort uses, or raise UnreadableError to say what is wrong."""
        if not self.text:
            raise UnreadableError("Write the question.")
        _require_short([self.text], LONGEST_TEXT, "A question")
        _require_short([self.reason], LONGEST_REASON, "A reason")
        if self.sort is Sort.AMOUNT:
            if self.amount is None or not 0 <= self.amount <= LARGEST_AMOUNT:
                raise UnreadableError(f"Give an amount from $0 to {dollars(LARGEST_AMOUNT)}.")
            return replace(self, choices=(), right=())
        choices = TRUE_OR_FALSE if self.sort is Sort.TRUE_FALSE else self.choices
        right = tuple(sorted(set(self.right)))
        if not 2 <= len(choices) <= MOST_CHOICES:
            raise UnreadableError(f"A question has from 2 to {MOST_CHOICES} choices.")
        if not all(choices):
            raise UnreadableError("A choice is empty.")
        _require_short(choices, LONGEST_CHOICE, "A choice")
        if len({choice.casefold() for choice in choices}) < len(choices):
            raise UnreadableError("Two choices are the same.")
        if not right or not set(right) <= set(range(len(choices))):
            raise UnreadableError("Say which choice is right.")
        if len(right) > 1 and self.sort is not Sort.SEVERAL:
            raise UnreadableError("Only one choice can be right in this kind of question.")
        return replace(self, choices=choices, right=right, amount=None)


@dataclass(frozen=True)
class QuestionSet:
    id: int
    title: str
    class_ids: frozenset[int]  # those that it is meant for
    is_for_exams: bool
    is_retired: bool
    questions: tuple[Written, ...]

    @property
    def name(self) -> str:
        """Name its drill, as links, plans and answers do."""
        return f"{SET_PREFIX}{self.id}"

    @property
    def drill(self) -> Drill:
        fixed = tuple(partial(_deal, self, written) for written in self.questions)

        def make_up(deal: Deal) -> Question:
            if not fixed:
                raise RefusedError(f"“{self.title}” has no questions.")
            return deal.random.choice(fixed)(deal)

        return Drill(
            self.name,
            self.title,
            make_up,
            mixes=False,
            par=_PAR,
            unit=SETS_UNIT,
            fixed=fixed,
            is_for_exams=self.is_for_exams,
        )

    def ask(self, written: Written, random: Random) -> Question:
        """Make one of its questions an ordinary one, with the choices in any order."""
        count = len(written.choices)
        is_shuffled = written.sort is not Sort.TRUE_FALSE
        order = random.sample(range(count), count) if is_shuffled else range(count)
        asked = partial(
            Question,
            drill=self.name,
            situation=self.title,
            prompt=written.text,
            working=(written.reason,) if written.reason else (),
            asks=WRITTEN,
            givens=(written.id,),
        )
        if written.amount is not None:
            return asked(kind=Amount(), answer=written.amount)
        if written.sort is Sort.SEVERAL:
            shown = tuple((place, written.choices[place]) for place in order)
            return asked(kind=Several(shown), answer=written.right)
        choices = {
            place: Choice(f"way-{place}", written.choices[place], str(key))
            for key, place in enumerate(order, 1)
        }
        right = choices[written.right[0]]
        return asked(kind=Ruling(), choices=tuple(choices.values()), answer=right)


def set_id_of(name: str) -> int | None:
    """Find the id of the set that a drill's name stands for.

    >>> set_id_of("set-12"), set_id_of("horn"), set_id_of("set-up")
    (12, None, None)
    """
    found = _SET_NAME.fullmatch(name)
    return int(found[1]) if found else None


def _deal(its_set: QuestionSet, written: Written, deal: Deal) -> Question:
    return its_set.ask(written, deal.random)


def _require_short(texts: Iterable[str], longest: int, what: str) -> None:
    if any(len(text) > longest for text in texts):
        raise UnreadableError(f"{what} can have at most {longest} characters.")
