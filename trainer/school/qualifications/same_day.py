"""The order of one day's results, which decides whether a pass stands after a fail."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, tzinfo

from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.definitions import Way

TestDay = tuple[int, int, date]  # a qualification, a person and a day


class UnknownOrderError(RefusedError):
    """A pass and a fail would share a day, and nobody has said which came last."""


def in_order(history: Sequence[Completion], zone: tzinfo) -> Sequence[Completion]:
    """Order each day's results. Hours come before tests, so they never outweigh a fail.

    A test entered by its date goes before, or after, all that was known when it was entered.
    """

    def place(each: Completion) -> tuple[object, ...]:
        day, entry_id = day_of(each.done_at, zone), each.entry_id or 0
        if each.way is Way.HOURS:
            return day, 0
        if each.came_last is False:
            return day, 1, -entry_id
        return (day, 2, each.entered_at, entry_id) if each.came_last else (day, 2, each.done_at, 0)

    return sorted(history, key=place) if any(each.passed is False for each in history) else history


def mixed_days(
    on_record: Iterable[Completion], new: Iterable[tuple[TestDay, bool]], zone: tzinfo
) -> set[TestDay]:
    """Find the days that would hold both a pass and a fail, given new tests and their results."""
    results = defaultdict[TestDay, set[bool]](set)
    for day, passed in new:
        results[day].add(passed)
    for each in on_record:
        if each.counts and each.passed is not None and each.way is not Way.HOURS:
            day = (each.qualification.id, each.person_id, day_of(each.done_at, zone))
            results[day].add(each.passed)
    return {day for day, both in results.items() if len(both) > 1}
