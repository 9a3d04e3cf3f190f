"""Which skill to practice next."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random

from trainer.quiz.drill import Drill
from trainer.quiz.learner.mastery import FADES_IN, Rating

RECENT = 12  # how many of a run's last questions the chooser looks at
_UNIFORM_SHARE = 0.2
_STEEPNESS = 4  # in simulation, any steeper spent too long on skills that would not come
_MOST_OF_RECENT = 3  # so that a skill that will not come cannot take over
_ON_FIRST_BETS = 10  # answers
_FOR_EACH_MORE = 2


def within_reach(drills: Sequence[Drill], ratings: Mapping[str, Rating], asked: int) -> list[str]:
    """List the skills open so far: the first bets, then the rest one by one, in order.

    `asked` is how far the run has come, since questions may be dealt ahead of their answers.
    """
    answers = max(asked, sum(rating.answers for rating in ratings.values()))
    more = max(0, answers - _ON_FIRST_BETS) // _FOR_EACH_MORE
    later = [drill.name for drill in drills if not drill.is_first]
    unmet = {skill for skill in later[more:] if skill not in ratings}
    return [drill.name for drill in drills if drill.name not in unmet] or later


def need(rating: Rating, now: datetime) -> float:
    """Weigh how much a skill needs practice, by how weak it is and how long left alone."""
    idle = min(1.0, (now - rating.last_seen) / FADES_IN) if rating.last_seen else 0.0
    return (1 - rating.mastery + idle / 2) ** _STEEPNESS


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
    return random.choices(rested, [need(ratings.get(s, Rating()), now) for s in rested])[0]
