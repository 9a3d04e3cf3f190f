"""One of the question's choices, and nothing else."""

from dataclasses import dataclass
from random import Random

from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer, Choice
from trainer.quiz.question import AnswerKind, Question, keys_in_words


@dataclass(frozen=True)
class OneChoice(AnswerKind[Choice]):
    name = "choice"
    is_worded_alone = True

    def read_own(self, question: Question, typed: str) -> Choice:
        raise UnreadableError(f"Choose one: {keys_in_words(question)}.")

    def own_typed(self, answer: Choice) -> str:
        return answer.label

    def own_in_words(self, question: Question, answer: Choice) -> str:
        return answer.label

    def near_miss(self, question: Question, random: Random) -> Answer:
        return next(each for each in question.choices if not self.is_right(question, each))

    def prompt_on_paper(self, question: Question) -> str:
        return f"{question.prompt} ({' / '.join(choice.label for choice in question.choices)})"
