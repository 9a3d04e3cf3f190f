"""A choice of what to do, whose reason is given even when it is right."""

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
        return {"tip": f"{question.working[0]}.", "isWordy": True}

    def situation_on_paper(self, question: Question) -> str:
        return question.prompt

    def prompt_on_paper(self, question: Question) -> str:
        return "    ".join(f"☐ {choice.label}" for choice in question.choices)
