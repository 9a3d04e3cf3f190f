"""Score and time: how answers add up, and how their times are counted and printed."""

import math
import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeVar

WALKED_AWAY_MS = 120_000
TOO_SLOW_MS = WALKED_AWAY_MS + 1  # stands for any longer time, where time is marked
if TYPE_CHECKING:
    from pandas import Series

Count = TypeVar("Count", int, "Series[Any]")


@dataclass(frozen=True)
class Stats:
    """Some answers, added up."""

    answers: int = 0
    right: int = 0
    timed: int = 0
    millis: int = 0  # spent on the timed ones
    median_millis: int | None = None

    @classmethod
    def of(cls, answers: Iterable[tuple[bool, int | None]]) -> "Stats":
        """Add up answers, each given as whether it was right and its time.

        >>> Stats.of([(True, 1000), (False, None), (True, 2001)])
        Stats(answers=3, right=2, timed=2, millis=3001, median_millis=1501)
        """
        given = list(answers)
        times = [millis for _, millis in given if millis is not None]
        right = sum(is_right for is_right, _ in given)
        return cls(len(given), right, len(times), sum(times), median(times))

    def __add__(self, more: "Stats") -> "Stats":
        """Add the counts. Medians do not add, so the sum has none."""
        return Stats(
            self.answers + more.answers,
            self.right + more.right,
            self.timed + more.timed,
            self.millis + more.millis,
        )

    @property
    def percent(self) -> int:
        return percent(self.right, self.answers)

    @property
    def minutes(self) -> int:
        return round(self.millis / 60_000)

    @property
    def mean_seconds(self) -> float | None:
        return self.millis / self.timed / 1000 if self.timed else None


def median(times: Iterable[float]) -> int | None:
    """Find the middle of some times, rounded up to a whole millisecond."""
    listed = list(times)
    return math.ceil(statistics.median(listed)) if listed else None


def seconds(millis: float) -> Decimal:
    """Round a time up to a tenth of a second, so that one shown at a goal has met it.

    >>> seconds(5000), seconds(5001)
    (Decimal('5.0'), Decimal('5.1'))
    """
    return Decimal(math.ceil(millis / 100)).scaleb(-1)


def time_in_words(millis: float | None) -> str:
    """Print a time. `timeInWords` in the pad's tally.js does the same.

    >>> time_in_words(5040), time_in_words(TOO_SLOW_MS), time_in_words(None)
    ('5.1 s', 'over 120 s', '–')
    """
    if millis is None:
        return "–"
    if millis > WALKED_AWAY_MS:
        return f"over {WALKED_AWAY_MS // 1000} s"
    return f"{seconds(millis)} s"


def counted_time(millis: int | None) -> int | None:
    """Leave out a practice answer's time if it is over two minutes: the trainee walked away."""
    return millis if millis is not None and 0 <= millis <= WALKED_AWAY_MS else None


def marked_time(millis: int | None) -> int:
    """Count a time that is marked. One that is missing or too long is slower than any other."""
    counted = counted_time(millis)
    return TOO_SLOW_MS if counted is None else counted


def percent(right: Count, out_of: Count) -> Count:
    """Work out a percent, rounded down so that a pass mark shown is met and 100% has no miss.

    >>> percent(199, 200), percent(0, 0)
    (99, 0)
    """
    return 100 * right // (out_of + (out_of == 0))
