"""The ready-made term, spread over as many weeks as a school has."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from drills import audition
from drills.catalogue import UNITS, CourseUnit
from drills.game.levels import LEVELS
from drills.lessons.syllabus import BESIDE_THE_COURSE
from trainer import paths
from trainer.errors import RefusedError
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.term import Item, PlannedExam

_TERM = tomllib.loads((paths.DATA / "term.toml").read_text(encoding="utf-8"))
_UNITS = {unit.name: unit for unit in UNITS}
_WEEK = 7
_Stage = dict[str, Any]

WEEKS = range(4, 17)
USUAL_WEEKS = len(_TERM["stages"])
MISSES_TITLE = "Put your misses right"


def ready_plan(pass_mark: int, weeks: int = USUAL_WEEKS) -> list[Item]:
    """Spread the course over some weeks. Each ends in a test, and the last in the audition."""
    if weeks not in WEEKS:
        raise RefusedError(f"A term can be from {WEEKS[0]} to {WEEKS[-1]} weeks long.")
    items = []
    for before, stages in enumerate(_spread(weeks)):
        first, last = _WEEK * before, _WEEK * (before + 1) - 1
        # Stages that share a week may each ask for the same game, or for misses.
        plans = {plan.title: plan for stage in stages for plan in _assignments(stage, pass_mark)}
        items += [Item(plan, (first, last)) for plan in plans.values()]
        test_day = first + _TERM["test"]["opens_on_day"] - 1
        items.append(Item(_exam(stages, before + 1, pass_mark), (test_day, last)))
    return items


def lesson_of(unit: CourseUnit) -> Plan:
    drills = tuple(drill.name for drill in unit.drills if drill.name != BESIDE_THE_COURSE)
    return Plan(title=f"Lesson: {unit.title}", drills=drills, lesson=unit.name)


def game_title(level: int) -> str:
    return f"Game: {LEVELS[level].title.lower()}"


def _spread(weeks: int) -> list[list[_Stage]]:
    """List each week's stages. A short term joins stages, and a long one adds weeks of review."""
    stages = _TERM["stages"]
    if weeks < len(stages):
        # Rounding up leaves the last week, which has the audition, the least to learn.
        ends = [-(-week * len(stages) // weeks) for week in range(weeks + 1)]
        return [stages[start:end] for start, end in pairwise(ends)]
    reviewed = _TERM["reviewed"][: weeks - len(stages)]
    spread = []
    for number, stage in enumerate(stages, 1):
        spread.append([stage])
        if number in reviewed:
            spread.append([_review(stage)])
    return spread


def _review(stage: _Stage) -> _Stage:
    """Make a week that practices a stage's units again, and teaches nothing new."""
    rounds = [
        {"title": f"Review: {_UNITS[name].title}", "drills": lesson_of(_UNITS[name]).drills}
        for name in stage["teaches"]
    ]
    return stage | {"teaches": (), "rounds": rounds, "misses": True}


def _assignments(stage: _Stage, pass_mark: int) -> Iterator[Plan]:
    usual = Plan(tier=stage["tier"], count=_TERM["questions"], pass_mark=pass_mark)
    for unit in map(_UNITS.__getitem__, stage.get("teaches", ())):
        yield (lesson := lesson_of(unit))
        yield replace(usual, title=unit.title, drills=lesson.drills)
    for mode, listed in ((Mode.ASSIGNMENT, "rounds"), (Mode.SPRINT, "sprints")):
        for each in stage.get(listed, ()):
            yield replace(usual, mode=mode, **each | {"drills": tuple(each["drills"])})
    if stage.get("misses"):
        yield Plan(Mode.MISSES, MISSES_TITLE, pass_mark=pass_mark)
    for level in stage.get("games", ()):
        mark = min(pass_mark, _TERM["game_mark"])
        yield Plan(Mode.GAME, game_title(level), level=level, form=Form.PICTURE, pass_mark=mark)


def _exam(stages: list[_Stage], number: int, pass_mark: int) -> PlannedExam:
    if stages[-1].get("audition"):
        return PlannedExam(audition.TITLE, audition.MINUTES, audition.PASS_MARK, (), Form.PICTURE)
    tiers = {drill: stage["tier"] for stage in stages for drill in stage["test"]}
    share, left_over = divmod(_TERM["test"]["questions"], len(tiers))
    parts = tuple(
        ExamPart(drill, tier, share + (place < left_over))
        for place, (drill, tier) in enumerate(tiers.items())
    )
    return PlannedExam(f"Week {number} test", _TERM["test"]["minutes"], pass_mark, parts)
