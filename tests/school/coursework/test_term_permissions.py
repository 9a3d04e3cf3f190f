"""Each function of groups, tries and terms, tried by everyone who must be refused."""

import inspect
from datetime import UTC, timedelta
from types import SimpleNamespace

import pytest

from drills.catalogue import CATALOGUE
from tests.school.coursework.test_permissions import contents
from tests.support.coursework import assign, open_exam
from tests.support.school import classroom, guest, instructor
from trainer.errors import RefusedError
from trainer.quiz.term import Item
from trainer.school.access.people import NotAllowedError
from trainer.school.classes import class_settings, classes, groups
from trainer.school.coursework import dated_exams, trying
from trainer.school.coursework.results import class_results
from trainer.school.coursework.tasks import Audience
from trainer.school.coursework.term import copying, extra_work, holidays, laying_out
from trainer.school.coursework.term.calendar import Holiday

TEACHER, MEMBERS = {"teacher"}, {"trainee", "classmate"}


@pytest.fixture
def school(db):
    teacher, klass, (trainee, classmate) = classroom(db, "Trainee A", "Trainee B")
    rival, elsewhere, (stranger,) = classroom(db, "Trainee C", teacher=instructor(db, "Other"))
    earlier = classes.create_class(db, teacher, "Earlier")
    assign(db, teacher, earlier, title="Copied"), assign(db, rival, elsewhere)
    task = assign(db, teacher, klass, audience=Audience(person_id=trainee.id))
    exam, today = open_exam(db, teacher, klass), db.now().date()
    dated_exams.date_exam(db, teacher, exam.id, today, today, UTC)
    ((exam, _),) = class_results(db, teacher, klass.id)
    return SimpleNamespace(**locals(), guest=guest(db))


def readings(s):
    """Each function's arguments after the actor, and who may call it."""
    return {
        groups.groups_of: ((s.klass.id,), TEACHER),
        holidays.holidays_of: ((s.klass.id,), TEACHER),
        extra_work.extra_work_in: ((s.klass.id,), TEACHER),
    }


def changes(s):
    klass, plan, when = s.klass.id, s.task.plan, (s.today, UTC, CATALOGUE)
    days_off = Holiday(s.today, s.today + timedelta(days=1))
    return {
        trying.open_assignment: ((s.task.id, CATALOGUE), {"trainee"}),
        dated_exams.under_todays_house: ((s.exam, CATALOGUE), MEMBERS),
        dated_exams.date_exam: ((s.exam.id, s.today, s.today, UTC), TEACHER),
        groups.set_group: ((klass, "Days", [s.trainee.id]), TEACHER),
        holidays.add_holiday: ((klass, days_off, UTC), TEACHER),
        holidays.cancel_holiday: ((klass, days_off, UTC), TEACHER),
        laying_out.lay_out: ((klass, [Item(plan, (0, 6))], *when), TEACHER),
        copying.copy_term: ((s.earlier.id, klass, *when), TEACHER),
        extra_work.set_extra_work: ((klass, s.trainee.id, plan, UTC, CATALOGUE), TEACHER),
        laying_out.clear_unbegun: ((klass,), TEACHER),
    }


def test_only_those_named_get_through_and_a_refusal_changes_nothing(db, school):
    everyone = {"guest", "stranger", "rival", *MEMBERS, *TEACHER}
    for function, (arguments, allowed) in (readings(school) | changes(school)).items():
        before = contents(db)
        for who in everyone - allowed:
            with pytest.raises(NotAllowedError):
                function(db, getattr(school, who), *arguments)
        assert contents(db) == before, function.__name__
        for who in allowed:
            function(db, getattr(school, who), *arguments)


def test_an_archived_class_refuses_every_change(db, school):
    class_settings.archive(db, school.teacher, school.klass.id)
    before = contents(db)
    for function, (arguments, allowed) in changes(school).items():
        with pytest.raises(RefusedError, match="archived"):
            function(db, getattr(school, min(allowed)), *arguments)
    assert contents(db) == before


def test_nothing_reaches_into_another_instructors_class(db, school):
    s, stranger, before = school, school.stranger.id, contents(db)
    plan, klass, when = s.task.plan, s.klass.id, (s.today, UTC, CATALOGUE)
    for act in (
        lambda: assign(db, s.teacher, s.klass, audience=Audience(person_id=stranger)),
        lambda: groups.set_group(db, s.teacher, klass, "Days", [s.trainee.id, stranger]),
        lambda: extra_work.set_extra_work(db, s.teacher, klass, stranger, plan, UTC, CATALOGUE),
        lambda: copying.copy_term(db, s.teacher, s.elsewhere.id, klass, *when),
        lambda: copying.copy_term(db, s.teacher, klass, s.elsewhere.id, *when),
    ):
        with pytest.raises(NotAllowedError):
            act()
    assert contents(db) == before


def test_reading_a_lesson_does_nothing_in_a_class_that_is_not_the_readers(db, school):
    assign(db, school.teacher, school.klass, lesson="place")
    before = contents(db)
    for who in (school.guest, school.stranger, school.teacher):
        trying.note_lesson_read(db, who, "place", db.now())
    assert contents(db) == before


def test_no_function_that_takes_an_actor_is_left_out(school):
    tested_apart = (trying.note_lesson_read, trying.open_check, trying.mark_as_read)
    assert {*readings(school), *changes(school), *tested_apart} == {
        function
        for module in (groups, dated_exams, trying, copying, extra_work, holidays, laying_out)
        for _, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not function.__name__.startswith("_")
        and list(inspect.signature(function).parameters)[:2] == ["db", "actor"]
    }
