"""Which skill to practice next."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random

from trainer.quiz.learner.mastery import FADES_IN, Rating

RECENT = 12  # how many of a run's last questions the chooser looks at
_UNIFORM_SHARE = 0.2
_STEEPNESS = 4  # in simulation, any steeper spent too long on skills that would not come
_MOST_OF_RECENT = 3  # so that a skill that will not come cannot take over


def weakness(rating: Rating, now: datetime) -> float:
    """Weigh how much a skill needs practice, by its rating and how long it was left alone."""
    idle = min(1.0, (now - rating.last_seen) / FADES_IN) if rating.last_seen else 0.0
    return 1 - rating.mastery + idle / 2


def choose(
    skills: Sequence[str],
    ratings: Mapping[str, Rating],
    recent: Sequence[str],
    random: Random,
    now: datetime,
) -> str:
    """Pick the next skill, mostly by need. `recent` is those just asked, the latest last."""
    others = [skill for skill in skills if skill not in recent[-1:]] or list(skills)
    rested = [skill for skill in others if recent.count(skill) < _MOST_OF_RECENT] or others
    if random.random() < _UNIFORM_SHARE:
        return random.choice(rested)
    weights = [weakness(ratings.get(skill, Rating()), now) ** _STEEPNESS for skill in rested]
    return random.choices(rested, weights)[0]
