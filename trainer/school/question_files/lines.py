"""What the readers of every format share: a question as found, and the verdict on its line."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from trainer.craps.money import Cents, read_amount
from trainer.errors import UnreadableError
from trainer.quiz.written import TRUE_OR_FALSE, Sort, Written
from trainer.school.sets.editing import checked_question

_BY_POSITION = re.compile(r"(?i:\bof the (above|below)\b)|^((?i:both) )?[A-F] (and|&|or) [A-F]\b")

Source = TypeVar("Source")


@dataclass(frozen=True)
class Draft:
    asks: str
    choices: tuple[str, ...] = ()
    right: frozenset[int] = frozenset()
    amount: Cents | None = None
    reason: str = ""
    note: str = ""  # about anything in the file that is not kept


@dataclass(frozen=True)
class Line:
    """A row, or the lines from `number` on. With no question, `why` says why it is left out."""

    number: int
    text: str
    question: Written | None
    why: str = ""
    is_fault: bool = False


def judged(number: int, text: str, read: Callable[[Source], Draft], source: Source) -> Line:
    """Read one question, and check it as if it had been typed in."""
    try:
        draft = read(source)
        question = checked_question(_written(draft))
    except UnreadableError as fault:
        return Line(number, text, None, str(fault), is_fault=True)
    notes = [draft.note] + [
        f"Choices are shuffled, so reword “{choice}”."
        for choice in question.choices
        if _BY_POSITION.search(choice)
    ]
    if question.amount is not None and not re.search(r"(?i)\$|dollar", question.text):
        notes.append(f"Its answer is taken as money, {question.answer_in_words}.")
    return Line(number, question.text, question, " ".join(filter(None, notes)))


def true_or_false(*, is_true: bool) -> Draft:
    return Draft("", TRUE_OR_FALSE, frozenset({0 if is_true else 1}))


def amount_in(text: str) -> Cents:
    try:
        return read_amount(text)
    except UnreadableError as fault:
        raise UnreadableError(f"With no choices, the answer is an amount. {fault}") from fault


def places_in(answer: str) -> frozenset[int]:
    """Read the letters or numbers of choices as places from 0, or give none for other words.

    >>> [sorted(places_in(each)) for each in ("b)", "A and C", "1,3", "1.3", "2.0", "Box")]
    [[1], [0, 2], [0, 2], [0, 2], [1], []]
    """
    words = re.findall(r"[^\s,;.&()]+", answer.lower().removesuffix(".0").replace(" and ", ","))
    if all(re.fullmatch("[a-z]", word) for word in words):
        return frozenset(ord(word) - ord("a") for word in words)
    if all(re.fullmatch("[1-9][0-9]?", word) for word in words):
        return frozenset(int(word) - 1 for word in words)
    return frozenset()


def _written(draft: Draft) -> Written:
    if "\ufffd" in "".join((draft.asks, *draft.choices, draft.reason)):
        raise UnreadableError("Some of its letters are lost. Save the file as UTF-8.")
    right = tuple(sorted(draft.right))
    if draft.amount is not None:
        sort = Sort.AMOUNT
    elif len(right) > 1:
        sort = Sort.SEVERAL
    elif sorted(choice.title() for choice in draft.choices) == sorted(TRUE_OR_FALSE):
        sort = Sort.TRUE_FALSE
        right = tuple(TRUE_OR_FALSE.index(draft.choices[at].title()) for at in right)
    else:
        sort = Sort.ONE
    return Written(sort, draft.asks, draft.choices, right, draft.amount, draft.reason)
