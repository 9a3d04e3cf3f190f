"""A choice of what to do, whose reason is given even when it is right."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.answers.kind import Answer, Json

if TYPE_CHECKING:
    from trainer.quiz.question import Question


@dataclass(frozen=True)
class Ruling(OneChoice):
    fits_a_label = False
    needs_a_box = False

    def pad_verdict(self, question: Question, given: Answer) -> Json:
        return {"tip": f"{question.working[0]}.", "isWordy": True}

    def situation_on_paper(self, question: Question) -> str:
        return question.prompt

    def prompt_on_paper(self, question: Question) -> str:
        return "    ".join(f"☐ {choice.label}" for choice in question.choices)


KIND = Ruling
