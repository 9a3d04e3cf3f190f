"""Which columns of a gradebook hold marks, which say how people did and not who is in the class."""

import re
from collections.abc import Container

from trainer.school.accounts.roster.headings import ColumnKind, kinds_in
from trainer.school.accounts.roster.sheet import RosterSheet

_MARKED = re.compile(
    r"\b(marks?|scores?|grades?|points|pts|practice (answers|minutes))\b|%"
    r"|\((real|letter|percentage)\)$",
    re.IGNORECASE,
)
_PROGRESS = re.compile(
    r"\bdue \d{4}-\d\d-\d\d\)|: result$|^last (access|activity|answer)\b", re.IGNORECASE
)
_POINTS_ROW = re.compile(r"(max(imum)? |possible )?points( possible)?", re.IGNORECASE)
_MARK = re.compile(
    r"|[-–—]|n/a|\d{1,4}([.,]\d+)? ?%?|ex(cused)?|missing|needs grading|in progress|(in)?complete"
    r"|(not )?passed|failed|lapsed",
    re.IGNORECASE,
)
_LETTER_GRADE = re.compile(r"[A-F][+-]?")  # not W, which is for one who has withdrawn
_FLAGS = {"", "0", "1"}  # as under "Active"


def mark_columns(sheet: RosterSheet, people: Container[int]) -> set[int]:
    """Find a gradebook's marks, given the numbers of its people's rows. Any other list has none.

    A gradebook is known by two headings of marks, or by a row of the points possible.
    """
    headed = {at for at, cell in enumerate(sheet.headings) if _MARKED.search(cell)}
    points = next((row for row in sheet.body[:3] if _POINTS_ROW.fullmatch(row.filled[0])), None)
    if len(headed) < 2 and not points:
        return set()

    def holds_marks(at: int) -> bool:
        if _PROGRESS.search(heading := sheet.heading_at(at)):
            return True
        cells = {row.at(at) for row in sheet.body if row.number in people}
        if at in headed or (points and points.at(at)[:1].isdigit()):
            return all(_MARK.fullmatch(cell) or _LETTER_GRADE.fullmatch(cell) for cell in cells)
        is_a_status = ColumnKind.STANDING in kinds_in([heading]) or cells <= _FLAGS
        return not is_a_status and all(map(_MARK.fullmatch, cells))

    return set(filter(holds_marks, sheet.filled_columns))
