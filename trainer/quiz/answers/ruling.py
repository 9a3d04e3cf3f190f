"""A choice of what to do, whose reason is given even when it is right."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import VerdictFields
from trainer.quiz.question import Question


@dataclass(frozen=True)
class Ruling(OneChoice):
    name = "ruling"
    fits_a_label = False
    needs_a_box = False

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        return with_reason(question)

    def situation_on_paper(self, question: Question) -> str:
        return question.prompt

    def prompt_on_paper(self, question: Question) -> str:
        return boxes(choice.label for choice in question.choices)


def with_reason(question: Question) -> VerdictFields:
    reason = " ".join(question.working)
    return {"tip": reason if question.is_written else f"{reason}.", "isWordy": True}


def boxes(labels: Iterable[str]) -> str:
    return "    ".join(f"☐ {label}" for label in labels)
