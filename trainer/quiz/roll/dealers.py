"""Simulated dealers: the logs that a perfect one and a fallible one leave."""

from collections.abc import Callable, Iterator
from random import Random

from trainer.craps.money import DOLLAR
from trainer.quiz.roll.log import Action, Gesture, Log
from trainer.quiz.roll.work import DueJob, Step, Work


def working(work: Work, misses: Callable[[DueJob], bool], random: Random) -> Iterator[Action]:
    """Work a roll in the usual order, with one mistake in each job that `misses` picks."""
    for job in work.jobs:
        steps = [step for step in job.steps if not step.is_optional]
        fumbled = random.choice(steps) if steps and misses(job) else None
        for step in steps:
            if step is fumbled:
                yield from _fumbling(step, random)
            else:
                yield Action(step.gesture, step.target, step.values[0])
    yield Action(Gesture.NEXT)


def timed(actions: Iterator[Action] | Log, millis_each: int) -> Log:
    return tuple(each._replace(millis=at * millis_each) for at, each in enumerate(actions, 1))


def _fumbling(step: Step, random: Random) -> Iterator[Action]:
    """Give a figure that is a few dollars out, or else forget the step."""
    if isinstance(due := step.values[0], int):
        yield Action(step.gesture, step.target, due + DOLLAR * random.choice((1, 2, 5)))
