"""Simulated trainees go through six weeks of the planner's sessions."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from benchmarks.chooser_learners import PowerLaw
from benchmarks.planned_days import COURSE, FIRST_DAY, PARS, Trainee
from drills.catalogue import CATALOGUE
from trainer.quiz.learner.day import Activity, Part, Reason
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.learner.planner import ClassWork, TraineeSituation, left_out, plan_session
from trainer.quiz.learner.record import Record, Speed

DAYS = 42
TEMPOS = {"quick": 0.6, "slow": 1.5, "skips days": 1, "in a class": 1}
SET_WORK = {3: "horn", 10: "press", 17: "buy", 24: "book-it"}  # by the day that it is due
NEWCOMER = TraineeSituation(COURSE, Record(), Speed(PARS), FIRST_DAY)


def day(number):
    return FIRST_DAY.date() + timedelta(days=number)


def assignment(skill, due, count=15):
    return ClassWork(Part(Activity.ASSIGNMENT, Reason.DUE, skill, (skill,), count), day(due))


@cache
def six_weeks(who, minutes=10, has_a_date=True):
    """List each session as its day, its parts, its minutes, and the skills solid beforehand."""
    random = Random(who)
    skills = {name: PowerLaw(random, par) for name, par in PARS.items()}
    for skill in skills.values():
        skill.tempo *= TEMPOS[who]
    trainee = Trainee(skills, random, minutes, day(DAYS) if has_a_date else None)
    to_do, sessions = dict(SET_WORK) if who == "in a class" else {}, []
    for number in range(DAYS):
        if who == "skips days" and number % 7 in (2, 4, 5):
            continue
        work = [assignment(skill, due) for due, skill in to_do.items() if due - number < 4]
        solid = {name for name, rating in trainee.ratings.items() if rating.is_solid}
        parts, took = trainee.practice(number, work)
        done = {part.subject for part in parts if part.is_class_work}
        to_do = {due: skill for due, skill in to_do.items() if skill not in done}
        sessions.append((number, parts, took, solid))
    return sessions


def days_with(activity, sessions):
    return [n for n, parts, *_ in sessions if any(part.activity is activity for part in parts)]


@pytest.mark.parametrize("who", TEMPOS)
def test_nothing_is_asked_before_it_is_taught_and_the_course_is_finished(who):
    units = set()
    for _, parts, _, solid in six_weeks(who):
        for part in parts:
            if part.activity is Activity.LESSON:
                assert part.subject not in units
                units.add(part.subject)
            assert all(CATALOGUE[s].unit in units or s in solid for s in part.skills), part
    assert units == set(COURSE.cards)


@pytest.mark.parametrize(
    ("who", "minutes"), [*((who, 10) for who in TEMPOS), ("slow", 5), ("slow", 30)]
)
def test_sessions_are_near_their_length(who, minutes):
    """The first is planned before any speed is known, and a mock or a lesson is never cut short."""
    mocks = days_with(Activity.MOCK, sessions := six_weeks(who, minutes))
    took = [t / minutes for n, parts, t, _ in sessions[1:] if n not in mocks and len(parts) > 1]
    assert 0.8 < fmean(took) < 1.2
    assert 0.6 < min(took) < max(took) < 1.5


@pytest.mark.parametrize("who", TEMPOS)
def test_a_hand_comes_by_day_two_and_a_mock_every_week(who):
    sessions = six_weeks(who)
    assert days_with(Activity.HAND, sessions)[0] <= 1
    mocks = days_with(Activity.MOCK, sessions)
    assert max(later - earlier for earlier, later in pairwise([0, *mocks, DAYS])) <= 7
    assert any(p.activity is Activity.HAND and p.subject != "1" for s in sessions for p in s[1])


def test_class_work_is_done_by_its_day():
    done = {p.subject: n for n, ps, *_ in six_weeks("in a class") for p in ps if p.is_class_work}
    assert all(done[skill] <= due for due, skill in SET_WORK.items())


def test_without_a_date_lessons_wait_for_the_trainee_and_there_is_no_mock():
    quick, slow = (six_weeks(who, has_a_date=False) for who in ("quick", "slow"))
    assert len(days_with(Activity.LESSON, quick)) > len(days_with(Activity.LESSON, slow)) > 4
    assert not days_with(Activity.MOCK, quick)


def test_a_near_date_keeps_the_most_common_pays():
    assert not left_out(replace(NEWCOMER, audition=day(DAYS)), 10)
    dropped = {drill.name for drill in left_out(replace(NEWCOMER, audition=day(5)), 10)}
    assert dropped >= {"hops", "parlays"}
    assert not dropped & {"pass", "field", "place", "take-odds"}


def test_the_day_of_the_audition_is_a_warm_up():
    taught = replace(NEWCOMER, record=Record(lessons={"place": FIRST_DAY}), audition=day(0))
    assert {part.reason for part in plan_session(taught, 10)} == {Reason.WARM_UP}


def test_a_solid_skill_needs_no_lesson_and_comes_back_as_it_fades():
    ratings = dict.fromkeys(PARS, Rating(2, 20, FIRST_DAY))
    ratings["horn"] = Rating(2, 20, FIRST_DAY - timedelta(days=15))
    review, *rest = plan_session(replace(NEWCOMER, record=Record(ratings)), 10)
    assert (review.skills[0], review.reason) == ("horn", Reason.FADING)
    assert Activity.LESSON not in [part.activity for part in rest]


def test_overdue_work_does_not_pile_into_one_day():
    late = [assignment(skill, -3, count=30) for skill in ("horn", "world", "hi-lo", "c-and-e")]
    taught = replace(NEWCOMER, record=Record(lessons={"split": FIRST_DAY}), class_work=late)
    assert [p.reason for p in plan_session(taught, 10) if p.is_class_work] == [Reason.OVERDUE]
