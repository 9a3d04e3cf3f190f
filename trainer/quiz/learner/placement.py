"""Where a working dealer starts: a couple of answers in a unit speak for all of its skills."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean

from trainer.quiz.drill import Catalogue
from trainer.quiz.learner.mastery import COMFORTABLE, Rating

TIER = 2  # everyday amounts, on which mastery is reckoned

_LOWEST, _HIGHEST = 0.3, 0.8  # so few answers show a skill to be neither hopeless nor mastered
_SPEAKS_FOR_ITSELF = 10  # answers
_SHOWS_THE_BASICS = 2  # units known: one alone may be only the cheques


def placed(rating: Rating, credits: Sequence[float], now: datetime) -> Rating:
    """Set a skill's mastery to the credit earned in its unit, unless it has a record of its own."""
    if not credits or rating.answers >= _SPEAKS_FOR_ITSELF:
        return rating
    mastery = min(max(fmean(credits), _LOWEST), _HIGHEST)
    return Rating(math.log(mastery / (1 - mastery)), rating.answers, now)


@dataclass(frozen=True)
class UnitResult:
    """How one unit's questions went in a placement round."""

    right: int
    asked: int
    credits: tuple[float, ...]
    median_millis: int | None

    @property
    def is_known(self) -> bool:
        """Whether its lesson is passed over. Speed comes from drills, so it has no say."""
        return self.right == self.asked

    @property
    def is_quick(self) -> bool:
        """Whether it was fast enough to rate its skills as solid."""
        return bool(self.credits) and fmean(self.credits) >= COMFORTABLE


def passed_over(results: Mapping[str, UnitResult], catalogue: Catalogue) -> frozenset[str]:
    """Name the units whose lessons are skipped. Any two bring the course's first, never asked."""
    known = frozenset(unit for unit, result in results.items() if result.is_known)
    if len(known) < _SHOWS_THE_BASICS:
        return known
    return known | {next(iter(catalogue.values())).unit}
