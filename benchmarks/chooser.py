"""The shipped chooser against uniform practice, on simulated learners, at equal time.

Then the planner's sessions against that chooser, over six weeks before an audition.

python -m benchmarks.chooser [--learners 100] [--days 10] [--seed 1]
"""

import argparse
import statistics
from collections.abc import Sequence
from datetime import timedelta
from enum import Enum, auto
from random import Random

from benchmarks.chooser_learners import LEARNERS, Skill
from benchmarks.planned_days import (
    COURSE,
    FIRST_DAY,
    MISS_COMES_BACK_AFTER,
    READING_A_MISS,
    Trainee,
)
from drills.catalogue import mixed
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.quiz.learner.chooser import RECENT, choose
from trainer.quiz.learner.day import USUAL_MINUTES
from trainer.quiz.learner.mastery import Rating, credit
from trainer.quiz.stats import counted_time

HOUSE = shipped_house(DEFAULT_HOUSE)
PARS = {drill.name: drill.par for drill in mixed(HOUSE)}

_A_SITTING = timedelta(minutes=20)
_SIX_WEEKS = 42  # days
_TEST_LENGTH, _TEST_TIER = 100, 2  # questions a skill, on everyday amounts

Learner = dict[str, Skill]


class Strategy(Enum):
    UNIFORM = auto()
    ADAPTIVE = auto()
    ALL_SEEING = auto()  # knows which skill is truly weakest and can be learned, as no app could


def practice(
    learner: Learner, days: int, random: Random, strategy: Strategy, sitting: timedelta = _A_SITTING
) -> None:
    """Practice for some days. Tiers follow the rating every way, so only the choice differs."""
    ratings, skills = dict.fromkeys(learner, Rating()), list(learner)
    for day in range(days):
        now = began = FIRST_DAY + timedelta(days=day)
        asked: list[str] = []
        misses: dict[int, tuple[str, int]] = {}  # by the turn on which each comes back
        while now - began < sitting:
            if again := misses.get(len(asked)):
                name, tier = again
            else:
                if strategy is Strategy.ADAPTIVE:
                    name = choose(skills, ratings, asked[-RECENT:], random, now)
                elif strategy is Strategy.ALL_SEEING:
                    name = max(skills, key=lambda s: learner[s].gap * bool(learner[s].talent))
                else:
                    name = random.choice(skills)
                tier = ratings[name].tier
            skill = learner[name]
            right = skill.is_right(tier, random, just_shown=bool(again))
            seconds = skill.seconds(tier, random)
            skill.practice(random)
            now += timedelta(seconds=seconds + (0 if right else READING_A_MISS))
            earned = credit(right, counted_time(round(1000 * seconds)), skill.par)
            earned = None if again and right else earned  # as in trainer.school.learning
            ratings[name] = ratings[name].after(tier, earned, now)
            if strategy is Strategy.ADAPTIVE and not (right or again):
                misses[len(asked) + MISS_COMES_BACK_AFTER] = name, tier
            asked.append(name)
        for skill in learner.values():
            skill.sleep(random)


def scores(kind: type[Skill], seed: str, days: int, strategy: Strategy) -> tuple[float, ...]:
    born, random = Random(seed), Random(f"{seed}/{strategy.name}")
    learner = {name: kind(born, par) for name, par in PARS.items()}
    practice(learner, days, random, strategy)
    return closing_test(learner, random)


def planned_and_chosen(kind: type[Skill], seed: str) -> list[float]:
    """Score one learner's weakest quarter after six weeks of the planner, and of the chooser.

    The chooser is given all of the planner's time, and then that time less lessons and mocks.
    """
    planned, *chosen = (
        {drill.name: kind(born, drill.par) for drill in COURSE.drills}
        for born in map(Random, [seed] * 3)
    )
    random, spent = Random(f"{seed}/planned"), timedelta()
    trainee = Trainee(planned, random, USUAL_MINUTES, FIRST_DAY.date() + timedelta(days=_SIX_WEEKS))
    for day in range(_SIX_WEEKS):
        spent += timedelta(minutes=trainee.practice(day)[1])
        for skill in planned.values():
            skill.sleep(random)
    for learner, time in zip(chosen, (spent, spent - trainee.in_lessons_and_mocks), strict=True):
        practice(learner, _SIX_WEEKS, random, Strategy.ADAPTIVE, time / _SIX_WEEKS)
    return [closing_test(learner, random)[0] for learner in (planned, *chosen)]


def closing_test(learner: Learner, random: Random) -> tuple[float, ...]:
    """Score the weakest quarter of skills, the quarter that began so, and all."""
    marks = [
        100 * statistics.fmean(skill.is_right(_TEST_TIER, random) for _ in range(_TEST_LENGTH))
        for skill in sorted(learner.values(), key=lambda skill: -skill.first_gap)
    ]
    quarter = len(marks) // 4
    return tuple(map(statistics.fmean, (sorted(marks)[:quarter], marks[:quarter], marks)))


def compared(uniform: Sequence[float], adaptive: Sequence[float]) -> str:
    """Print the two means, and their paired difference with its 95% interval."""
    gains = [after - before for before, after in zip(uniform, adaptive, strict=True)]
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    means = f"{statistics.fmean(uniform):.1f} → {statistics.fmean(adaptive):.1f}"
    return f"{means} ({statistics.fmean(gains):+.1f} ± {margin:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, usual in (("--learners", 100), ("--days", 10), ("--seed", 1)):
        parser.add_argument(flag, type=int, default=usual)
    asked = parser.parse_args()
    print(f"{len(PARS)} skills, {asked.days} days. Percent right, uniform → adaptive.\n")
    print("| Learner | Weakest quarter | Began weakest | All skills | All-seeing |")
    print("|---|---|---|---|---|")
    seeds = [f"{asked.seed}/{number}" for number in range(asked.learners)]
    for name, kind in LEARNERS.items():
        uniform, adaptive, all_seeing = (
            list(zip(*(scores(kind, seed, asked.days, strategy) for seed in seeds), strict=True))
            for strategy in Strategy
        )
        ceiling = statistics.fmean(all_seeing[0]) - statistics.fmean(uniform[0])
        cells = (name, *map(compared, uniform, adaptive), f"{ceiling:+.1f}")
        print(f"| {' | '.join(cells)} |", flush=True)
    compare_the_planner(seeds)


def compare_the_planner(seeds: Sequence[str]) -> None:
    print(
        f"\n{len(COURSE.drills)} skills, {_SIX_WEEKS} days. Weakest quarter, chooser → planner.\n"
    )
    print("| Learner | At equal time in all | At equal time outside lessons and mocks |")
    print("|---|---|---|")
    for name, kind in LEARNERS.items():
        planned, *chosen = zip(*(planned_and_chosen(kind, seed) for seed in seeds), strict=True)
        print(f"| {name} | {' | '.join(compared(each, planned) for each in chosen)} |", flush=True)


if __name__ == "__main__":
    main()
