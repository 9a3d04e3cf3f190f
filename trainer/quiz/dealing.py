"""Dealing a run's next question, or a whole round at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle, islice
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Catalogue, Deal, Drill, offered_drill
from trainer.quiz.learner.chooser import choose
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.paper import question_for
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question, unpaid_answer
from trainer.quiz.run import Run

# Deals all of a run's questions at once: a hand, an audition or a rule change's check. The school
# is handed one, since it does not import the drills.
DealRun = Callable[[Plan, House, Random], Sequence[Question]]

_TRIES_FOR_A_WINNER = 20


@dataclass(frozen=True)
class Asked:
    drill: str
    problem: str  # the question's identity


def deal_next(
    run: Run,
    catalogue: Catalogue,
    ratings: Mapping[str, Rating],
    recent: Sequence[Asked],
    now: datetime,
) -> Question:
    plan, random = run.plan, Random(f"{run.seed}/{run.number}")
    if paper := plan.paper:
        so_far = {asked.problem for asked in recent}
        return question_for(paper[run.number - 1], paper, so_far, run.house, catalogue, random)
    skills = [name for name in plan.drills if name in catalogue]
    if plan.mixed and plan.follows_the_trainee and not (ratings or run.answered):
        # As a visitor's very first question, a loser would feel like a trick.
        return ask_a_winner(catalogue[random.choice(skills)], Deal(run.house, random))
    refusal = RefusedError("There is no drill to deal from.")
    while skills:
        skill = choose(skills, ratings, [asked.drill for asked in recent], random, now)
        # A narrow drill may have nothing at the tier that the rating has just moved to.
        rated = ratings.get(skill, Rating()).tier
        for tier in [plan.tier] if plan.tier else sorted(TIERS, key=lambda t: abs(t - rated)):
            deal = Deal(run.house, random, tier, plan.focus, plan.known_house)
            try:
                return catalogue[skill].ask_new(deal, {asked.problem for asked in recent})
            except RefusedError as nothing_fits:
                refusal = nothing_fits
        skills.remove(skill)
    raise refusal


def ask_a_winner(drill: Drill, deal: Deal) -> Question:
    """Ask about a bet that wins, if a few tries find one."""
    for _ in range(_TRIES_FOR_A_WINNER):
        if not unpaid_answer(question := drill.ask(deal)):
            break
    return question


def deal_round(plan: Plan, house: House, catalogue: Catalogue, random: Random) -> list[Question]:
    """Deal a round in even shares. A narrow drill repeats itself only once it runs short."""
    drills = [offered_drill(name, house, catalogue) for name in plan.drills]
    deal = Deal(house, random, plan.tier or 1, plan.focus, plan.known_house)
    order = list(islice(cycle(drills), plan.count or 0))
    dealt: list[Question] = []
    asked: set[str] = set()
    for drill in random.sample(order, len(order)):
        try:
            dealt.append(drill.ask_new(deal, asked))
        except RefusedError as nothing_fits:
            raise RefusedError(f"{drill.title}: {nothing_fits}") from nothing_fits
        asked.add(dealt[-1].identity)
    return dealt
