"""Watching an end from box: where the game was stopped, and the stack that was pointed at."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple, Self

from trainer.craps.bet import Bet, Call
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.money import Cents
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer, Choice
from trainer.quiz.pad_fields import MarkingFields, VerdictFields
from trainer.quiz.question import AnswerKind, Json, Question
from trainer.quiz.scene import Scene

Stop = tuple[int, str]  # the beat's number, and a bet's tag

ALL_IS_WELL = Choice("all-is-well", "All is well", "G")


class Beat(NamedTuple):
    """One thing that happens at the table. It is stored by position, so a new field goes last."""

    seen: str  # what is heard and done, with no figure that the cheques show
    told: str  # the same with those figures, for whoever has no picture
    gone: tuple[str, ...] = ()  # the tags of the bets that leave
    placed: tuple[Bet, ...] = ()  # each takes the place of any with its tag
    handled: tuple[str, ...] = ()  # the tags of the stacks that a hand is on
    paid: Cents | None = None  # cut out beside them
    dice: tuple[int, ...] = ()  # their faces, as they land
    point: int | None = None  # where the puck stands afterwards
    opens: bool = False  # a roll's betting, for which the last dice are picked up


@dataclass(frozen=True)
class Watching(AnswerKind[Stop]):
    """Some rolls of a hand, beat by beat. A fault ends it, so only the last roll can have one.

    The right answer names the first beat at which the fault can be seen. Any later one will do.
    """

    beats: tuple[Beat, ...]
    cost: Cents = 0  # what the player gains if the fault is let go

    name = "watch"
    fits_a_label = False
    needs_a_box = False  # the fault is circled where it is told

    @property
    def settings(self) -> Json:
        def stored(beat: Beat) -> list[object]:
            placed = [(bet.name, bet.amount, bet.call, bet.seat) for bet in beat.placed]
            return [*beat[:3], placed, *beat[4:]]

        return {"beats": list(map(stored, self.beats)), "cost": self.cost}

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> Self:
        def read(seen: str, told: str, gone: tuple[str, ...], bets: Any, *rest: Any) -> Beat:
            placed = (Bet(name, amount, on and Call(on), seat) for name, amount, on, seat in bets)
            return Beat(seen, told, gone, tuple(placed), *rest)

        return cls(tuple(read(*each) for each in settings["beats"]), settings["cost"])

    def scenes(self, like: Scene) -> Iterator[Scene]:
        """Play the beats out, and give the table after each."""
        bets: dict[str, Bet] = {}
        roll = None
        for beat in self.beats:
            bets = {tag: bet for tag, bet in bets.items() if tag not in beat.gone}
            bets |= {bet.tag: bet for bet in beat.placed}
            roll = Roll(*beat.dice) if beat.dice else None if beat.opens else roll
            table = replace(like, bets=tuple(bets.values()), hand=Hand(beat.point), roll=roll)
            yield replace(table, spotlight=beat.handled, paid=beat.paid)

    def read_own(self, question: Question, typed: str) -> Stop:
        beat, _space, tag = typed.partition(" ")
        if beat not in map(str, range(len(self.beats))) or tag not in self._names(question):
            raise UnreadableError("Point at a stack on the table.")
        return int(beat), tag

    def own_typed(self, answer: Stop) -> str:
        return f"{answer[0]} {answer[1]}"

    def own_in_words(self, question: Question, answer: Stop) -> str:
        return self._names(question)[answer[1]]

    def is_right(self, question: Question, given: Answer) -> bool:
        if isinstance(given, tuple) and isinstance(question.answer, tuple):
            return given[0] >= question.answer[0] and given[1] in self._at_fault(question)
        return given == question.answer

    def worth(self, question: Question, answer: Answer) -> Cents:
        """Value a miss at the fault's cost, unless the game was stopped before it came."""
        due = question.answer
        is_early = isinstance(answer, tuple) and isinstance(due, tuple) and answer[0] < due[0]
        return 0 if is_early or self.is_right(question, answer) else self.cost

    def both_ways(self, question: Question, given: Answer) -> Cents:
        return 0

    def near_miss(self, question: Question, random: Random) -> Answer:
        if question.answer != ALL_IS_WELL:
            return ALL_IS_WELL
        up = [(at, bet.tag) for at, beat in enumerate(self.beats) for bet in beat.placed]
        return random.choice(up)

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        """Tell the fault in one line. After a miss, the pad goes back to where it happened."""
        due, line = question.answer, f"{question.working[0]}."
        if self.is_right(question, given):
            return {"call": "", "tip": "" if due == ALL_IS_WELL else line}
        shown: VerdictFields = {"call": "", "working": (), "key": ""}
        if not isinstance(due, tuple):
            return shown | {"faults": [("All was well", line)]}
        missed = "You let it go" if given == ALL_IS_WELL else "Not that one"
        return {**shown, "faults": [(missed, line)], "beat": due[0]}

    def pad_marking(self, question: Question) -> MarkingFields:
        return {
            "names": self._names(question),
            "atFault": self._at_fault(question),
            "cost": self.cost,
            "caught": self.pad_verdict(question, question.answer),
            "stopped": self.pad_verdict(question, (0, "")),
        }

    def bets_in(self, answer: Answer) -> tuple[str, ...]:
        return (answer[1],) if isinstance(answer, tuple) else ()

    def story(self, question: Question) -> list[str]:
        """Tell the last roll, which is the one that the question's scene shows."""
        begins = max(at for at, beat in enumerate(self.beats) if beat.opens)
        return [beat.told for beat in self.beats[begins:]]

    def situation_on_paper(self, question: Question) -> str:
        return " ".join(self.story(question))

    def prompt_on_paper(self, question: Question) -> str:
        return f"Circle what is wrong, or mark: ☐ {ALL_IS_WELL.label}"

    def _at_fault(self, question: Question) -> list[str]:
        rights = (question.answer, *question.also_right)
        return [each[1] for each in rights if isinstance(each, tuple)]

    def _names(self, question: Question) -> dict[str, str]:
        player = question.scene.seen_from.player
        bets = (bet for beat in self.beats for bet in beat.placed)
        return {bet.tag: f"{player(bet.seat).capitalize()}'s {bet.spot.label}" for bet in bets}
