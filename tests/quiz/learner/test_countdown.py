from datetime import UTC, date, datetime, timedelta

import pytest

from trainer.quiz.learner.countdown import count_down
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.learner.next_step import CoursePlace, Step, Way, next_step

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
TODAY = date(2030, 3, 4)
SYLLABUS = {"line": list("abcde"), "odds": list("fghij"), "center": list("klmnopqrst")}
SOLID = Rating(1.0, 10, NOW)


def plan(days, solid="", worked="", vital="", also=()):
    place = CoursePlace(dict.fromkeys(solid, SOLID))
    taken = {*(Step(Way.DRILL, skill) for skill in worked), *also}
    return count_down(TODAY, TODAY + timedelta(days), SYLLABUS, place, taken, vital)


def spelled(countdown):
    marks = {Way.MIXED: "~", Way.GAME: "*", Way.MOCK: "!"}
    return " ".join("".join(s.name or marks[s.way] for s in day.steps) for day in countdown.days)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (0, "~"),
        (1, "abcdefgh! ~"),
        (5, "abcde fghij klmno pqrst ~! ~"),
        (8, "abcd efgh ijkl mnop qrst ~* ~! ~! ~"),
        (12, "abc def ghi jkl mno pqr st ~* ~* ~! ~! ~! ~"),
    ],
)
def test_skills_come_first_then_review_then_mock_auditions(days, expected):
    countdown = plan(days)
    assert spelled(countdown) == expected
    assert countdown.days[-1].date == date(2030, 3, 4 + days)


def test_a_short_plan_keeps_what_auditions_ask_and_counts_what_it_leaves_out():
    countdown = plan(2, vital="rst")
    assert (spelled(countdown), countdown.left_out) == ("abcderst ~! ~", 12)


def test_todays_work_stands_still_while_it_is_done():
    assert plan(5, solid="ab", worked="abc").next_step == Step(Way.DRILL, "c")
    finished = plan(5, solid="abcde", worked="abcde")
    assert (spelled(finished), finished.next_step) == (spelled(plan(5)), None)


def test_the_next_morning_shares_out_what_is_left():
    assert spelled(plan(4, solid="abcde")) == "fghij klmno pqrst ~! ~"
    assert spelled(plan(4, solid="ab")) == "cdefgh ijklmn opqrst ~! ~"


def test_the_eve_of_a_prepared_trainee_is_a_mixed_round_and_then_a_mock():
    everything = "abcdefghijklmnopqrst"
    assert plan(1, everything).next_step == Step(Way.MIXED)
    assert plan(1, everything, also=[Step(Way.MIXED)]).next_step == Step(Way.MOCK)


def test_continue_takes_the_planned_step_after_its_lesson_and_any_misses():
    def step(read, **more):
        return next_step(SYLLABUS, CoursePlace({}, read, **more), NOW, Step(Way.DRILL, "h"))

    assert step({}) == Step(Way.LESSON, "odds")
    assert step({"odds": NOW}) == Step(Way.DRILL, "h")
    assert step({"odds": NOW - timedelta(1)}, misses_due=2) == Step(Way.MISSES)
    assert step({"odds": NOW - timedelta(1), "center": NOW}) == Step(Way.DRILL, "k")
