"""Whether a pass is current, due or lapsed, from one person's results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from decimal import Decimal
from enum import StrEnum

from trainer.dates import day_of, end_of, months_after
from trainer.school.access.people import Person
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.definitions import (
    Qualification,
    Way,
)

NOTICE = timedelta(days=30)
BETWEEN_TRIES = timedelta(days=1)


class PassStatus(StrEnum):
    """Where a person's pass stands, the most pressing first."""

    LAPSED = "Lapsed"
    DUE = "Due"
    NO_PASS = "No pass yet"
    CURRENT = "Current"


@dataclass(frozen=True)
class PassStanding:
    """One person on one qualification. A later fail ends a pass: the latest result counts."""

    qualification: Qualification
    person: Person
    status: PassStatus
    history: tuple[Completion, ...]  # earliest first, with the entries that were corrected
    passed_at: datetime | None
    lapses_at: datetime | None
    is_required: bool  # of a class or group of theirs, and there is a way to earn it by now
    recheck_opens_at: datetime | None  # none where no exam here renews it for them
    left_at: datetime | None = None  # when the reader stopped teaching them

    @property
    def is_on_an_exam(self) -> bool:
        """Say whether it is on an exam that stands in for a qualification."""
        return self.qualification.id < 0

    @property
    def completions(self) -> list[Completion]:
        return [each for each in self.history if each.counts]

    @property
    def latest(self) -> Completion | None:
        """Their latest pass or fail."""
        return next((each for each in reversed(self.completions) if each.passed is not None), None)

    @property
    def hours(self) -> Decimal:
        """The attested hours toward their next pass."""
        total = Decimal()
        for each in self.completions:
            if each.way is Way.HOURS and each.hours:
                total = Decimal() if each.passed else total + each.hours
        return total

    @property
    def has_failed_since(self) -> bool:
        return bool(self.passed_at and self.latest and not self.latest.passed)

    @property
    def holds_a_pass(self) -> bool:
        return self.status in (PassStatus.CURRENT, PassStatus.DUE)

    @property
    def has_run_out(self) -> bool:
        """Say whether their latest result is a pass whose time is up."""
        return self.status is PassStatus.LAPSED and not self.has_failed_since

    @property
    def is_wanted(self) -> bool:
        """Say whether they must renew it."""
        return self.is_required and self.status in (PassStatus.DUE, PassStatus.LAPSED)

    def may_sign(self, now: datetime) -> bool:
        """Say whether it asks them to sign a page of the manual now."""
        if not (self.is_required and self.qualification.definition.page_ids):
            return False
        if self.status is PassStatus.DUE and self.passed_at and self.lapses_at:
            return _renewable_from(self.passed_at, self.lapses_at) <= now
        return not self.holds_a_pass

    def may_recheck(self, now: datetime) -> bool:
        return self.recheck_opens_at is not None and self.recheck_opens_at <= now


def lapsed_results(listed: Iterable[PassStanding]) -> list[Completion]:
    """Pick the results that read Lapsed: each is someone's latest, and its time is up."""
    return [each.latest for each in listed if each.latest and each.has_run_out]


def standing_from(
    qualification: Qualification,
    person: Person,
    history: Sequence[Completion],
    now: datetime,
    zone: tzinfo,
    is_required: bool,
    has_recheck: bool,
) -> PassStanding:
    results = [each for each in history if each.counts and each.passed is not None]
    status, passed_at, lapses_at, opens_at = PassStatus.NO_PASS, None, None, None
    if passes := [place for place, each in enumerate(results) if each.passed]:
        passed_at, *fails = (each.done_at for each in results[passes[-1] :])
        status, lapses_at = PassStatus.CURRENT, end_of_pass(results[passes[-1] :], zone)
        if lapses_at and (fails or lapses_at <= now):
            status = PassStatus.LAPSED
        elif lapses_at and lapses_at - now <= NOTICE:
            status = PassStatus.DUE
        if has_recheck and fails:
            opens_at = fails[-1] + BETWEEN_TRIES
        elif has_recheck and lapses_at:
            opens_at = _renewable_from(passed_at, lapses_at)
    dates = (passed_at, lapses_at)
    return PassStanding(
        qualification, person, status, tuple(history), *dates, is_required, opens_at
    )


def end_of_pass(onward: Sequence[Completion], zone: tzinfo) -> datetime | None:
    """Find when the first of these results, a pass, ends: with its last day, or at a later fail."""
    first, *later = onward
    ends = [each.done_at for each in later if each.passed is False]
    if months := first.qualification.definition.months:
        ends.append(end_of(months_after(day_of(first.done_at, zone), months), zone))
    return min(ends, default=None)


def _renewable_from(passed_at: datetime, lapses_at: datetime) -> datetime:
    """Find when a pass may be renewed. One for a month is due from its first day, so it waits."""
    return lapses_at - min(NOTICE, (lapses_at - passed_at) / 2)
