"""Where "Continue" leads: the most useful next thing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto

from trainer.quiz.learner.mastery import Rating

Syllabus = Mapping[str, Sequence[str]]  # each unit's skills, in the order of the course

_ENOUGH_FOR_NOW = 30  # answers, after which a skill that will not come stops holding up the course
_ONE_SITTING = timedelta(hours=4)


class Way(Enum):
    LESSON = auto()
    DRILL = auto()
    MISSES = auto()
    REFRESH = auto()
    GAME = auto()
    MIXED = auto()
    MOCK = auto()


@dataclass(frozen=True)
class Step:
    way: Way
    name: str = ""  # of the unit or the skill


@dataclass(frozen=True)
class CoursePlace:
    ratings: Mapping[str, Rating] = field(default_factory=dict)
    lessons_read: Mapping[str, datetime] = field(default_factory=dict)
    misses_due: int = 0
    misses_practiced: datetime | None = None

    def rating(self, skill: str) -> Rating:
        return self.ratings.get(skill, Rating())


def unit_reached(syllabus: Syllabus, place: CoursePlace) -> str | None:
    """Find the next unit to learn: on from the lesson last taken, then those skipped."""
    read = {unit: when for unit, when in place.lessons_read.items() if unit in syllabus}
    units = list(syllabus)
    at = units.index(max(read, key=read.__getitem__)) if read else 0
    return next((u for u in units[at:] + units[:at] if to_learn(syllabus[u], place)), None)


def unit_of(step: Step | None, syllabus: Syllabus) -> str | None:
    return next((unit for unit in syllabus if step and step.name in syllabus[unit]), None)


def next_step(
    syllabus: Syllabus, place: CoursePlace, now: datetime, planned: Step | None = None
) -> Step:
    """Choose the most useful thing to do next.

    `planned` is the next of today's steps toward an audition. It takes the course's place.
    """
    planned_unit = unit_of(planned, syllabus)
    ahead = _ahead(syllabus, place)
    in_a_unit = ahead if ahead and ahead.way is Way.DRILL else None
    if in_a_unit and _comes_from_a_lesson(place, now):
        return planned if planned and planned_unit == unit_of(in_a_unit, syllabus) else in_a_unit
    if place.misses_due and not _lately(place.misses_practiced, now):
        return Step(Way.MISSES)
    if planned_unit and planned_unit not in place.lessons_read:
        return Step(Way.LESSON, planned_unit)
    if planned:
        return planned
    ratings = {skill: place.rating(skill) for skills in syllabus.values() for skill in skills}
    return in_a_unit or _faded(ratings, now) or ahead or _weakest(ratings, now) or Step(Way.GAME)


def _ahead(syllabus: Syllabus, place: CoursePlace) -> Step | None:
    if not (unit := unit_reached(syllabus, place)):
        return None
    if unit in place.lessons_read:
        return Step(Way.DRILL, to_learn(syllabus[unit], place)[0])
    return Step(Way.LESSON, unit)


def to_learn(skills: Sequence[str], place: CoursePlace) -> list[str]:
    return [skill for skill in skills if is_to_learn(place.rating(skill))]


def is_to_learn(rating: Rating) -> bool:
    return not rating.is_solid and rating.answers < _ENOUGH_FOR_NOW


def _comes_from_a_lesson(place: CoursePlace, now: datetime) -> bool:
    opened = max(place.lessons_read.values())
    answered = (rating.last_seen for rating in place.ratings.values() if rating.last_seen)
    return _lately(opened, now) and all(when < opened for when in answered)


def _faded(ratings: Mapping[str, Rating], now: datetime) -> Step | None:
    faded = [skill for skill, rating in ratings.items() if rating.has_faded(now)]
    return Step(Way.REFRESH, min(faded, key=lambda s: ratings[s].mastery)) if faded else None


def _weakest(ratings: Mapping[str, Rating], now: datetime) -> Step | None:
    """Pick the weakest skill that the course moved on from. Each gets one round a sitting."""
    weak = [s for s, each in ratings.items() if not (each.is_solid or _lately(each.last_seen, now))]
    return Step(Way.DRILL, min(weak, key=lambda s: ratings[s].mastery)) if weak else None


def _lately(when: datetime | None, now: datetime) -> bool:
    return when is not None and now - when < _ONE_SITTING
