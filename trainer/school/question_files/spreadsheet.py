"""Reads a question from each row of a spreadsheet: ours, Kahoot's or Quizizz's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from trainer.errors import UnreadableError
from trainer.quiz.written import MOST_QUESTIONS
from trainer.school.accounts.roster.rows import HEADING_IS_WITHIN, Row, SheetKind
from trainer.school.accounts.roster.sheet import letter_of
from trainer.school.question_files.lines import (
    Draft,
    Line,
    amount_in,
    judged,
    places_in,
    true_or_false,
)

TEMPLATE = """\
Question,Choice A,Choice B,Choice C,Choice D,Answer,Reason
What does a place bet on the six pay?,7 to 5,7 to 6,9 to 5,,B,Each $6 wins $7.
Which totals are craps?,Two,Three,Eleven,Twelve,"A, B, D",Eleven is a natural.
A pass line bet wins on a come-out seven.,,,,,True,Seven is a natural.
What does $30 placed on the eight pay?,,,,,$35,"Five units of $6, at $7 each."
"""


class _Column(Enum):
    QUESTION = auto()
    CHOICE = auto()
    ANSWER = auto()
    REASON = auto()
    TYPE = auto()
    PICTURE = auto()
    SECONDS = auto()


_HEADINGS = {
    _Column.QUESTION: r"questions?( ?text| max .*)?|prompt",
    _Column.CHOICE: r"(choice|option|answer) ?([a-j]|\d\d?)( max .*)?|[a-j]",
    _Column.ANSWER: r"(correct|right) ?(answer|choice|option).*|answers?( s| key)?|correct|key",
    _Column.REASON: r"(answer )?(reason|explanation|feedback|rationale)s?|why",
    _Column.TYPE: r"(question ?)?type",
    _Column.PICTURE: r"(image|picture)( ?link| url)?",
    _Column.SECONDS: r"time ?(limit|in ?seconds).*",
}
_TRUTHS = {"true": True, "t": True, "false": False, "f": False}
# What a spreadsheet makes of 7:6, 30:1 or 7/6. “8:00 am” and “15:14” are as somebody typed them.
_TIME = re.compile(r"(\d+ days?, |[\d-]{10} )?\d+:(0\d|\d\d:\d\d(\.\d+)?( [AP]M)?)")
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d 00:00:00|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
)
_FORMULA = re.compile(r"=\S.*")
_ERROR = re.compile(r"#(NAME\?|(VALUE|REF|NUM|DIV/0)!|N/A)")


def _columns(row: Row) -> dict[_Column, list[int]]:
    found = defaultdict(list)
    for at, cell in enumerate(row.cells):
        words = " ".join(re.findall(r"[^\W_]+", cell.lower()))
        if kind := next((k for k, form in _HEADINGS.items() if re.fullmatch(form, words)), None):
            found[kind].append(at)
    return found


def _heading_row(rows: Sequence[Row]) -> Row | None:
    needed = {_Column.QUESTION, _Column.ANSWER}
    return next((row for row in rows[:HEADING_IS_WITHIN] if needed <= _columns(row).keys()), None)


QUESTIONS = SheetKind(
    "file", "questions", MOST_QUESTIONS, _heading_row, longest_cell=2000, is_exported=False
)


class QuestionSheet:
    def __init__(self, heading: Row, rows: Sequence[Row]) -> None:
        self.heading, self.rows, self.columns = heading, rows, _columns(heading)
        for kind, places in self.columns.items():
            if len(places) > 1 and kind is not _Column.CHOICE:
                which = " and ".join(map(letter_of, places))
                raise UnreadableError(
                    f"Columns {which} could each be the {kind.name.lower()}. Keep only one."
                )
        # An answer names a choice by its heading, wherever that column has been moved.
        self.choices = {
            min(places_in(re.sub(r"^(choice|option|answer)|max.*", "", name)), default=at): at
            for at in self.columns[_Column.CHOICE]
            for name in [re.sub(r"[\W_]", "", heading.cells[at].lower())]
        }
        if len(self.choices) < len(self.columns[_Column.CHOICE]):
            raise UnreadableError("Two columns of choices have the same letter or number.")
        self.read = {at for places in self.columns.values() for at in places}

    def notes(self) -> list[str]:
        """Name the columns that hold something and are not used."""
        used = self.read - set(self.columns[_Column.SECONDS])
        unused = [
            f"“{name[:30]}”"
            for at, name in enumerate(self.heading.cells)
            if name and at not in used
            if any(row.at(at) for row in self.rows if row.number > self.heading.number)
        ]
        return [f"Columns that are not used: {', '.join(unused)}."] if unused else []

    def lines(self) -> Iterator[Line]:
        for row in self.rows:
            text = self._cell(row, _Column.QUESTION) or " | ".join(row.filled)
            if row is self.heading or (len(row.filled) == 1 and self._is_numbering(row)):
                continue
            if why := self._why_no_question(row):
                yield Line(row.number, text, None, why, is_fault=False)
            else:
                yield judged(row.number, text, self._draft, row)

    def _cell(self, row: Row, kind: _Column) -> str:
        return "".join(map(row.at, self.columns[kind]))

    def _is_numbering(self, row: Row) -> bool:
        """Tell whether a row has only the number that a template gave it."""
        return row.at(0).isdigit() and 0 not in self.read

    def _why_no_question(self, row: Row) -> str:
        if row.number < self.heading.number:
            return "It is above the headings."
        if row.is_hidden or row.is_struck_out:
            return "It is hidden." if row.is_hidden else "It is struck out."
        if row.filled == self.heading.filled:
            return "It repeats the headings."
        is_help = self._cell(row, _Column.QUESTION).startswith("Text of the question")
        return "It is the template's instructions." if is_help else ""

    def _draft(self, row: Row) -> Draft:
        self._check(row)
        choices = {place: row.at(at) for place, at in sorted(self.choices.items()) if row.at(at)}
        answer = self._cell(row, _Column.ANSWER)
        if self._cell(row, _Column.TYPE).lower().startswith("fill") and choices:
            if len(amounts := set(map(amount_in, choices.values()))) > 1:
                raise UnreadableError("A typed answer must be one amount.")
            draft = Draft("", amount=amounts.pop())
        elif not answer:
            raise UnreadableError("It has no right answer.")
        elif choices:
            right = self._right(answer, choices)
            places = frozenset(at for at, place in enumerate(choices) if place in right)
            draft = Draft("", tuple(choices.values()), places)
        elif answer.lower() in _TRUTHS:
            draft = true_or_false(is_true=_TRUTHS[answer.lower()])
        else:
            draft = Draft("", amount=amount_in(answer))
        asks, reason = self._cell(row, _Column.QUESTION), self._cell(row, _Column.REASON)
        return replace(draft, asks=asks, reason=reason)

    def _check(self, row: Row) -> None:
        """Refuse what a spreadsheet has changed, since what was typed cannot be known."""
        if self._cell(row, _Column.PICTURE):
            raise UnreadableError("It has a picture, which cannot be shown here.")
        for at, cell in enumerate(row.cells):
            where = f"Column {letter_of(at)} has “{cell[:40]}”"
            if cell and at > min(self.read) and not self.heading.at(at):
                raise UnreadableError(f"{where}, and no heading. Is a comma astray?")
            if at not in self.read or at in self.columns[_Column.SECONDS]:
                continue
            if _DATE.fullmatch(cell) or _TIME.fullmatch(cell):
                raise UnreadableError(
                    f"{where}, a {'date' if _DATE.fullmatch(cell) else 'time'}. Excel makes one "
                    "of a price such as 7:6 or 7-6. Write it in words: “7 to 6”, or “7:06 am”."
                )
            if _ERROR.fullmatch(cell) or (at in row.formulas and _FORMULA.fullmatch(cell)):
                raise UnreadableError(f"{where}, a formula with no value.")

    def _right(self, answer: str, choices: dict[int, str]) -> frozenset[int]:
        """Find the right choices by their letters, their numbers or their words."""
        by_place = places = places_in(answer)
        if not places <= choices.keys():
            by_place = frozenset()
        if self.columns[_Column.SECONDS] and places:  # Kahoot and Quizizz always count
            by_words = frozenset[int]()
        else:
            said = answer.casefold()
            by_words = frozenset(at for at, text in choices.items() if text.casefold() == said)
        if by_place and by_words and by_place != by_words:
            raise UnreadableError(
                f"The answer, “{answer}”, is one choice's words and another's place. "
                f"Write {'its letter' if answer[0].isdigit() else 'its number'}."
            )
        if not (by_place or by_words):
            raise UnreadableError(f"The answer, “{answer[:40]}”, is not one of its choices.")
        return by_place or by_words
