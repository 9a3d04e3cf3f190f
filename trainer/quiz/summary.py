"""How a run went."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.quiz.hand import is_a_roll
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.slips import SLIP_NAMES
from trainer.quiz.stats import marked_time, median, percent


@dataclass(frozen=True)
class Attempt:
    """One answer, with the question as it was shown and the verdict as it was given."""

    run_id: int
    number: int
    question: Question
    house: House
    form: Form
    typed: str
    right: bool
    hinted: bool
    millis: int | None
    slip: str | None  # its id
    mispaid: Cents
    both_ways: Cents
    answered_at: datetime

    @property
    def slip_name(self) -> str | None:
        return SLIP_NAMES[self.slip] if self.slip else None

    @property
    def overpaid(self) -> Cents:
        return over_and_short(self.mispaid, self.both_ways)[0]

    @property
    def shorted(self) -> Cents:
        return over_and_short(self.mispaid, self.both_ways)[1]


def over_and_short(mispaid: Cents, both_ways: Cents) -> tuple[Cents, Cents]:
    """Split a miss into what it overpaid and what it shorted."""
    return max(mispaid, 0) + both_ways, max(-mispaid, 0) + both_ways


@dataclass(frozen=True)
class Summary:
    attempts: Sequence[Attempt]
    out_of: int  # questions left unanswered count against an exam or an assignment
    best_before: int | None = None  # most right in any earlier sprint like this one
    skipped: Mapping[int, Question] = field(default_factory=dict)  # as the dice moved on, by number

    @cached_property
    def steps(self) -> dict[int, Question]:
        """Every question that was reached, by number and in order."""
        answered = {attempt.number: attempt.question for attempt in self.attempts}
        return dict(sorted({**answered, **self.skipped}.items()))

    @property
    def rolls(self) -> int:
        """Count the whole rolls. A hand that an earlier release dealt step by step has none."""
        return sum(is_a_roll(attempt.question) for attempt in self.attempts)

    @property
    def misses(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.right]

    @property
    def right(self) -> int:
        return len(self.attempts) - len(self.misses)

    @property
    def percent(self) -> int:
        return percent(self.right, self.out_of)

    @property
    def median_millis(self) -> int | None:
        return median(each.millis for each in self.attempts if each.millis is not None)

    def seconds_a_roll(self, pace: int | None = None) -> float | None:
        """Work out the mean seconds a roll.

        In a hand of steps, a roll that the dice moved on from took its `pace`, after the booking.
        """
        if self.rolls:
            return sum(each.millis or 0 for each in self.attempts) / 1000 / self.rolls
        timed_out, millis = {each.roll_number for each in self.skipped.values()}, 0
        for attempt in self.attempts:
            if not (attempt.question.roll_number in timed_out and attempt.question.scene.roll):
                millis += marked_time(attempt.millis)
        rolls = {question.roll_number for question in self.steps.values()} - {0}
        return (millis / 1000 + len(timed_out) * (pace or 0)) / len(rolls) if rolls else None

    @property
    def overpaid(self) -> Cents:
        return sum(attempt.overpaid for attempt in self.attempts)

    @property
    def shorted(self) -> Cents:
        return sum(attempt.shorted for attempt in self.attempts)
