"""Three tests of readiness, judged on practice. They advise; only an exam passes anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from trainer.quiz.learner.mastery import Rating
from trainer.quiz.stats import Stats

LATELY = 100  # answers


@dataclass(frozen=True)
class Readiness:
    ratings: Sequence[Rating]  # one for each skill of the house
    lately: Stats  # the latest answers that were given without the key
    par: float  # the median of their par times
    pass_mark: int
    now: datetime

    @property
    def is_broad(self) -> bool:
        return all(rating.holds(self.now) for rating in self.ratings)

    @property
    def is_accurate(self) -> bool:
        return self.lately.answers >= LATELY and self.lately.percent >= self.pass_mark

    @property
    def is_quick(self) -> bool:
        median = self.lately.median_millis
        return self.lately.answers >= LATELY and median is not None and median <= 1000 * self.par

    @property
    def is_ready(self) -> bool:
        return self.is_broad and self.is_accurate and self.is_quick
