"""A day's list of work, and the streak of days practiced."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

USUAL_MINUTES, FEWEST_MINUTES, MOST_MINUTES = 10, 5, 30

_LONGEST_STEP = timedelta(days=2)  # from one day of a streak to the next, so one may be missed


class Activity(StrEnum):
    """What a part is. The values are stored. Beside each is what the part's `subject` holds."""

    EXAM = "exam"  # its id
    ASSIGNMENT = "assignment"  # its id
    MISSES = "misses"
    NEW_RULES = "new rules"
    LESSON = "lesson"  # the unit
    DRILL = "drill"
    PAYS = "pays"  # the grid's row
    HAND = "hand"  # the level
    MOCK = "mock"


class Reason(StrEnum):
    """Why a part is on the list. The values are stored."""

    DUE = "due"
    OVERDUE = "overdue"
    FOR_CLASS = "for class"
    MISSED_YESTERDAY = "missed yesterday"
    MISSED_EARLIER = "missed earlier"
    DIFFERS = "differs"
    NEXT = "next"
    NEW = "new"
    SHAKY = "shaky"
    SLOW = "slow"
    UNFINISHED = "unfinished"
    FADING = "fading"
    WEAKEST = "weakest"
    NOT_COLD = "not cold"
    TOGETHER = "together"
    WEEKLY = "weekly"
    REHEARSAL = "rehearsal"
    WARM_UP = "warm-up"


@dataclass(frozen=True)
class Part:
    activity: Activity
    reason: Reason
    subject: str = ""
    skills: tuple[str, ...] = ()  # all that it may ask, unless it is class work
    count: int = 0  # questions, or about how many rolls of a hand
    seconds: int = 0  # expected, at the trainee's own speed
    position: int = 0  # from 1, once stored
    run_id: int | None = None  # once opened; class work keeps its own runs
    is_done: bool = False
    is_begun: bool = False  # its run has an answer; /pocket opens runs long before that

    @property
    def is_class_work(self) -> bool:
        return self.activity in (Activity.EXAM, Activity.ASSIGNMENT)


@dataclass(frozen=True)
class Day:
    date: date
    minutes: int
    parts: tuple[Part, ...]

    @property
    def next_part(self) -> Part | None:
        return next((part for part in self.parts if not part.is_done), None)

    @property
    def to_run(self) -> list[Part]:
        """List the parts to come. An exam is not run into: its clock starts from its own card."""
        return [p for p in self.parts if not p.is_done and p.activity is not Activity.EXAM]

    @property
    def seconds_left(self) -> int:
        return sum(part.seconds for part in self.parts if not part.is_done)


def streak(practiced: Collection[date], today: date) -> int:
    """Count the days practiced, back to the last time that two in a row were missed.

    >>> days = [date(2030, 3, day) for day in (1, 4, 5, 7)]
    >>> [streak(days, date(2030, 3, day)) for day in (7, 8, 9, 10)]
    [3, 3, 3, 0]
    """
    count, later = 0, today
    for day in sorted(practiced, reverse=True):
        if later - day > _LONGEST_STEP:
            break
        count, later = count + 1, day
    return count
