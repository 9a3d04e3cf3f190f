"""Am I ready? Three tests on practice. They advise; only an exam passes anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from trainer.quiz.learner.mastery import Rating
from trainer.quiz.percent import percent

LATELY = 100  # answers


@dataclass(frozen=True)
class Lately:
    """The latest answers that were given without the key."""

    answers: int = 0
    right: int = 0
    seconds: float | None = None  # their median time
    par: float = 0  # the median of their par times

    @property
    def percent(self) -> int:
        return percent(self.right, self.answers)


@dataclass(frozen=True)
class Readiness:
    ratings: Sequence[Rating]  # one for each skill of the house
    lately: Lately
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
        seconds = self.lately.seconds
        return self.lately.answers >= LATELY and seconds is not None and seconds <= self.lately.par

    @property
    def is_ready(self) -> bool:
        return self.is_broad and self.is_accurate and self.is_quick
