"""Am I ready? Three tests on practice. They advise; only an exam passes anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from trainer.quiz.learner.mastery import Rating

LATELY = 100  # answers


@dataclass(frozen=True)
class Lately:
    """The latest answers that were given without the key."""

    answers: int = 0
    percent: int = 0
    pace: int | None = None  # the median time, as a percentage of par


@dataclass(frozen=True)
class Readiness:
    ratings: Sequence[Rating]  # one for each skill of the house
    lately: Lately
    pass_mark: int
    now: datetime

    @property
    def solid(self) -> int:
        return sum(rating.is_solid and not rating.has_faded(self.now) for rating in self.ratings)

    @property
    def is_broad(self) -> bool:
        return self.solid == len(self.ratings)

    @property
    def is_accurate(self) -> bool:
        return self.lately.answers >= LATELY and self.lately.percent >= self.pass_mark

    @property
    def is_quick(self) -> bool:
        pace = self.lately.pace
        return self.lately.answers >= LATELY and pace is not None and pace <= 100

    @property
    def is_ready(self) -> bool:
        return self.is_broad and self.is_accurate and self.is_quick
