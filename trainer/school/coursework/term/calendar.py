"""Counting a term's days, around its holidays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

_A_HABIT = 3  # assignments due on one day of the week


@dataclass(frozen=True, order=True)
class Holiday:
    first_day: date
    last_day: date

    @property
    def days(self) -> int:
        return (self.last_day - self.first_day).days + 1


def term_day_index(day: date, holidays: Iterable[Holiday]) -> int:
    """Number a day, not counting holidays. A day off has the number of the next day back."""
    off = (min(max((day - each.first_day).days, 0), each.days) for each in holidays)
    return day.toordinal() - sum(off)


def day_at_term_index(count: int, holidays: Iterable[Holiday]) -> date:
    """Find the day that has this `term_day_index`.

    >>> off = [Holiday(date(2030, 3, 11), date(2030, 3, 17))]
    >>> print(day_at_term_index(term_day_index(date(2030, 3, 9), off) + 2, off))
    2030-03-18
    """
    for each in sorted(holidays):
        if count >= each.first_day.toordinal():
            count += each.days
    return date.fromordinal(count)


class Weeks:
    """A term's weeks. It can start on any day, so they end when most work is due, or on Sunday."""

    def __init__(self, due: Iterable[date], holidays: Sequence[Holiday]) -> None:
        self._holidays = holidays
        usual = Counter(term_day_index(day, holidays) % 7 for day in due).most_common(1)
        self._ends_on = next((day for day, count in usual if count >= _A_HABIT), None)

    def first_day(self, day: date) -> date:
        """Find the first day of the week that a day is in.

        A holiday lengthens the week that it falls in. Between two, it is a week by itself.
        """
        if self._ends_on is None:
            return day - timedelta(days=day.weekday())
        count = term_day_index(day, self._holidays)
        first = day_at_term_index(count - (count - self._ends_on - 1) % 7, self._holidays)
        off = (each.first_day for each in self._holidays if each.first_day <= day <= each.last_day)
        return min(first, next(off, first))
