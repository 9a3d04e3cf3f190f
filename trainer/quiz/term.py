"""A term's work with no dates yet, which any class can start from."""

from dataclasses import dataclass

from trainer.quiz.blueprint import ExamPart
from trainer.quiz.plan import Form, Plan


@dataclass(frozen=True)
class PlannedExam:
    title: str
    minutes: int
    pass_mark: int
    parts: tuple[ExamPart, ...]  # the audition, which is dealt as whole hands, has none
    form: Form = Form.TEXT


@dataclass(frozen=True)
class Item:
    work: Plan | PlannedExam
    days: tuple[int, int] | None  # when it opens and is due, from 0; none if opened by hand
    group: str | None = None
