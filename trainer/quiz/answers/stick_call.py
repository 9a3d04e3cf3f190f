"""The stick's call, built from its parts."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from trainer.craps.talk.stick import NUMBER_WORDS, CallPart, in_words, is_instruction
from trainer.errors import UnreadableError
from trainer.quiz.choices import Answer
from trainer.quiz.pad_fields import EntryFields, KeyRow, MarkingFields, VerdictFields
from trainer.quiz.question import AnswerKind, Json, Question
from trainer.quiz.slips import Slip

Said = tuple[str, ...]  # the total in figures, and parts

# Each row of the pad: its parts, with a key and a label that is read after the row's name.
ROWS = {
    "Roll": {
        CallPart.EASY: ("E", "Easy"),
        CallPart.HARD: ("H", "Hard"),
        CallPart.WINNER: ("W", "Winner"),
        CallPart.CRAPS: ("C", "Craps"),
        CallPart.OUT: ("O", "Out"),
        CallPart.MARK_IT: ("M", "Mark it"),
    },
    "Line": {CallPart.LINE_AWAY: ("L", "Away"), CallPart.PAY_LINE: ("P", "Pay")},
    "Don'ts": {
        CallPart.TAKE_DONTS: ("T", "Take"),
        CallPart.PAY_DONTS: ("D", "Pay"),
        CallPart.BAR_DONTS: ("B", "Bar"),
    },
    "Field": {
        CallPart.NO_FIELD: ("N", "No"),
        CallPart.SINGLE_FIELD: ("F", "Single"),
        CallPart.DOUBLE_FIELD: ("U", "Double"),
        CallPart.TRIPLE_FIELD: ("R", "Triple"),
    },
    "Come": {
        CallPart.TAKE_COME: ("K", "Take"),
        CallPart.PAY_COME: ("G", "Good"),
        CallPart.DONTS_AND_COMES: ("V", "Don'ts and comes"),
    },
    "Behind": {CallPart.DOWN_BEHIND: ("X", "Down"), CallPart.PAY_BEHIND: ("Y", "Pay")},
    "Come-out": {
        CallPart.WORKING_BETS: ("I", "Working bets"),
        CallPart.SAVE_ODDS: ("S", "Save odds"),
    },
}

_SAYABLE = {*map(str, NUMBER_WORDS), *CallPart}
_SAID_AT_ANY_TIME = (CallPart.EASY, CallPart.HARD, CallPart.MARK_IT)


@dataclass(frozen=True)
class Calling(AnswerKind[Said]):
    """A stick call as an answer. The question's own is the least that must be said."""

    rows: tuple[str, ...]
    extra: Said = ()
    in_order: tuple[tuple[str, str], ...] = ()

    name = "stick_call"
    fits_a_label = False
    needs_a_box = False

    @property
    def settings(self) -> Json:
        return {"rows": self.rows, "extra": self.extra, "in_order": self.in_order}

    def read_own(self, question: Question, typed: str) -> Said:
        said = tuple(dict.fromkeys(part.strip() for part in typed.lower().split(",")))
        if not _SAYABLE.issuperset(said):
            raise UnreadableError("Give the number, and then the parts of the call.")
        return said

    def own_typed(self, answer: Said) -> str:
        return ",".join(answer)

    def own_in_words(self, question: Question, answer: Said) -> str:
        return in_words(answer)

    def is_right(self, question: Question, given: Answer) -> bool:
        return isinstance(given, tuple) and not any(self._faults(question, given))

    def own_slips(self, question: Question, given: Said) -> list[Slip]:
        """Name only the gravest fault in the call."""
        return [Slip(slip, given, says) for slip, says in self._faults(question, given)][:1]

    def near_miss(self, question: Question, random: Random) -> Answer:
        due = _said(question.answer)
        return due[:-1] if len(due) > 1 else (*due, str(CallPart.OUT))

    def pad_entry(self, question: Question) -> EntryFields:
        rows: list[KeyRow] = [
            {"name": name, "parts": [[part, *shown] for part, shown in ROWS[name].items()]}
            for name in self.rows
        ]
        return {"rows": rows}

    def pad_verdict(self, question: Question, given: Answer) -> VerdictFields:
        return {"call": "", "isWordy": True}

    def pad_marking(self, question: Question) -> MarkingFields:
        return {
            "needed": _said(question.answer),
            "extra": self.extra,
            "inOrder": self.in_order,
            "words": {str(n): word for n, word in NUMBER_WORDS.items()} | {p: p for p in CallPart},
            "instructions": list(filter(is_instruction, CallPart)),
            "atAnyTime": _SAID_AT_ANY_TIME,
        }

    def prompt_on_paper(self, question: Question) -> str:
        return f"{question.prompt} {'_' * 70}"

    def _faults(self, question: Question, given: Said) -> Iterator[tuple[str, str]]:
        due = _said(question.answer)
        for part in given:
            if part.isdigit() and part not in due:
                yield "dice-misread", f"The dice show {due[0]}, not {part}."
            elif part not in (*due, *self.extra):
                yield "called-a-false-part", f"“{part.capitalize()}” is not true of this roll."
        if left_out := [NUMBER_WORDS[int(p)] if p.isdigit() else p for p in due if p not in given]:
            yield "left-out-of-the-call", f"You left out “{', '.join(left_out)}”."
        ordered = [is_instruction(part) for part in given if part not in _SAID_AT_ANY_TIME]
        if ordered != sorted(ordered):
            yield "called-out-of-order", "The result comes first."
        for take, pay in self.in_order:
            if take in given and pay in given and given.index(pay) < given.index(take):
                yield "called-out-of-order", f"Losers first: “{take}” comes before “{pay}”."


def _said(answer: Answer) -> Said:
    return answer if isinstance(answer, tuple) else ()
