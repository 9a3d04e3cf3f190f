"""Reading a sheet's rows as people. No row is taken in doubt, or left out in silence."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import median_high

from trainer.errors import UnreadableError
from trainer.school.accounts.roster import strays
from trainer.school.accounts.roster.columns import Columns, middle_name_at
from trainer.school.accounts.roster.entries import RosterEntry, check_cells, entry_from, whole_name
from trainer.school.accounts.roster.headings import ColumnKind, kinds_in
from trainer.school.accounts.roster.rows import ROSTER, Row
from trainer.school.accounts.roster.sheet import RosterSheet

_PLAIN_NAME = re.compile(r"[^\d: ]+( [^\d: ]+){1,4}")
_MORE_THAN_A_NAME = re.compile(r"\w:|\s([-–—/&]|and)\s|\S \S+[ ,#]+\d{3}|^\S*\d{3}\S* \S+ \S|\)$")
_TWO_FULL_NAMES = re.compile(r"[^, ]+ [^,]+, [^, ]+ [^,]+")


class RowStatus(Enum):
    PERSON = auto()
    LEFT_OUT = auto()
    IN_DOUBT = auto()  # not taken without someone's word
    AT_FAULT = auto()  # it stops the roster until it is mended or left out


@dataclass(frozen=True)
class RosterLine:
    """A row as read. One that has an entry can be taken, whatever the verdict."""

    row: int
    text: str
    entry: RosterEntry | None
    verdict: RowStatus = RowStatus.PERSON
    why: str = ""

    def judged(self, verdict: RowStatus, why: str) -> "RosterLine":
        return replace(self, verdict=verdict, why=why)


def read_lines(sheet: RosterSheet, columns: Columns) -> list[RosterLine]:
    """Judge every row but the headings."""
    judge = _Judge(sheet, columns)
    lines = [judge.line(row) for row in sheet.rows if row is not sheet.heading]
    if sum(line.verdict is not RowStatus.LEFT_OUT for line in lines) > ROSTER.most:
        raise ROSTER.too_many()
    return lines


def settled(lines: Sequence[RosterLine], ticks: Mapping[int, bool]) -> list[RosterLine]:
    """Take or leave the rows that someone has decided on, and see that nobody is in twice."""
    by_id: dict[str | None, RosterEntry] = {}
    by_name: dict[str, list[RosterEntry]] = defaultdict(list)
    result = []
    for as_read in lines:
        line = _ticked(as_read, ticks.get(as_read.row))
        if line.verdict is RowStatus.PERSON and (entry := line.entry):
            same_id = by_id.get(entry.id_key) if entry.student_id else None
            if clash := _clash(entry, same_id, by_name[entry.name_key]):
                line = line.judged(*clash)
            else:
                by_id[entry.id_key] = entry
                by_name[entry.name_key].append(entry)
        result.append(line)
    return result


def entries_of(lines: Sequence[RosterLine]) -> list[RosterEntry]:
    return [line.entry for line in lines if line.entry and line.verdict is RowStatus.PERSON]


def faults_of(lines: Sequence[RosterLine]) -> list[str]:
    return [f"Row {line.row}: {line.why}" for line in lines if line.verdict is RowStatus.AT_FAULT]


class _Judge:
    def __init__(self, sheet: RosterSheet, columns: Columns) -> None:
        self.sheet, self.columns = sheet, columns
        self.name_parts = (columns.name, middle_name_at(sheet, columns), columns.last)
        self.is_first_name = ColumnKind.FIRST in kinds_in([sheet.heading_at(columns.name)])
        self.notes = [
            at for at, cell in enumerate(sheet.headings) if ColumnKind.NOTE in kinds_in([cell])
        ]
        self.inside = {row.number for row in sheet.body}
        self.written = {self._written(row) for row in sheet.body}
        self.usual_cells = median_high([len(row.filled) for row in sheet.body] or [0])
        usual = sum(_is_usual(self._written(row)) for row in sheet.body)
        self.are_names_usual = usual * 2 >= len(sheet.body)
        endings = {row.at(columns.name).partition(",")[2] for row in sheet.body}
        self.do_all_end_alike = len(sheet.body) > len(endings) == 1 and any(endings)

    def line(self, row: Row) -> RosterLine:
        name, entry, fault = self._written(row), None, ""
        try:
            check_cells(row, (*self.name_parts, self.columns.id, self.columns.group))
            name = whole_name(*map(row.at, self.name_parts), is_first_name=self.is_first_name)
            entry = entry_from(
                row.number, name, *map(row.at, (self.columns.id, self.columns.group))
            )
        except UnreadableError as error:
            fault = str(error)
        line = RosterLine(row.number, " | ".join(row.filled)[:80], entry)
        if row.number not in self.inside:
            return self._outside(row, line)
        if self.sheet.heading and any(row.cells[len(self.sheet.headings) :]):
            line = replace(line, entry=None)
            fault = "it has more cells than there are headings. Is a comma astray?"
        if why := self._why_left_out(row, name):
            return line.judged(RowStatus.LEFT_OUT, why)
        if not line.entry:
            return line.judged(RowStatus.AT_FAULT, fault)
        if why := self._why_in_doubt(row, name):
            return line.judged(RowStatus.IN_DOUBT, why)
        if note := " ".join(map(row.at, self.notes)).strip():
            return line.judged(RowStatus.PERSON, f"its note says “{note}”.")
        is_half = self.columns.last is not None and " " not in name
        return line.judged(RowStatus.PERSON, "it has only one name." if is_half else "")

    def _outside(self, row: Row, line: RosterLine) -> RosterLine:
        """Leave out a row of another section, unless it may be someone whom the table lacks."""
        is_above = self.sheet.heading and row.number < self.sheet.heading.number
        where = "above the headings" if is_above else "below the end of the table"
        name = self._written(row)
        is_new = line.entry and _PLAIN_NAME.fullmatch(name) and name not in self.written
        is_full = self._has_id(row) or len(row.filled) >= self.usual_cells
        if is_new and is_full and not (kinds_in([name]) or strays.may_be_a_title(name)):
            return line.judged(RowStatus.IN_DOUBT, f"it is {where}, but looks like a person.")
        return line.judged(RowStatus.LEFT_OUT, f"it is {where}.")

    def _why_left_out(self, row: Row, name: str) -> str:
        if row.is_hidden:
            return "it is hidden or filtered out in the workbook."
        if self.sheet.heading and row.filled == self.sheet.heading.filled:
            return "it repeats the headings."
        is_title = not self._has_id(row) and strays.is_a_title(name)
        if is_title or strays.is_an_aside(row.filled) or strays.is_not_a_name(name):
            return "it is not a person."
        return "" if name or self._has_id(row) or "@" in "".join(row.cells) else "it has no name."

    def _why_in_doubt(self, row: Row, name: str) -> str:
        if row.is_struck_out:
            return "it is struck out in the workbook."
        if ": " in row.at(self.columns.id):
            return "it may be a title or a heading."
        if _MORE_THAN_A_NAME.search(name):
            return "it holds more than a name."
        if not self.sheet.heading and _TWO_FULL_NAMES.fullmatch(row.at(self.columns.name)):
            return "it could be one person or two."
        if not self.sheet.heading and self.do_all_end_alike:
            return "every row has the same word after its comma."
        is_alone = len(row.filled) == 1
        is_odd = self.are_names_usual and name.lower() != name.upper() and not _is_usual(name)
        stands_out = (
            (is_odd and (is_alone or not self.sheet.heading or strays.has_figures(name)))
            or (is_alone and self.usual_cells > (1 if self.sheet.follows_a_gap(row) else 3))
            or kinds_in([name])
            or strays.may_be_a_title(name)
        )
        return "it may be a title or a heading." if stands_out and not self._has_id(row) else ""

    def _written(self, row: Row) -> str:
        return " ".join(filter(None, map(row.at, self.name_parts)))

    def _has_id(self, row: Row) -> bool:
        return strays.has_figures(row.at(self.columns.id))


def _is_usual(name: str) -> bool:
    """Tell a full name from one word, and from a phrase such as "No longer here"."""
    is_a_phrase = name[:1].isupper() and name.rpartition(" ")[2].islower()
    return bool(_PLAIN_NAME.fullmatch(name)) and not is_a_phrase


def _ticked(line: RosterLine, tick: bool | None) -> RosterLine:
    if tick is None:
        return line
    if not tick:
        return line.judged(RowStatus.LEFT_OUT, line.why or "you chose to leave it out.")
    return (
        line.judged(RowStatus.PERSON, "")
        if line.entry
        else line.judged(RowStatus.AT_FAULT, line.why)
    )


def _clash(
    entry: RosterEntry, same_id: RosterEntry | None, same_name: Sequence[RosterEntry]
) -> tuple[RowStatus, str] | None:
    if same_id and same_id.name_key == entry.name_key:
        return RowStatus.LEFT_OUT, f"it repeats row {same_id.row}."
    if same_id:
        return RowStatus.AT_FAULT, f"row {same_id.row} has the ID {same_id.student_id} too."
    if same_name and not (entry.student_id and same_name[0].student_id):
        advice = "Leave one out, or tell them apart by an ID or a middle initial."
        return RowStatus.AT_FAULT, f"{entry.name} is in row {same_name[0].row} too. {advice}"
    return None
