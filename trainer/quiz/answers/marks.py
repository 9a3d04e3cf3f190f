"""Any number of the bets in the picture, marked as a dealer would take them."""

from dataclasses import dataclass
from random import Random

from trainer.craps.money import Cents
from trainer.craps.order import by_spot
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import EntryFields, MarkingFields, VerdictFields
from trainer.quiz.question import AnswerKind, Question
from trainer.quiz.scene import Station

Tags = tuple[str, ...]  # in sorted order


@dataclass(frozen=True)
class Marks(AnswerKind[Tags]):
    name = "marks"
    fits_a_label = False
    needs_a_box = False  # they are marked where they are listed

    def read_own(self, question: Question, typed: str) -> Tags:
        tags = set(filter(None, typed.split(",")))
        if not tags <= {bet.tag for bet in question.scene.bets}:
            raise UnreadableError("Mark only bets that are on the table.")
        return tuple(sorted(tags))

    def own_typed(self, answer: Tags) -> str:
        return ",".join(answer)

    def own_in_words(self, question: Question, answer: Tags) -> str:
        bets, station = question.scene.bets, question.scene.station or Station.SECOND
        left = {bet.name for bet in bets if bet.tag not in answer}
        marked = (
            (f"{station.player(bet.seat)}'s " if bet.name in left else "") + bet.spot.label
            for bet in bets
            if bet.tag in answer
        )
        return ", ".join(dict.fromkeys(marked)) or "None"

    def own_worth(self, question: Question, answer: Tags) -> Cents:
        return -sum(bet.amount for bet in question.scene.bets if bet.tag in answer)

    def near_miss(self, question: Question, random: Random) -> Answer:
        losers = self.bets_in(question.answer)
        return losers[1:] if losers else (random.choice(question.scene.dealers_own).tag,)

    def pad_entry(self, question: Question) -> EntryFields:
        return {
            "spots": [[bet.tag for bet in bets] for bets in by_spot(question.scene.dealers_own)]
        }

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Count the bets taken or, after a miss, list only those that were wrong."""
        due, marked = self.bets_in(question.answer), self.bets_in(given)
        if self.is_right(question, given):
            return {"given": f"{len(marked) or 'none'} taken"}
        faults = {"Left up": set(due) - set(marked), "Did not lose": set(marked) - set(due)}
        told = [(fault, question.in_words(tuple(tags))) for fault, tags in faults.items() if tags]
        return {"marked": marked, "faults": told}

    def pad_marking(self, question: Question) -> MarkingFields:
        station = question.scene.station or Station.SECOND
        bets = [
            (bet.tag, bet.name, bet.amount, bet.spot.label, station.player(bet.seat))
            for bet in question.scene.bets
        ]
        return {"bets": bets}

    def situation_on_paper(self, question: Question) -> str:
        return question.scene.by_player

    def bets_in(self, answer: Answer) -> Tags:
        return answer if isinstance(answer, tuple) else ()
