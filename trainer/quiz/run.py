"""A run, and each step that it can take. The steps are pure: the school stores what they give."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from trainer.craps.house.rules import House
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.stats import counted_time, marked_time

LINE_MS = 3000  # allowed for a question to reach a device, and its answer to come back


@dataclass(frozen=True)
class Run:
    """The one loop behind practice, rounds, sprints, misses, assignments, exams and games."""

    id: int
    plan: Plan
    house: House
    seed: int
    length: int | None = None
    answered: int = 0
    right: int = 0
    hinted: int = 0  # the number of the last question whose key was asked for
    ends_at: datetime | None = None
    ended: bool = False  # for good, whatever the clock says later
    unseen_since: datetime | None = None  # its clock is running, but no question has been shown
    shown_at: datetime | None = None  # the question that is up, where time is marked
    shown_again_at: datetime | None = None  # as by a reload, which restarts the device's stopwatch
    log: str = ""  # the work so far on the roll that is up, where the server marks it
    owes_result: bool = False  # a mock that has begun, and whose result has not been shown

    @property
    def number(self) -> int:
        """The question that is up, counting from 1."""
        return self.answered + 1

    @property
    def awaits_start(self) -> bool:
        return self.plan.seconds is not None and self.ends_at is None

    def is_over(self, now: datetime) -> bool:
        is_out_of_time = self.ends_at is not None and now >= self.ends_at
        return self.ended or self.answered == self.length or is_out_of_time

    def was_cut_short(self, now: datetime) -> bool:
        """Tell whether an audition has ended with work on a roll that is saved but not stored."""
        return bool(self.log and self.plan.audition) and self.is_over(now)

    def can_answer(self, number: int, now: datetime) -> bool:
        return number == self.number and not (self.is_over(now) or self.awaits_start)

    def offers_next(self, now: datetime) -> bool:
        """Tell whether the question after the one that is up may be sent now."""
        is_asking = self.can_answer(self.number, now) and not self.unseen_since
        return self.plan.offers_next and is_asking and self.number != self.length

    def can_hint(self, number: int) -> bool:
        return self.plan.rules.gives_hints and number == self.number

    def begin(self, now: datetime) -> "Run":
        if not self.plan.rules.clock_starts_at_once:
            return self
        return replace(self.start_clock(now), unseen_since=now)

    def show(self, now: datetime) -> "Run":
        """Update the run as it is shown.

        An exam gets back the wait for its first question, and ends for good with its result.
        """
        if self.plan.rules.closes_the_rest and self.is_over(now):
            return self if self.answered == self.length else replace(self, ended=True)
        if self.is_over(now):
            return replace(self, owes_result=False)
        if self.unseen_since and self.ends_at:
            waited = max(now - self.unseen_since, timedelta())
            return replace(self, ends_at=self.ends_at + waited, unseen_since=None)
        return self.present(now)

    def present(self, now: datetime) -> "Run":
        """Note that the question that is up is being shown, where time is marked."""
        if not self.plan.marks_time or not self.can_answer(self.number, now):
            return self
        return replace(self, shown_again_at=now) if self.shown_at else replace(self, shown_at=now)

    def millis_up(self, now: datetime) -> int:
        """Count how long the question has been up by the server's clock, where time is marked."""
        return millis_between(self.shown_at or now, now)

    def time_taken(self, claimed: int | None, now: datetime) -> int | None:
        """Count an answer's time, from what its device claims.

        Where time is marked, what was spent before a reload is added, and no claim is believed
        that falls short of the server's own clock by more than the line could take.
        """
        if not self.plan.marks_time:
            return counted_time(claimed)
        millis = marked_time(claimed)
        if not self.shown_at:
            return millis
        in_all = self.millis_up(now)
        before = millis_between(self.shown_at, self.shown_again_at or self.shown_at)
        return marked_time(max(millis, min(before + millis, in_all), in_all - LINE_MS))

    def start_clock(self, now: datetime) -> "Run":
        """Start the clock, unless it is running or has run out."""
        if self.awaits_start and self.plan.seconds:
            ends_at = now + timedelta(seconds=self.plan.seconds)
            return replace(self, ends_at=ends_at, owes_result=self.plan.mode is Mode.MOCK)
        return self

    def hint(self) -> "Run":
        return replace(self, hinted=self.number)

    def answer(self, right: bool) -> "Run":
        return replace(self.skip_past(self.number), right=self.right + right, unseen_since=None)

    def skip_past(self, number: int) -> "Run":
        """Move past this question. Those unanswered up to it count as missed."""
        return replace(self, answered=number, shown_at=None, shown_again_at=None, log="")

    def abandon(self, now: datetime) -> "Run":
        if self.is_over(now):
            return self
        return replace(self, ends_at=now, ended=True, owes_result=False)


def millis_between(start: datetime, end: datetime) -> int:
    return (end - start) // timedelta(milliseconds=1)
