from datetime import UTC, datetime, timedelta

import pytest

from trainer.quiz.learner.mastery import Rating
from trainer.quiz.learner.next_step import CoursePlace, Step, Way, next_step
from trainer.quiz.learner.readiness import Readiness
from trainer.quiz.stats import Stats

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
SYLLABUS = {"line": ["pass", "field"], "odds": ["take"], "place": ["six"]}


def ago(**length):
    return NOW - timedelta(**length)


def solid(days=0):
    return Rating(1.0, 10, ago(days=days, minutes=1))


def stuck(days=0):
    return Rating(-2.0, 30, ago(days=days, minutes=1))


def step(ratings=(), read=(), **more):
    return next_step(SYLLABUS, CoursePlace(dict(ratings), dict(read), **more), NOW)


READ_LINE = {"line": ago(days=1)}
ALL_SOLID = dict.fromkeys(["pass", "field", "take", "six"], solid())


def test_a_lesson_comes_first_then_each_of_its_drills_then_the_next_lesson():
    assert step() == Step(Way.LESSON, "line")
    assert step({}, READ_LINE) == Step(Way.DRILL, "pass")
    assert step({"pass": solid()}, READ_LINE) == Step(Way.DRILL, "field")
    assert step({"pass": solid(), "field": solid()}, READ_LINE) == Step(Way.LESSON, "odds")


def test_the_course_goes_on_from_a_lesson_skipped_to_and_comes_round_for_the_rest():
    read = {"place": ago(minutes=5)}
    assert step({}, read) == Step(Way.DRILL, "six")
    assert step({"six": solid()}, read) == Step(Way.LESSON, "line")


def test_a_skill_that_will_not_come_holds_nothing_up_and_returns_at_another_sitting():
    assert step({"pass": stuck()}, READ_LINE) == Step(Way.DRILL, "field")
    assert step(ALL_SOLID | {"pass": stuck()}) == Step(Way.GAME)
    assert step(ALL_SOLID | {"pass": stuck(days=1)}) == Step(Way.DRILL, "pass")


def test_misses_that_are_due_come_once_a_sitting_but_never_between_a_lesson_and_its_drill():
    assert step({}, READ_LINE, misses_due=3) == Step(Way.MISSES)
    assert step({}, READ_LINE, misses_due=3, misses_practiced=ago(minutes=9)).way is Way.DRILL
    assert step({}, {"line": ago(minutes=2)}, misses_due=3) == Step(Way.DRILL, "pass")


def test_a_skill_left_alone_for_two_weeks_is_refreshed():
    assert step(ALL_SOLID | {"take": solid(days=13)}) == Step(Way.GAME)
    assert step(ALL_SOLID | {"take": solid(days=14)}) == Step(Way.REFRESH, "take")


def test_a_lesson_read_under_another_house_is_passed_over():
    assert step({}, {"vig": ago(minutes=1)}) == Step(Way.LESSON, "line")


@pytest.mark.parametrize(
    ("rating", "lately", "ready"),
    [
        (solid(), Stats(100, 95, median_millis=6000), True),
        (solid(), Stats(100, 94, median_millis=6000), False),
        (solid(), Stats(100, 95, median_millis=6100), False),
        (solid(), Stats(100, 95), False),
        (solid(), Stats(99, 99, median_millis=3000), False),
        (solid(days=14), Stats(100, 100, median_millis=3000), False),
        (Rating(), Stats(100, 100, median_millis=3000), False),
    ],
)
def test_readiness_takes_every_skill_with_accuracy_and_speed(rating, lately, ready):
    assert Readiness([solid(), rating], lately, 6, 95, NOW).is_ready is ready
