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
    r"|[-–—]|n/a|\d{1,4}([.,]\d+)? ?%?|ex(cused)?|missing|needs grading|in progress",
    re.IGNORECASE,
)
# Under any other heading, these could be of a drug test or a license. W is for "withdrawn".
_GRADE = re.compile(r"[A-F][+-]?|(?i:(in)?complete|(not )?passed|failed|lapsed)")
_OUR_RESULTS = {"", "Passed", "Not passed", "Lapsed"}  # under a qualification's bare name
_IN_OURS = "Table test"  # a heading that each of our gradebooks has
_LEAVING = re.compile(r"\b(drop(ped)?|withdr\w+|left|terminat\w+)\b", re.IGNORECASE)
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
            return all(_MARK.fullmatch(cell) or _GRADE.fullmatch(cell) for cell in cells)
        if _IN_OURS in sheet.headings and cells <= _OUR_RESULTS:
            return True
        is_a_status = ColumnKind.STANDING in kinds_in([heading]) or _LEAVING.search(heading)
        return not (is_a_status or cells <= _FLAGS) and all(map(_MARK.fullmatch, cells))

    return set(filter(holds_marks, sheet.filled_columns))
