"""Reading a class list as people really save it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.errors import RefusedError, UnreadableError
from trainer.school.access.names import as_username
from trainer.school.accounts.roster.entries import Entry, RosterError, entry_from
from trainer.school.accounts.roster.headings import Column, columns_in
from trainer.school.accounts.roster.rows import MOST_PEOPLE, Row, heading_row, text_rows, too_many
from trainer.text import decoded

LARGEST_FILE = 2_000_000  # bytes

_ADD_HEADINGS = "Put a row of headings on top, such as Name and ID, or First name and Last name."
_REMARK = re.compile(
    r"(grand )?totals?\b|(sum|count|notes?|source):|page \d|end of "
    r"|(printed|exported|generated)\b|\d+ (people|students|trainees|rows|records)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(roster|class|list)\b|:$", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    entries: list[Entry]
    notes: list[str]  # on each row that is left out or looks odd, so that none passes in silence


def read_roster(content: bytes) -> Roster:
    rows = _rows(content)
    heading = heading_row(rows)
    body, notes = [], []
    for row in rows:
        if _is_a_person(row, heading, is_first=row is rows[0]):
            body.append(row)
        elif row is not heading:
            notes.append(f"Row {row.number} is not a person: {' '.join(row.filled)[:60]}")
    if not body:
        raise UnreadableError("There are no names in this roster.")
    if len(body) > MOST_PEOPLE:
        raise too_many()
    places = _headed_places(heading) if heading else _evident_places(body)
    entries: list[Entry] = []
    faults = []
    for row in body:
        try:
            entry = _entry(row, places, heading)
            if earlier := _repeated(entry, entries):
                notes.append(f"Row {row.number} repeats row {earlier.row}: {entry.name}")
            else:
                entries.append(entry)
                if Column.LAST in places and " " not in entry.name:
                    notes.append(f"Row {row.number} has only one name: {entry.name}")
        except UnreadableError as fault:
            faults.append(f"Row {row.number}: {fault}")
    if faults:
        raise RosterError(faults)
    return Roster(entries, notes)


def _rows(content: bytes) -> list[Row]:
    if len(content) > LARGEST_FILE:
        raise RefusedError(f"A roster can be at most {LARGEST_FILE // 10**6} MB.")
    if content.startswith(b"PK\x03\x04"):
        from trainer.school.accounts.roster.workbook import workbook_rows  # slow to load

        return workbook_rows(content)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<")):
        raise UnreadableError("Save this as CSV or as Excel (.xlsx), with no password.")
    return text_rows(decoded(content))


def _is_a_person(row: Row, heading: Row | None, *, is_first: bool) -> bool:
    start, *rest = row.filled
    is_footer = _REMARK.match(start) and not any(map(str.isalpha, "".join(rest)))
    if is_footer or re.match(r"# \D|//", start):
        return False
    if heading:
        repeats = as_username(" ".join(row.filled)) == as_username(" ".join(heading.filled))
        is_bare_heading = len(row.filled) == 1 and columns_in(row.cells)
        return row.number > heading.number and not repeats and not is_bare_heading
    return not (is_first and len(row.filled) == 1 and _TITLE.search(start))


def _headed_places(heading: Row) -> dict[Column, int]:
    found = columns_in(heading.cells)
    for first, *others in found.values():
        if others:
            both = f"“{heading.cells[first]}” and “{heading.cells[others[0]]}”"
            raise RosterError([f"Row {heading.number}: {both} head two columns. Remove one."])
    if (
        len(found.keys() & {Column.FIRST, Column.LAST, Column.NAME}) == 1
        and Column.NAME not in found
    ):
        cause = "there is a column for only one part of the name."
        raise RosterError([f"Row {heading.number}: {cause} {_ADD_HEADINGS}"])
    return {kind: places[0] for kind, places in found.items()}


def _evident_places(rows: Sequence[Row]) -> dict[Column, int]:
    """With no headings, there may be one column of words, and one of IDs."""
    width = max(len(row.cells) for row in rows)
    words: list[int] = []
    numbers: list[int] = []
    for at in range(width):
        cells = [_cell(row, at) for row in rows if _cell(row, at)]
        counts = [cell.rstrip(".") for cell in cells] == [str(n + 1) for n in range(len(rows))]
        if counts or all("@" in cell for cell in cells):
            continue
        is_numbers = all(re.fullmatch(r"\S*\d\S*", cell) for cell in cells)
        (numbers if is_numbers else words).append(at)
    if len(words) != 1 or len(numbers) > 1:
        row = max(rows, key=lambda row: len(row.filled))
        cause = f"it is not clear what the name is in “{' | '.join(row.filled)[:60]}”."
        raise RosterError([f"Row {row.number}: {cause} {_ADD_HEADINGS}"])
    return dict(zip((Column.NAME, Column.ID), words + numbers, strict=False))


def _entry(row: Row, places: dict[Column, int], heading: Row | None) -> Entry:
    if heading and any(row.cells[len(heading.cells) :]):
        raise UnreadableError("it has more cells than there are headings. Is a comma astray?")
    cells = {kind: _cell(row, at) for kind, at in places.items()}
    before, _, after = cells.get(Column.NAME, "").partition(", ")
    if not heading and " " in before and " " in after and "," not in after:
        advice = "Give each person a row, or put the heading Name on top."
        raise UnreadableError(f"“{cells[Column.NAME][:60]}” could be one person or two. {advice}")
    return entry_from(row.number, cells)


def _cell(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _repeated(entry: Entry, earlier: Sequence[Entry]) -> Entry | None:
    for other in earlier:
        same_name = entry.name_key == other.name_key
        if entry.student_id and entry.id_key == other.id_key:
            if same_name:
                return other
            raise UnreadableError(f"row {other.row} has the ID {other.student_id} too.")
        if same_name and not (entry.student_id and other.student_id):
            advice = "Remove one, or tell them apart by an ID or a middle initial."
            raise UnreadableError(f"{entry.name} is in row {other.row} too. {advice}")
    return None
