"""What a lesson is made of."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from drills.catalogue import CATALOGUE
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.errors import RefusedError
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question, unpaid_answer

Rows = tuple[tuple[str, ...], ...]  # a table, with its headings first

_DRAWS = 60
_MODEST_PAY = 150 * DOLLAR


@dataclass(frozen=True)
class Reference:
    """A table on a unit's look-up page."""

    heading: str
    rows: Rows


Lesson = Iterator[Question | Reference]  # a unit's cards in order, and its tables


def words(*meanings: tuple[str, str]) -> Reference:
    return Reference("Words", (("Word", "Meaning"), *meanings))


def keys(*shortcuts: tuple[str, str]) -> Reference:
    return Reference("Keys", (("Bet", "Key"), *shortcuts))


def teaches(house: House, drill: str) -> bool:
    return CATALOGUE[drill].offered(house)


def pays_something(question: Question) -> bool:
    return isinstance(question.answer, int) and question.answer > 0


def asking(figure: str) -> Callable[[Question], bool]:
    """Match the questions that want this figure, of a bet that wins if the dice are rolled."""
    return lambda question: question.asks == figure and not unpaid_answer(question)


def saying(said: str) -> Callable[[Question], bool]:
    """Match the questions in which these words are spoken, of a bet that stands."""
    return lambda each: said in each.talk.lower() and not isinstance(each.answer, Choice)


def example(
    house: House,
    drill: str,
    *numbers: int,
    where: Callable[[Question], bool] = pays_something,
    tier: int = 1,
) -> Question | None:
    """Pick one of a drill's own questions, always the same, in small money if there is one."""
    if not teaches(house, drill):
        return None
    fitting = None
    for seed in range(_DRAWS):
        with suppress(RefusedError):
            question = CATALOGUE[drill].ask(Deal(house, Random(seed), tier, Focus(numbers)))
            if where(question) and not any(bet.call for bet in question.scene.bets):
                if (question.worth(question.answer) or 0) <= _MODEST_PAY:
                    return question
                fitting = fitting or question
    if numbers and not fitting:
        return example(house, drill, where=where, tier=tier)
    return fitting


def sentences(*said: str | None) -> str:
    """Join the sentences that apply into one paragraph."""
    return " ".join(filter(None, said))
