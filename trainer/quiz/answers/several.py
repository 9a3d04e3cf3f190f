"""Every choice that applies, picked from a list."""

from dataclasses import dataclass
from random import Random

from trainer.errors import UnreadableError
from trainer.quiz.answers.ruling import boxes, with_reason
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import EntryFields, VerdictFields
from trainer.quiz.question import AnswerKind, Json, Question

Places = tuple[int, ...]  # as the choices were written, in sorted order


@dataclass(frozen=True)
class Several(AnswerKind[Places]):
    """Typed as the numbers that are shown, such as "1,3", which say nothing of what is right."""

    shown: tuple[tuple[int, str], ...]  # each choice's place as written, and its words

    name = "several"
    fits_a_label = False
    needs_a_box = False

    @property
    def settings(self) -> Json:
        return {"shown": self.shown}

    def read_own(self, question: Question, typed: str) -> Places:
        places = {str(key): place for key, (place, _) in enumerate(self.shown, 1)}
        if not (keys := set(typed.split(","))) <= set(places):
            raise UnreadableError("Choose all that apply, and then press Enter.")
        return tuple(sorted(places[key] for key in keys))

    def own_typed(self, answer: Places) -> str:
        return ",".join(str(key) for key, (at, _) in enumerate(self.shown, 1) if at in answer)

    def own_in_words(self, question: Question, answer: Places) -> str:
        return "; ".join(words for place, words in self.shown if place in answer)

    def near_miss(self, question: Question, random: Random) -> Answer:
        return random.choice([(at,) for at, _ in self.shown if (at,) != question.answer])

    def pad_entry(self, question: Question) -> EntryFields:
        return {"options": [words for _, words in self.shown]}

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        return with_reason(question) if self.is_right(question, given) else {"isWordy": True}

    def situation_on_paper(self, question: Question) -> str:
        return f"{question.prompt} Choose all that apply."

    def prompt_on_paper(self, question: Question) -> str:
        return boxes(words for _, words in self.shown)
