import pytest

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.practice import Practice, do_lesson
from tests.support.school import classroom, guest
from trainer.craps.house.finding import shipped_house
from trainer.school.access.permissions import ExamOpenError
from trainer.school.coursework import sittings
from trainer.school.practice import learning, today

HOUSE = shipped_house("standard")


def standing(db, person, house=HOUSE):
    return today.history_of(db, person, house, db.now(), CATALOGUE)


def test_a_lesson_is_remembered_with_the_last_time_that_it_was_done(db, clock):
    person = guest(db)
    do_lesson(db, person, "line")
    clock.advance(hours=1)
    do_lesson(db, person, "line")
    assert standing(db, person).record.lessons == {"line": clock()}
    assert standing(db, guest(db)).record.lessons == {}


def test_lessons_close_during_an_exam_and_open_after_it(db, clock):
    teacher, klass, (trainee,) = classroom(db, "Trainee")
    sittings.sit(db, trainee, open_exam(db, teacher, klass).id, CATALOGUE)
    with pytest.raises(ExamOpenError):
        do_lesson(db, trainee, "line")
    clock.advance(minutes=11)
    do_lesson(db, trainee, "line")
    assert list(standing(db, trainee).record.lessons) == ["line"]


def test_a_miss_that_is_due_is_among_my_misses_even_if_put_right(db, clock):
    person = guest(db)
    practice = Practice(db, person)
    missed = practice.answer(right=False)
    practice.answer(again=missed)
    assert (len(standing(db, person).misses), learning.my_misses(db, person, HOUSE)) == (0, [])
    clock.advance(days=1)
    assert (len(standing(db, person).misses), learning.my_misses(db, person, HOUSE)) == (
        1,
        [missed],
    )
    assert standing(db, person, shipped_house("classic")).misses == []


def test_repeating_a_figure_just_shown_does_not_raise_the_rating(db):
    person = guest(db)
    practice = Practice(db, person, drills=("press",), tier=3)
    missed = practice.answer(right=False)
    strengths = []
    for again in (None, None, None, missed):
        practice.answer(again=again)
        strengths.append(standing(db, person).record.rating("press").strength)
    assert strengths[0] < strengths[1] < strengths[2] == strengths[3]


def test_walking_away_does_not_lower_the_rating_as_slowness_does(db):
    person = guest(db)
    practice, strengths = Practice(db, person, drills=("place",)), []
    for seconds in (2, 600, 60):
        practice.answer(millis=seconds * 1000)
        strengths.append(standing(db, person).record.rating("place").strength)
    assert strengths[0] == strengths[1] > strengths[2]
