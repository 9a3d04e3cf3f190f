"""One rating for each trainee and skill, moved by both accuracy and speed.

It is an Elo rating against fixed tiers. It chooses practice; only an exam passes anyone.
"""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

FADES_IN = timedelta(days=14)

_DIFFICULTY = {1: -1.0, 2: 0.0, 3: 1.0}
COMFORTABLE = 0.65  # the credit expected at a tier before it is dealt
_MASTERED = 0.85


class SkillLevel(StrEnum):
    NEW = "Not started"
    LEARNING = "Learning"
    SOLID = "Solid"
    MASTERED = "Mastered"


@dataclass(frozen=True)
class Rating:
    strength: float = -0.5
    answers: int = 0
    last_seen: datetime | None = None

    def expected(self, tier: int) -> float:
        return 1 / (1 + math.exp(_DIFFICULTY[tier] - self.strength))

    @property
    def mastery(self) -> float:
        """The credit expected on everyday amounts, from 0 to 1."""
        return self.expected(2)

    @property
    def tier(self) -> int:
        return max((t for t in _DIFFICULTY if self.expected(t) >= COMFORTABLE), default=1)

    @property
    def level(self) -> SkillLevel:
        if not (self.answers or self.last_seen):  # placement rates skills that it never asks
            return SkillLevel.NEW
        if self.mastery >= _MASTERED:
            return SkillLevel.MASTERED
        return SkillLevel.SOLID if self.mastery >= COMFORTABLE else SkillLevel.LEARNING

    @property
    def is_solid(self) -> bool:
        return self.level in (SkillLevel.SOLID, SkillLevel.MASTERED)

    def has_faded(self, now: datetime) -> bool:
        """Tell whether a skill once learned has been left alone too long to be trusted."""
        return self.is_solid and self.last_seen is not None and now - self.last_seen >= FADES_IN

    def holds(self, now: datetime) -> bool:
        return self.is_solid and not self.has_faded(now)

    def after(self, tier: int, earned: float | None, now: datetime) -> "Rating":
        """Update the rating for an answer.

        Early answers move it further. An answer with no credit known leaves its strength as it is.
        """
        surprise = 0 if earned is None else earned - self.expected(tier)
        pace = max(0.4, 1.2 / (1 + self.answers / 5))
        last_seen = max(now, self.last_seen or now)  # an answer may be delivered days late
        return Rating(self.strength + pace * surprise, self.answers + 1, last_seen)


def credit(right: bool, millis: int | None, par: int, *, hinted: bool = False) -> float | None:
    """Score an answer from 0 to 1, or None if it is right but untimed. A hint halves it.

    >>> credit(True, 3000, par=6), credit(True, 12000, par=6), credit(False, 3000, par=6)
    (1.0, 0.5, 0.0)
    """
    if not right:
        return 0.0
    if millis is None:
        return None
    return min(1.0, par * 1000 / max(millis, 1)) / (2 if hinted else 1)
