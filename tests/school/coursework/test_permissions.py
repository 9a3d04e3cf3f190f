"""Each function of assignments, exams and table tests, tried by everyone who must be refused."""

import inspect
from datetime import UTC
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from drills.catalogue import CATALOGUE
from tests.support.coursework import PARTS, assign, open_exam, work
from tests.support.school import classroom, guest, instructor
from trainer.school.access.people import NotAllowedError
from trainer.school.classes import classes
from trainer.school.coursework import (
    assignments,
    exams,
    results,
    sittings,
    standings,
)
from trainer.school.storage.tables.schema import metadata

TEACHER, TRAINEE, CLASSMATE = "teacher", "trainee", "classmate"


@pytest.fixture
def school(db):
    teacher, klass, (trainee, classmate) = classroom(db, "Trainee A", "Trainee B")
    rival, elsewhere, (stranger,) = classroom(db, "Trainee C", teacher=instructor(db, "Other"))
    task, exam = assign(db, teacher, klass), open_exam(db, teacher, klass)
    run_id = sittings.sit(db, trainee, exam.id, CATALOGUE)
    work(db, trainee, run_id, right=10)
    sittings.allow_another_sitting(db, teacher, exam.id, trainee.id)
    return SimpleNamespace(**locals(), guest=guest(db))


def calls(s):
    """Each function's arguments after the actor, and who may call it."""
    klass, trainee, exam, task = s.klass.id, s.trainee.id, s.exam.id, s.task
    due, terms = task.due_at.date(), exams.Terms("Final", 5, 90)
    return {
        assignments.set_assignment: ((klass, task.plan, due, UTC, CATALOGUE), {TEACHER}),
        assignments.change_assignment: ((task.id, task.plan, due, UTC, CATALOGUE), {TEACHER}),
        assignments.move_due_date: ((task.id, due, UTC), {TEACHER}),
        assignments.remove_assignment: ((task.id,), {TEACHER}),
        standings.class_schedule: ((klass,), {TEACHER}),
        standings.class_standings: ((klass,), {TEACHER}),
        standings.my_standings: ((klass,), {TRAINEE, CLASSMATE}),
        exams.set_exam: ((klass, terms, PARTS, CATALOGUE), {TEACHER}),
        exams.set_audition: ((klass, exams.Terms("Audition", 20, 90)), {TEACHER}),
        exams.set_state: ((exam, exams.State.OPEN), {TEACHER}),
        results.class_results: ((klass,), {TEACHER}),
        results.exam_results: ((exam,), {TEACHER}),
        results.my_exams: ((klass,), {TRAINEE, CLASSMATE}),
        results.sittings_of: ((trainee,), {TEACHER, TRAINEE}),
        results.answers_in: ((s.run_id,), {TEACHER, TRAINEE}),
        results.override_mark: ((s.run_id, 50, "A reason"), {TEACHER}),
        sittings.give_extra_time: ((exam, trainee, 5), {TEACHER}),
        sittings.allow_another_sitting: ((exam, trainee), {TEACHER}),
        sittings.sit: ((exam, CATALOGUE), {TRAINEE, CLASSMATE}),
    }


def contents(db):
    with db.reading() as sql:
        return [sql.execute(select(table)).all() for table in metadata.sorted_tables]


@pytest.mark.parametrize("who", ["guest", "stranger", "rival", CLASSMATE, TRAINEE, TEACHER])
def test_only_those_named_get_through_and_a_refusal_changes_nothing(db, school, who):
    before = contents(db)
    for function, (arguments, allowed) in calls(school).items():
        if who in allowed:
            function(db, getattr(school, who), *arguments)
            before = contents(db)
            continue
        with pytest.raises(NotAllowedError):
            function(db, getattr(school, who), *arguments)
        assert contents(db) == before, function.__name__


def test_no_function_that_takes_an_actor_is_left_out(school):
    assert set(calls(school)) == {
        function
        for module in (assignments, standings, exams, results, sittings)
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not function.__name__.startswith("_")
        and list(inspect.signature(function).parameters)[:2] == ["db", "actor"]
    }


def test_an_instructor_cannot_act_on_a_trainee_of_another_class(db, school):
    teacher, stranger = school.teacher, school.stranger.id
    for act in (
        lambda: sittings.give_extra_time(db, teacher, school.exam.id, stranger, 5),
        lambda: sittings.allow_another_sitting(db, teacher, school.exam.id, stranger),
    ):
        with pytest.raises(NotAllowedError):
            act()


def test_a_trainee_in_two_classes_shows_each_instructor_only_their_own(db, school):
    rival, trainee = school.rival, school.trainee
    with db.writing() as sql:
        classes.enroll(sql, school.elsewhere.id, trainee.id, db.now())
    assert results.sittings_of(db, rival, trainee.id) == []
    with pytest.raises(NotAllowedError):
        results.answers_in(db, rival, school.run_id)
