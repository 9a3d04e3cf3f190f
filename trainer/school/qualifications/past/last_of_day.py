"""Which row of a spreadsheet came last, where a pass and a fail share a day."""

from collections.abc import Container, Mapping
from enum import StrEnum

from trainer.school.qualifications.same_day import UnknownOrderError


class LastOfDay(StrEnum):
    PASS = "The pass"
    FAIL = "The fail"
    LOWER_ROW = "The lower row"


def came_last(
    row: int, passed: Mapping[int, bool], added: Container[int], last: LastOfDay | None
) -> bool:
    """Say whether a row's test follows those stored before it.

    `passed` has the result of each row of that day, of which only those `added` are new.
    """
    if not last:
        raise UnknownOrderError("that day has both a pass and a fail. Say which came last.")
    if last is not LastOfDay.LOWER_ROW:
        return passed[row] == (last is LastOfDay.PASS)
    if len(set(passed.values())) == 1:
        other = "fail" if passed[row] else "pass"
        raise UnknownOrderError(
            f"that day's {other} is on record, and has no row here. Choose the pass or the fail."
        )
    lowest = max(passed)
    return lowest in added or passed[row] == passed[lowest]
