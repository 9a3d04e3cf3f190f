"""The number that the puck is set on, tapped on the felt. Choices turn it off, or leave it."""

from dataclasses import dataclass
from random import Random

from trainer.craps.dice import CRAPLESS_NUMBERS
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import VerdictFields
from trainer.quiz.question import AnswerKind, Question, keys_in_words

Point = tuple[str]  # in figures


@dataclass(frozen=True)
class PuckPlace(AnswerKind[Point]):
    name = "puck"

    def read_own(self, question: Question, typed: str) -> Point:
        if typed not in map(str, CRAPLESS_NUMBERS):
            raise UnreadableError(f"Point at a number, or choose {keys_in_words(question)}.")
        return (typed,)

    def own_typed(self, answer: Point) -> str:
        return answer[0]

    def own_in_words(self, question: Question, answer: Point) -> str:
        return f"On the {answer[0]}"

    def near_miss(self, question: Question, random: Random) -> Answer:
        return next((n,) for n in ("4", "5") if not self.is_right(question, (n,)))

    def possible_answers(self, question: Question) -> list[Point]:
        return [(str(number),) for number in CRAPLESS_NUMBERS]

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        due = question.answer
        return {"isWordy": True, "due": due[0] if isinstance(due, tuple) else None}
