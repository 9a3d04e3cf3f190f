"""The days until an audition, each with its work. It is drawn up afresh every morning."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from trainer.quiz.learner.next_step import CoursePlace, Step, Syllabus, Way, to_learn

_FEWEST_A_DAY, _MOST_A_DAY = 3, 8  # skills
_MOST_MOCKS = 3
_DAYS_FOR_A_MOCK = 4


@dataclass(frozen=True)
class Day:
    date: date
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Countdown:
    days: Sequence[Day]  # from today to the audition
    done: frozenset[Step]  # of today's steps
    left_out: int  # skills that there is no time for

    @property
    def next_step(self) -> Step | None:
        return next((step for step in self.days[0].steps if step not in self.done), None)


def count_down(
    today: date,
    audition: date,
    syllabus: Syllabus,
    place: CoursePlace,
    taken: Container[Step],
    vital: Container[str],
) -> Countdown:
    """Share out the skills still to learn, then review, and end in mock auditions.

    A skill learned today keeps its place among the steps `taken` today, so that the day's work
    has an end. Where time is short, the skills that are `vital` to an audition are kept.
    """
    course = [skill for skills in syllabus.values() for skill in skills]
    unlearned = to_learn(course, place)
    wanted = [skill for skill in course if skill in unlearned or Step(Way.DRILL, skill) in taken]

    days = (audition - today).days
    mocks = min(_MOST_MOCKS, max(1, days // _DAYS_FOR_A_MOCK))
    days_to_learn = max(1, days - mocks)
    kept = sorted(wanted, key=lambda skill: skill not in vital)[: days_to_learn * _MOST_A_DAY]
    drills = [Step(Way.DRILL, skill) for skill in wanted if skill in kept]
    share = max(_FEWEST_A_DAY, ceil(len(drills) / days_to_learn))

    work = [_work(drills[n * share : (n + 1) * share], n >= days - mocks) for n in range(days)]
    work.append((Step(Way.MIXED),))  # a warm-up
    done = (step for step in work[0] if step in taken and step.name not in unlearned)
    dated = [Day(today + timedelta(days=n), steps) for n, steps in enumerate(work)]
    return Countdown(dated, frozenset(done), len(wanted) - len(kept) if days else 0)


def _work(drills: Sequence[Step], has_a_mock: bool) -> tuple[Step, ...]:
    if has_a_mock:
        return (*(drills or [Step(Way.MIXED)]), Step(Way.MOCK))
    return tuple(drills) or (Step(Way.MIXED), Step(Way.GAME))
