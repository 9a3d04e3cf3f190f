"""A roster's file as a sheet: its rows, and which of them holds the headings."""

import codecs
import re
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase

from trainer.errors import RefusedError, UnreadableError
from trainer.school.accounts.roster.headings import NAMING, are_headings, kinds_in
from trainer.school.accounts.roster.rows import ROSTER, Row, SheetKind, text_rows
from trainer.text import decoded, encoding_of

LARGEST_FILE = 2_000_000  # bytes
_DATA = re.compile(r"[\d@]|#\w")
_TELLING_CELLS = 8  # of a row, to see whether it holds headings


@dataclass(frozen=True)
class RosterSheet:
    rows: list[Row]
    heading: Row | None
    encoding: str | None  # a workbook has none

    def headed_by(self, number: int) -> "RosterSheet":
        """Return the same sheet with its headings in another row, or in none for 0."""
        heading = next((row for row in self.rows if row.number == number), None)
        if number and not heading:
            raise UnreadableError(f"Row {number} is empty, so it cannot hold the headings.")
        return replace(self, heading=heading)

    @property
    def encoding_note(self) -> str:
        """A warning that the encoding is a guess. Only Unicode can be told for certain."""
        if not self.encoding or codecs.lookup(self.encoding).name.startswith("utf"):
            return ""
        name = self.encoding.replace("cp125", "Windows-125")
        return f"This file is not Unicode, and is read as {name}. Do the names look right?"

    @property
    def headings(self) -> tuple[str, ...]:
        return self.heading.cells if self.heading else ()

    @cached_property
    def body(self) -> list[Row]:
        """The rows from the headings to where another table begins."""
        if not self.heading:
            return self.rows
        below = [row for row in self.rows if row.number > self.heading.number]
        for at, row in enumerate(below):
            if at and row.filled != self.heading.filled and self._heads_another(below, at):
                while at > 1 and len(below[at - 1].filled) == 1 < len(below[0].filled):
                    at -= 1  # its title
                return below[:at]
        return below

    def _heads_another(self, rows: list[Row], at: int) -> bool:
        """Tell whether a row heads another table.

        It is known by its words, or after a gap by having words where data was.
        """
        row = rows[at]
        if len(row.filled) == 1 or _DATA.search(" ".join(row.cells)):
            return False
        if are_headings(row.filled[:_TELLING_CELLS]):
            return True
        is_apart = self.follows_a_gap(row) or len(rows[at - 1].filled) == 1
        is_unlike = any(cell and _DATA.search(rows[0].at(n)) for n, cell in enumerate(row.cells))
        return is_apart and (is_unlike or bool(kinds_in(row.filled[:1]) - NAMING))

    def follows_a_gap(self, row: Row) -> bool:
        return row.number - 1 not in self._numbers

    @cached_property
    def _numbers(self) -> set[int]:
        return {row.number for row in self.rows}

    @cached_property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)

    @cached_property
    def filled_columns(self) -> list[int]:
        return [at for at in range(self.width) if any(self.column(at))]

    def column(self, at: int) -> tuple[str, ...]:
        return tuple(row.at(at) for row in self.body)

    def heading_at(self, at: int | None) -> str:
        return self.heading.at(at) if self.heading else ""

    def label(self, at: int) -> str:
        """Label a column by its letter, with its heading or else its first cell."""
        sample = self.heading_at(at) or next(filter(None, self.column(at)), "")
        return f"{letter_of(at)} ({sample[:40]})"

    def called(self, at: int) -> str:
        heading = self.heading_at(at)
        return f"“{heading[:40]}”" if heading else f"column {letter_of(at)}"


def read_sheet(
    content: bytes, encoding: str | None = None, kind: SheetKind = ROSTER
) -> RosterSheet:
    if len(content) > LARGEST_FILE:
        raise RefusedError(f"A {kind.called} can be at most {LARGEST_FILE // 10**6} MB.")
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<")):
        raise UnreadableError("Save this as CSV or as Excel (.xlsx), with no password.")
    if content.startswith(b"PK\x03\x04"):
        from trainer.school.accounts.roster.workbook import workbook_sheets  # slow to load

        rows, encoding = _only_list(workbook_sheets(content, kind), kind), None
    else:
        encoding = encoding or encoding_of(content)
        rows = text_rows(decoded(content, encoding), kind)
    if not rows:
        raise kind.empty()
    return RosterSheet(rows, kind.heading_row(rows), encoding)


def _only_list(sheets: dict[str, list[Row]], kind: SheetKind) -> list[Row]:
    lists = {title: rows for title, rows in sheets.items() if kind.heading_row(rows)} or sheets
    if len(lists) > 1:
        titles = " and ".join(f"“{title[:40]}”" for title in lists)
        raise UnreadableError(
            f"The sheets {titles} could each be the {kind.called}. Keep only one."
        )
    return next(iter(lists.values()), [])


def letter_of(at: int) -> str:
    """Return a column's letter in a spreadsheet.

    >>> [letter_of(at) for at in (0, 25, 26, 99)]
    ['A', 'Z', 'AA', 'CV']
    """
    return (letter_of(at // 26 - 1) if at >= 26 else "") + ascii_uppercase[at % 26]
