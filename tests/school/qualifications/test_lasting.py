"""Results outlast a class, and any edit of their qualification."""

import csv
import io
from datetime import UTC
from decimal import Decimal

import pytest

from tests.school.qualifications.test_past_results import School
from tests.support.coursework import open_exam
from tests.support.qualifying import ONE_QUESTION, qualify, sit_one_question
from tests.support.school import classroom, instructor
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.members import take_out
from trainer.school.classes.classes import enroll
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.statuses import standings, standings_of
from trainer.school.storage.tables.qualifications import requirements


@pytest.fixture
def s(db):
    return School(db)


def exported(s, *columns, actor=None):
    rows = csv.DictReader(io.StringIO(s.exported(actor)))
    return [tuple(row[name] for name in columns) for row in rows]


def test_a_leavers_record_stays_with_their_instructor_as_it_was(db, clock, s):
    s.take("ID,Date\n0042,2021-03-04")
    rival, elsewhere, _ = classroom(db, teacher=instructor(db, "Other"))
    for each in (s.a, s.b):
        take_out(db, s.teacher, s.klass.id, each.id)
    for actor, person in ((rival, s.a), (s.b, s.a), (s.teacher, s.b)):
        with pytest.raises(NotAllowedError):
            standings_of(db, actor, person.id, UTC)
    assert exported(s, "Name", actor=rival) == []

    clock.advance(days=1)
    with db.writing() as sql:
        enroll(sql, elsewhere.id, s.a.id, db.now())
        sql.execute(requirements.insert().values((s.dice.id, elsewhere.id, "")))
    enter(db, rival, [Entry(s.dice.id, s.a.id, Result())], UTC)
    (kept,) = standings(db, s.teacher, UTC)
    assert [kept] == standings_of(db, s.teacher, s.a.id, UTC)
    assert [kept] == standings(db, s.teacher, UTC, s.klass.id)
    assert not kept.is_required
    assert exported(s, "Employee ID", "Completion date") == [("0042", "2021-03-04")]
    (page,) = s.records()
    assert "Left Mar 4, 2030" in page
    assert "Mar 4, 2021 Dice On paper Passed" in page
    assert "Practice" not in page


def test_an_exam_is_exported_once_whether_or_not_it_earns_a_qualification(db, s):
    exam = open_exam(db, s.teacher, s.klass, ONE_QUESTION)
    sit_one_question(db, s.a, exam.id)
    columns, title = ("Name", "Course ID", "Course title", "Status"), exam.terms.title
    assert exported(s, *columns) == [("Trainee A", f"CDT-EXAM-{exam.id}", title, "Completed")]
    sat, unsat = s.records()
    assert f"{title} Exam Passed, 100%" in sat
    assert (sat.count(title), unsat.count(title)) == (1, 0)
    final = qualify(db, s.teacher, s.klass, "Pays", exam_ids=(exam.id,))
    assert exported(s, *columns) == [("Trainee A", f"CDT-{final.id}", "Pays", "Completed")]


def test_a_passed_row_with_some_of_the_hours_is_no_whole_pass(db, s):
    qualify(db, s.teacher, s.klass, "Either", hours=Decimal(10), on_paper=True)
    rows = ("School,Pass,4", "School,Pass,10", "School,Fail,4", "Dice,Pass,4", "Either,Pass,4")
    found = s.preview("\n7,2021-03-04,".join(["ID,Date,Course,Result,Hours", *rows]))
    assert [each.result.way for each in found.results] == [Way.HOURS, *[Way.PAPER] * 3]
    (asked,) = found.at_fault
    assert "a whole pass, or 4 of the 10 hours" in asked.why
