from datetime import date
from zoneinfo import ZoneInfo

import pytest

from tests.support.practice import Practice
from tests.support.school import classroom, guest
from trainer.errors import RefusedError
from trainer.quiz.learner.countdown import count_down
from trainer.quiz.learner.next_step import CoursePlace, Step, Way
from trainer.quiz.modes import Mode
from trainer.school.access import people
from trainer.school.accounts.guests import hand_over
from trainer.school.practice.audition_day import audition_day, set_audition_day, steps_taken_today
from trainer.school.practice.learning import ratings_of

HAWAII = ZoneInfo("Pacific/Honolulu")  # the tests' clock starts at 23:00 on March 3 there
EIGHTH = date(2030, 3, 8)


def test_a_day_is_kept_until_it_has_passed_on_the_trainees_own_calendar(db, clock):
    person = guest(db)
    set_audition_day(db, person, date(2030, 3, 3), HAWAII)
    assert audition_day(db, person, HAWAII) == date(2030, 3, 3)
    assert audition_day(db, guest(db), HAWAII) is None
    clock.advance(hours=1)
    assert audition_day(db, person, HAWAII) is None


@pytest.mark.parametrize(("day", "why"), [(date(2030, 3, 2), "passed"), (date.max, "a year")])
def test_a_day_out_of_reach_is_refused_and_the_old_one_stays(db, day, why):
    person = guest(db)
    set_audition_day(db, person, EIGHTH, HAWAII)
    with pytest.raises(RefusedError, match=why):
        set_audition_day(db, person, day, HAWAII)
    assert audition_day(db, person, HAWAII) == EIGHTH


def test_a_guests_day_follows_them_into_an_account(db):
    token, (_, _, [trainee]) = people.new_token(), classroom(db, "Joiner")
    set_audition_day(db, people.identify_or_admit(db, token), EIGHTH, HAWAII)
    with db.writing() as sql:
        hand_over(sql, token, trainee.id, db.now())
    assert audition_day(db, trainee, HAWAII) == EIGHTH


def test_a_mixed_round_counts_once_it_is_over_and_only_until_midnight(db, clock):
    person = guest(db)
    mixed = Practice(db, person, Mode.ROUND, mixed=True, count=2)
    mixed.answer()
    assert steps_taken_today(db, person, HAWAII) == set()
    mixed.answer()
    assert steps_taken_today(db, person, HAWAII) == {Step(Way.MIXED)}
    clock.advance(hours=1)
    assert steps_taken_today(db, person, HAWAII) == set()


def test_only_skills_learned_today_are_todays_work_done(db, clock):
    person, solid = guest(db), ["pass", "field", "place"]
    syllabus = {"all": [*solid, "horn", "come", "buy"]}

    def plan():
        today = clock().astimezone(HAWAII).date()
        place = CoursePlace(ratings_of(db, person, person.id))
        taken = steps_taken_today(db, person, HAWAII)
        return count_down(today, EIGHTH, syllabus, place, taken, ())

    def practice_each(answers):
        for skill in solid:
            practice = Practice(db, person, drills=(skill,))
            for _ in range(answers):
                practice.answer(millis=1000)

    practice_each(10)
    assert ({step.name for step in plan().done}, plan().next_step) == (set(solid), None)
    clock.advance(days=1)
    practice_each(1)
    assert (plan().done, plan().next_step) == (set(), Step(Way.DRILL, "horn"))
