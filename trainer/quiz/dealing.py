"""Dealing a run's next question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random

from trainer.errors import RefusedError
from trainer.quiz.drill import Deal, Drill
from trainer.quiz.learner.chooser import choose
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.question import Question
from trainer.quiz.run import Run

Catalogue = Mapping[str, Drill]

_MISS_COMES_BACK_AFTER = 4
_TRIES_FOR_A_FRESH_ONE = 5


@dataclass(frozen=True)
class Asked:
    number: int
    drill: str
    fingerprint: str
    right: bool


def miss_to_repeat(run: Run, recent: Sequence[Asked]) -> int | None:
    """The number of a miss whose turn has come. It comes back once, so that nobody is stuck."""
    for asked in recent:
        if asked.number == run.number - _MISS_COMES_BACK_AFTER and not asked.right:
            times = sum(other.fingerprint == asked.fingerprint for other in recent)
            return asked.number if run.plan.repeats_misses and times == 1 else None
    return None


def deal_next(
    run: Run,
    catalogue: Catalogue,
    ratings: Mapping[str, Rating],
    recent: Sequence[Asked],
    now: datetime,
) -> Question:
    plan, random = run.plan, Random(f"{run.seed}/{run.number}")
    skills = [name for name in plan.drills if name in catalogue]
    refusal = RefusedError("There is no drill to deal from.")
    while skills:
        skill = choose(skills, ratings, [asked.drill for asked in recent], random, now)
        tier = plan.tier or ratings.get(skill, Rating()).tier
        deal = Deal(run.house, random, tier, plan.focus, plan.known_house)
        try:
            return _fresh(catalogue[skill], deal, {asked.fingerprint for asked in recent})
        except RefusedError as nothing_fits:
            refusal = nothing_fits
            skills.remove(skill)
    raise refusal


def _fresh(drill: Drill, deal: Deal, just_asked: set[str]) -> Question:
    for _ in range(_TRIES_FOR_A_FRESH_ONE):
        question = drill.ask(deal)
        if question.fingerprint not in just_asked:
            break
    return question
