"""Assignments and exams in a line each."""

from collections.abc import Sequence
from datetime import datetime

from drills.catalogue import CATALOGUE
from trainer.craps.money import dollars
from trainer.dates import day_of, time_of_day, with_weekday
from trainer.quiz.focus import Focus
from trainer.quiz.plan import Form
from trainer.school.coursework.exams import Exam
from trainer.ui.parts.services import catalogue
from trainer.ui.parts.visitor import time_zone

_MOST_LISTED = 3


def facts(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def counted(number: int, noun: str) -> str:
    """Write a number with its noun, singular or plural.

    >>> counted(1, "trainee"), counted(1200, "answer")
    ('1 trainee', '1,200 answers')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"


def drill_title(name: str) -> str:
    drill = CATALOGUE.get(name) or catalogue().get(name)
    return drill.title if drill else name


def drills_in_words(names: Sequence[str]) -> str:
    """Name some drills, cutting a long list short.

    >>> drills_in_words(["horn", "world"]), drills_in_words(["horn", "world", "hops", "field"])
    ('Horn, World', 'Horn, World and 2 more')
    """
    if len(names) <= _MOST_LISTED:
        return ", ".join(map(drill_title, names))
    return f"{drills_in_words(names[:2])} and {len(names) - 2} more"


def focus_in_words(focus: Focus) -> str:
    """Describe the numbers and amounts that practice is narrowed to.

    >>> focus_in_words(Focus((6, 8), 600, 12000)), focus_in_words(Focus(most=5000))
    ('on 6, 8 · from $6 up to $120', 'up to $50')
    """
    bounds = {"from": focus.least, "up to": focus.most}
    amounts = " ".join(f"{word} {dollars(bound)}" for word, bound in bounds.items() if bound)
    return facts(f"on {', '.join(map(str, focus.numbers))}" if focus.numbers else "", amounts)


def exam_in_words(exam: Exam, extra_minutes: int = 0) -> str:
    extra = f", with {extra_minutes} extra" if extra_minutes else ""
    return facts(
        work_in(exam),
        counted(exam.terms.minutes + extra_minutes, "minute") + extra,
        _form(exam.terms.form),
        f"pass mark {exam.terms.pass_mark}%",
    )


def work_in(exam: Exam) -> str:
    if exam.blueprint.is_audition:
        return "A stick hand and a base hand"
    return counted(exam.blueprint.length, "question")


def opens_in_words(opens_at: datetime) -> str:
    return with_weekday(day_of(opens_at, time_zone()))


def due_in_words(due_at: datetime) -> str:
    """Write a due date, with the hour only for a viewer whose day does not end then."""
    due = due_at.astimezone(time_zone())
    return with_weekday(due) + f", {time_of_day(due)}".removesuffix(", 11:59 PM")


def _form(form: Form) -> str:
    return "from the cheques alone" if form is Form.PICTURE else ""
