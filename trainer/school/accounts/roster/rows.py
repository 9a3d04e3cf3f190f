"""The rows of a class list or another spreadsheet, from CSV or pasted text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, takewhile
from typing import NamedTuple

from trainer.errors import RefusedError, UnreadableError
from trainer.formulas import unguarded
from trainer.school.access.names import tidy
from trainer.school.accounts.roster.headings import NAMING, ColumnKind, are_headings, kinds_in
from trainer.school.accounts.roster.strays import is_a_job

MOST_PEOPLE = 1000
MOST_ROWS = 100_000
MOST_COLUMNS = 100  # any beyond are not read
HEADING_IS_WITHIN = 20  # rows that are not empty
_SAMPLE_LINES, _SAMPLE_WIDTH = 100, 1000  # what the separator is told by
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_ADDRESS_AFTER_A_NAME = re.compile(r" <[^\s<>@]+@[^\s<>@]+>")  # as a mail program copies people
_SEPARATORS = "\t;,|"


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]
    is_hidden: bool = False
    is_struck_out: bool = False
    formulas: tuple[int, ...] = ()  # the cells that have a formula in place of its value

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class SheetKind:
    """What a spreadsheet lists: its words in a refusal, its limits, and how its headings look."""

    called: str
    items: str
    most: int
    heading_row: Callable[[Sequence[Row]], Row | None]
    longest_cell: int  # more is not read, so this is longer than any cell that is accepted
    is_exported: bool = True  # so it may be our own, with its text guarded

    def too_many(self) -> RefusedError:
        return RefusedError(f"A {self.called} can have at most {self.most:,} {self.items}.")

    def empty(self) -> UnreadableError:
        return UnreadableError(f"There are no {self.items} in this {self.called}.")


def filled_rows(read: Iterable[Row], kind: SheetKind) -> list[Row]:
    rows: list[Row] = []
    # A small workbook can put one long text in every cell.
    tidied = cache(lambda cell: tidy(unguarded(cell) if kind.is_exported else cell))
    for count, row in enumerate(read, 1):
        kept = [cell[: kind.longest_cell] for cell in row.cells[:MOST_COLUMNS]]
        if any(map(_LETTER_OR_DIGIT.search, filter(None, kept))):
            rows.append(row._replace(cells=tuple(map(tidied, kept))))
        if len(rows) > kind.most + HEADING_IS_WITHIN:
            raise kind.too_many()
        if count > MOST_ROWS:
            raise RefusedError(
                f"A {kind.called} can have at most {MOST_ROWS:,} rows, even empty ones."
            )
    return rows


def heading_row(rows: Sequence[Row]) -> Row | None:
    """Find the headings. A title such as "Names" can look like them, so the fullest row wins."""
    top = rows[:HEADING_IS_WITHIN]
    likely = [row for row in top if are_headings(row.cells) and not _recurs(row, top)]
    if not likely and top and all(len(row.filled) == 1 for row in top):
        return top[0] if ColumnKind.NAME in kinds_in(top[0].cells) else None  # such as "Student"
    return max(likely, key=lambda row: (_heads_words(row, rows), _fullness(row)), default=None)


ROSTER = SheetKind("roster", "people", MOST_PEOPLE, heading_row, longest_cell=150)


def _heads_words(heading: Row, rows: Sequence[Row]) -> bool:
    """Tell whether a heading of names has words under it. "Participants" may head a count."""
    naming = [at for at, cell in enumerate(heading.cells) if kinds_in([cell]) & NAMING]
    below = [row for row in rows[: HEADING_IS_WITHIN + 3] if row.number > heading.number]
    own = takewhile(lambda row: not are_headings(row.cells), below[1:3])
    return any(row.at(at)[:1].isalpha() for row in (*below[:1], *own) for at in naming)


def _recurs(row: Row, among: Sequence[Row]) -> bool:
    """Tell whether a row's job recurs in its column, which shows that it is no heading."""
    jobs = [at for at, cell in enumerate(row.cells) if kinds_in([cell]) and is_a_job(cell)]
    others = [other for other in among if other.filled != row.filled]
    return any(other.at(at) == row.at(at) for other in others for at in jobs)


def text_rows(text: str, kind: SheetKind) -> list[Row]:
    if stray := re.search(r"[\x00-\x08\x0e-\x1b]", text):
        row = text.count("\n", 0, stray.start()) + 1
        raise UnreadableError(f"Row {row} is not plain text. Save it as CSV or as Excel (.xlsx).")
    if told := re.match(r'"?sep=."?\n', text):  # Excel's own hint
        text = text[told.end() - 1 :]
    text = _ADDRESS_AFTER_A_NAME.sub("", text)
    return filled_rows(_records(text, _separator(text, kind)), kind)


def _separator(text: str, kind: SheetKind) -> str:
    """Pick the separator that best divides the headings or, with none, that most lines have."""
    filled = filter(_LETTER_OR_DIGIT.search, io.StringIO(text))
    lines = [line[:_SAMPLE_WIDTH].rstrip("\n") for line in islice(filled, _SAMPLE_LINES)]

    def merit(separator: str) -> tuple[tuple[int, int], int]:
        top = (next(_cells([line], separator)) for line in lines[:HEADING_IS_WITHIN])
        rows = filled_rows((Row(at, tuple(row)) for at, row in enumerate(top)), kind)
        heading = kind.heading_row(rows)
        return _fullness(heading) if heading else (0, 0), sum(separator in line for line in lines)

    best = max(_SEPARATORS, key=merit)
    # In "Ruiz, Ana" on a line by itself, the comma is part of how the name is written.
    heading_width = merit(best)[0][1]
    is_prose = heading_width <= 1 and not re.search(r",(?! [^\W\d])", text) and "@" not in text
    has_jobs = any(is_a_job(line.rpartition(",")[2]) for line in lines if "," in line)
    return "\t" if best == "," and is_prose and not has_jobs else best


def _fullness(row: Row) -> tuple[int, int]:
    return len(kinds_in(row.cells)), len(row.filled)


def _cells(lines: Iterable[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _records(text: str, separator: str) -> Iterator[Row]:
    """Parse text into rows, refusing a stray quotation mark.

    A quoted cell may hold line breaks, so a stray one could swallow people.
    """
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text):
            taken.append(line)
            yield line

    number = 1
    try:
        for cells in _cells(lines(), separator):
            if len(taken) > 1:
                list(_cells(taken, separator, strict=True))
            taken.clear()
            formulas = (at for at, cell in enumerate(cells[:MOST_COLUMNS]) if cell[:1] == "=")
            yield Row(number, tuple(cells), formulas=tuple(formulas))
            number += 1
    except csv.Error as error:
        cause = "a quotation mark is never closed, or a cell is far too long"
        raise UnreadableError(f"Row {number}: {cause}.") from error
