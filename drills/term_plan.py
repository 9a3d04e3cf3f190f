"""The ready ten-week plan."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from drills import audition
from drills.catalogue import UNITS, CourseUnit
from drills.game.levels import LEVELS
from drills.lessons.syllabus import BESIDE_THE_COURSE
from trainer import paths
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.term import Item, PlannedExam

_TERM = tomllib.loads((paths.DATA / "term.toml").read_text(encoding="utf-8"))
_UNITS = {unit.name: unit for unit in UNITS}
_WEEK = 7

MISSES_TITLE = "Put your misses right"


def ready_plan(pass_mark: int) -> list[Item]:
    items = []
    for before, week in enumerate(_TERM["weeks"]):
        first, last = _WEEK * before, _WEEK * (before + 1) - 1
        items += [Item(plan, (first, last)) for plan in _assignments(week, pass_mark)]
        test_day = first + _TERM["test"]["opens_on_day"] - 1
        items.append(Item(_exam(week, before + 1, pass_mark), (test_day, last)))
    return items


def lesson_of(unit: CourseUnit) -> Plan:
    drills = tuple(drill.name for drill in unit.drills if drill.name != BESIDE_THE_COURSE)
    return Plan(title=f"Lesson: {unit.title}", drills=drills, lesson=unit.name)


def game_title(level: int) -> str:
    return f"Game: {LEVELS[level].title.lower()}"


def _assignments(week: dict[str, Any], pass_mark: int) -> Iterator[Plan]:
    usual = Plan(tier=week["tier"], count=_TERM["questions"], pass_mark=pass_mark)
    for unit in map(_UNITS.__getitem__, week.get("teaches", ())):
        yield (lesson := lesson_of(unit))
        yield replace(usual, title=unit.title, drills=lesson.drills)
    for mode, listed in ((Mode.ASSIGNMENT, "rounds"), (Mode.SPRINT, "sprints")):
        for each in week.get(listed, ()):
            yield replace(usual, mode=mode, **each | {"drills": tuple(each["drills"])})
    if week.get("misses"):
        yield Plan(Mode.MISSES, MISSES_TITLE, pass_mark=pass_mark)
    for level in week.get("games", ()):
        mark = min(pass_mark, _TERM["game_mark"])
        yield Plan(Mode.GAME, game_title(level), level=level, form=Form.PICTURE, pass_mark=mark)


def _exam(week: dict[str, Any], number: int, pass_mark: int) -> PlannedExam:
    if week.get("audition"):
        return PlannedExam(audition.TITLE, audition.MINUTES, audition.PASS_MARK, (), Form.PICTURE)
    share = _TERM["test"]["questions"] // len(week["test"])
    parts = tuple(ExamPart(drill, week["tier"], share) for drill in week["test"])
    return PlannedExam(f"Week {number} test", _TERM["test"]["minutes"], pass_mark, parts)
