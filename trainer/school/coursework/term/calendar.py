"""Counting a term's days, around its holidays."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, order=True)
class Holiday:
    first_day: date
    last_day: date

    @property
    def days(self) -> int:
        return (self.last_day - self.first_day).days + 1


def count_of(day: date, holidays: Iterable[Holiday]) -> int:
    """A day's number, where holidays do not count. A day off has that of the next day back."""
    off = (min(max((day - each.first_day).days, 0), each.days) for each in holidays)
    return day.toordinal() - sum(off)


def day_counted(count: int, holidays: Iterable[Holiday]) -> date:
    """
    >>> off = [Holiday(date(2030, 3, 11), date(2030, 3, 17))]
    >>> print(day_counted(count_of(date(2030, 3, 9), off) + 2, off))
    2030-03-18
    """
    for each in sorted(holidays):
        if count >= each.first_day.toordinal():
            count += each.days
    return date.fromordinal(count)
