"""Whether one row of a sheet is a person."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from trainer.errors import UnreadableError
from trainer.school.accounts.roster import strays
from trainer.school.accounts.roster.columns import Columns, middle_name_at
from trainer.school.accounts.roster.entries import Entry, entry_from, whole_name
from trainer.school.accounts.roster.headings import Kind, are_headings, kinds_in
from trainer.school.accounts.roster.rows import Row
from trainer.school.accounts.roster.sheet import Sheet

_PLAIN_NAME = re.compile(r"[^\d: ]+( [^\d: ]+){1,3}")
_MORE_THAN_A_NAME = re.compile(r"\w:|\s([-–—/&]|and)\s|\S \S+[ ,#]+\d{3}|^\S*\d{3}\S* \S+ \S|\)$")
_TWO_FULL_NAMES = re.compile(r"[^, ]+ [^,]+, [^, ]+ [^,]+")


class Verdict(Enum):
    PERSON = auto()
    LEFT_OUT = auto()
    IN_DOUBT = auto()  # not taken without someone's word
    AT_FAULT = auto()  # it stops the roster until it is mended or left out


@dataclass(frozen=True)
class Line:
    """A row as read. One that has an entry can be taken, whatever the verdict."""

    row: int
    text: str
    entry: Entry | None
    verdict: Verdict = Verdict.PERSON
    why: str = ""

    def judged(self, verdict: Verdict, why: str) -> "Line":
        return replace(self, verdict=verdict, why=why)


class Judge:
    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self.sheet, self.columns = sheet, columns
        self.name_parts = (columns.name, middle_name_at(sheet, columns), columns.last)
        kinds = [kinds_in([heading]) for heading in sheet.headings]
        self.standings = [at for at, kind in enumerate(kinds) if Kind.STANDING in kind]
        self.is_first_name = Kind.FIRST in kinds_in([sheet.heading_at(columns.name)])

    def line(self, row: Row) -> Line:
        name, entry, fault = row.at(self.columns.name), None, ""
        try:
            name = whole_name(*map(row.at, self.name_parts), is_first_name=self.is_first_name)
            entry = entry_from(
                row.number, name, row.at(self.columns.id), row.at(self.columns.group)
            )
        except UnreadableError as error:
            fault = str(error)
        if self.sheet.heading and any(row.cells[len(self.sheet.headings) :]):
            entry, fault = None, "it has more cells than there are headings. Is a comma astray?"
        line = Line(row.number, " | ".join(row.filled)[:80], entry)
        if why := self._why_left_out(row, name):
            return line.judged(Verdict.LEFT_OUT, why)
        if not entry:
            return line.judged(Verdict.AT_FAULT, fault)
        if why := self._why_in_doubt(row, name):
            return line.judged(Verdict.IN_DOUBT, why)
        is_half = self.columns.last is not None and " " not in name
        return line.judged(Verdict.PERSON, "it has only one name." if is_half else "")

    def _why_left_out(self, row: Row, name: str) -> str:
        if self._is_above_headings(row) and not self._is_like_a_person(row, name):
            return "it is above the headings."
        if self.sheet.heading and row.filled == self.sheet.heading.filled:
            return "it repeats the headings."
        alone = row.filled[0] if len(row.filled) == 1 else ""
        is_title = strays.is_a_title(alone) or (strays.is_a_title(name) and not self._has_id(row))
        if is_title or strays.is_a_remark(row.filled) or strays.is_not_a_name(name):
            return "it is not a person."
        if not (name or self._has_id(row) or "@" in "".join(row.cells)):
            return "it has no name."
        standing = next(filter(strays.is_no_trainee, map(row.at, self.standings)), "")
        return f"it is marked “{standing}”." if standing else ""

    def _why_in_doubt(self, row: Row, name: str) -> str:
        if self._is_above_headings(row):
            return "it is above the headings, but looks like a person."
        if not self._has_id(row):
            if are_headings(row.cells) or Kind.ID in kinds_in([name]):
                return "it may be a heading."
            if strays.may_be_a_title(name):
                return "it may be a title."
        if _MORE_THAN_A_NAME.search(name):
            return "it holds more than a name."
        if not self.sheet.heading and _TWO_FULL_NAMES.fullmatch(row.at(self.columns.name)):
            return "it could be one person or two."
        return ""

    def _has_id(self, row: Row) -> bool:
        return strays.has_figures(row.at(self.columns.id))

    def _is_above_headings(self, row: Row) -> bool:
        return self.sheet.heading is not None and row.number < self.sheet.heading.number

    def _is_like_a_person(self, row: Row, name: str) -> bool:
        """As where a list was sorted along with its headings."""
        is_plain = _PLAIN_NAME.fullmatch(name) and not strays.may_be_a_title(name)
        if self.columns.id is not None:
            return bool(is_plain) and self._has_id(row)
        return bool(is_plain) and len(row.filled) >= len(list(filter(None, self.sheet.headings)))
