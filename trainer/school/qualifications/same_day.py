"""The order of one day's results, which decides whether a pass stands after a fail."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, tzinfo

from trainer.dates import day_of, end_of, start_of
from trainer.errors import RefusedError
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.definitions import Way

TestDay = tuple[int, int, date]  # a qualification, a person and a day


class UnknownOrderError(RefusedError):
    """A pass and a fail would share a day, and nobody has said which came last."""


def moment_in_day(
    done_at: datetime, way: Way, came_last: bool | None, entered_at: datetime | None, zone: tzinfo
) -> datetime:
    """Find the moment at which a result counts. Hours open their day, and so outweigh no fail.

    A test entered by its date goes before, or after, all that was known when it was entered.
    An entry keeps this moment, because a reader's day may not be the examiner's.
    """
    day = day_of(done_at, zone)
    if way is Way.HOURS or came_last is False:
        return start_of(day, zone)
    return min(entered_at, end_of(day, zone)) if came_last and entered_at else done_at


def counts_at(each: Completion, zone: tzinfo) -> datetime:
    known = (each.done_at, each.way, each.came_last, each.entered_at)
    return each.counts_at or moment_in_day(*known, zone)


def in_order(history: Sequence[Completion], zone: tzinfo) -> Sequence[Completion]:
    """Put results, given earliest first, in the order in which they count. Only entries move."""

    def place(each: Completion) -> tuple[object, ...]:
        moment, entry_id = counts_at(each, zone), each.entry_id or 0
        if each.way is Way.HOURS:
            return moment, 0
        if each.came_last is False:
            return moment, 1, -entry_id
        return moment, 2, entry_id if each.came_last else 0

    return sorted(history, key=place) if any(each.entry_id for each in history) else history


def mixed_days(
    on_record: Iterable[Completion], new: Iterable[tuple[TestDay, bool]], zone: tzinfo
) -> set[TestDay]:
    """Find the days that would hold both a pass and a fail, given new tests and their results."""
    results = defaultdict[TestDay, set[bool]](set)
    for day, passed in new:
        results[day].add(passed)
    for day, each in tests_by_day(on_record, zone):
        results[day].add(bool(each.passed))
    return {day for day, both in results.items() if len(both) > 1}


def tests_by_day(
    on_record: Iterable[Completion], zone: tzinfo
) -> Iterator[tuple[TestDay, Completion]]:
    """List the passes and fails that stand, each with its day."""
    for each in on_record:
        if each.counts and each.passed is not None and each.way is not Way.HOURS:
            yield (each.qualification.id, each.person_id, day_of(each.done_at, zone)), each
