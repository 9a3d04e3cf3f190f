"""Deleting a person while the school is at work."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, text

from tests.support.practice import Practice
from tests.support.school import classroom
from trainer.errors import RefusedError
from trainer.school.accounts import erasing, members
from trainer.school.classes import classes
from trainer.school.practice import deliveries
from trainer.school.storage.tables.practice import attempts


def answers_of(db, person):
    with db.reading() as sql:
        return sql.scalar(select(func.count()).where(attempts.c.person_id == person.id))


def test_others_write_between_batches_and_a_deletion_cut_short_can_be_finished(db, monkeypatch):
    teacher, klass, [leaver, classmate] = classroom(db, "Trainee A", "Trainee B")
    theirs, others, left = Practice(db, leaver), Practice(db, classmate), []
    for _ in range(7):
        theirs.answer()

    def between_batches(_seconds):
        others.answer()
        left.append(answers_of(db, leaver))
        if left[-1] == 1 and left.count(1) == 1:
            raise RefusedError("The power went.")

    monkeypatch.setattr(erasing, "BATCH", 3)
    monkeypatch.setattr(erasing, "sleep", between_batches)
    with pytest.raises(RefusedError, match="power"):
        members.delete_person(db, teacher, leaver.id, leaver.name)
    assert left == [4, 1]
    members.delete_person(db, teacher, leaver.id, leaver.name)
    assert classes.trainees_of(db, teacher, klass.id) == [classmate]
    assert (answers_of(db, leaver), answers_of(db, classmate)) == (0, len(left))


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_deleting_a_person_waits_for_the_answer_that_they_are_giving(db, monkeypatch):
    teacher, klass, [leaver] = classroom(db, "Trainee A")
    practice, grade, holds_its_run = Practice(db, leaver), deliveries.grade, threading.Event()
    waiting = text(
        "SELECT count(*) FROM pg_stat_activity"
        " WHERE datname = current_database() AND wait_event_type = 'Lock'"
    )

    def grade_once_the_deletion_waits(*reply):
        holds_its_run.set()
        for _ in range(3000):
            with db.reading() as sql:
                if sql.scalar(waiting):
                    return grade(*reply)
            threading.Event().wait(0.01)
        pytest.fail("The deletion never waited.")

    monkeypatch.setattr(deliveries, "grade", grade_once_the_deletion_waits)
    with ThreadPoolExecutor(1) as pool:
        answering = pool.submit(practice.answer)
        assert holds_its_run.wait(30)
        members.delete_person(db, teacher, leaver.id, leaver.name)
        answering.result()
    assert (classes.trainees_of(db, teacher, klass.id), answers_of(db, leaver)) == ([], 0)


def test_answers_go_oldest_first_which_is_how_they_lie_in_the_file(db, clock, monkeypatch):
    teacher, _, [leaver] = classroom(db, "Trainee A")
    practice, left = Practice(db, leaver), []

    def times():
        with db.reading() as sql:
            return sorted(sql.scalars(select(attempts.c.answered_at)))

    for _ in range(12):
        clock.advance(minutes=1)
        practice.answer()
    given = times()
    monkeypatch.setattr(erasing, "BATCH", 5)
    monkeypatch.setattr(erasing, "sleep", lambda _seconds: left.append(times()))
    members.delete_person(db, teacher, leaver.id, leaver.name)
    assert [each for each in left if 0 < len(each) < 12] == [given[5:], given[10:]]
