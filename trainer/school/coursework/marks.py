"""A sitting with its mark, and a candidate with their sittings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from trainer.quiz.audition import AuditionWorkload, part_marks
from trainer.quiz.stats import percent
from trainer.school.access.people import Person
from trainer.school.coursework.exams import Exam, State


@dataclass(frozen=True)
class Override:
    mark: int
    reason: str
    signed_by: str
    signed_at: datetime


@dataclass(frozen=True)
class Sitting:
    """One sitting of an exam.

    While it is open it has no score, for anybody: an instructor's screen is easily seen.
    """

    run_id: int
    exam: Exam
    person_id: int
    number: int
    started_at: datetime
    ends_at: datetime  # its deadline while it is open; afterwards, when it ended
    extra_minutes: int
    answered: int
    right: int | None
    overrides: tuple[Override, ...]  # the latest last
    hands: AuditionWorkload | None = None  # an audition's
    right_by_drill: Mapping[str, int] = field(default_factory=dict)  # once an audition has ended
    out_of_sight: timedelta = timedelta()

    @property
    def is_open(self) -> bool:
        return self.right is None

    @property
    def out_of(self) -> int:
        steps = sum(dict(self.hands.steps).values()) if self.hands else 0
        return steps + sum(part.count for part in self.exam.blueprint.parts)

    @property
    def asked(self) -> Counter[str]:
        """How many questions each drill has."""
        asked = Counter(dict(self.hands.steps) if self.hands else {})
        for part in self.exam.blueprint.parts:
            asked[part.drill] += part.count
        return asked

    @property
    def parts(self) -> dict[str, int]:
        """An audition's marks, once it has ended. Extra time slows its pace in proportion."""
        if not self.hands or self.is_open:
            return {}
        usual, seconds = self.exam.terms.minutes, (self.ends_at - self.started_at).total_seconds()
        seconds_at_usual_pace = int(seconds) * usual // (usual + self.extra_minutes)
        return part_marks(self.hands, self.right_by_drill, self.answered, seconds_at_usual_pace)

    @cached_property
    def earned(self) -> int | None:
        """The mark earned, in percent, rounded down. A question left unanswered is not right."""
        if self.hands and (parts := self.parts):
            return self.hands.mark(parts)
        return None if self.right is None else percent(self.right, self.out_of)

    @property
    def mark(self) -> int | None:
        return self.overrides[-1].mark if self.overrides else self.earned

    @property
    def passed(self) -> bool:
        return self.mark is not None and self.mark >= self.exam.terms.pass_mark


@dataclass(frozen=True)
class Candidate:
    """One trainee on one exam."""

    exam: Exam
    person: Person
    sittings: tuple[Sitting, ...]
    extra_minutes: int = 0
    allowed: int = 1

    @property
    def under_way(self) -> Sitting | None:
        return next((each for each in self.sittings if each.is_open), None)

    @property
    def result(self) -> Sitting | None:
        """The sitting that counts, which is the latest to have ended."""
        return next((each for each in reversed(self.sittings) if not each.is_open), None)

    @property
    def has_sitting_left(self) -> bool:
        return len(self.sittings) < self.allowed

    @property
    def minutes(self) -> int:
        return self.exam.terms.minutes + self.extra_minutes

    def may_sit(self, now: datetime) -> bool:
        """Say whether they are sitting it, or could start now."""
        return bool(self.under_way) or (self.has_sitting_left and self.exam.is_open_at(now))

    def is_expected(self, now: datetime) -> bool:
        """Say whether it belongs in their record: it has opened to them, or they have sat it."""
        is_theirs = bool(self.allowed) or not self.exam.renews
        return bool(self.sittings) or (is_theirs and self.exam.has_opened(now))


def missed(candidates: Sequence[Candidate], now: datetime) -> list[Candidate]:
    """Pick those whose exam has closed unsat, with no renewal of it sat or open to them."""
    in_hand = {(c.exam.first_id, c.person.id) for c in candidates if c.sittings or c.may_sit(now)}
    latest = {
        (each.exam.first_id, each.person.id): each
        for each in candidates
        if each.is_expected(now) and each.exam.state is not State.WITHDRAWN
    }
    return [each for key, each in latest.items() if key not in in_hand]
