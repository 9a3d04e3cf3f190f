"""Results outlast a class, and any edit of their qualification."""

import csv
import io
from dataclasses import replace
from datetime import UTC, date
from decimal import Decimal

import pytest

from tests.school.qualifications.test_past_results import School
from tests.support.account import new_browser
from tests.support.coursework import open_exam
from tests.support.qualifying import ONE_QUESTION, qualify, sit_one_question
from tests.support.school import classroom, instructor
from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.admission import join
from trainer.school.accounts.colleagues import share_class
from trainer.school.accounts.members import delete_person, take_out
from trainer.school.classes.classes import create_class, enroll
from trainer.school.manual.pages import add_page
from trainer.school.qualifications.definitions import (
    Definition,
    Holders,
    Way,
    define,
    qualifications_of,
)
from trainer.school.qualifications.editing import edit
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.statuses import class_passes, standings, standings_of
from trainer.school.signing import sign
from trainer.school.storage.tables.classes import teaching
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


def test_a_leaver_cannot_delete_the_schools_record_of_them(db, s):
    s.take("ID,Date\n0042,2021-03-04")
    sit_one_question(db, s.b, open_exam(db, s.teacher, s.klass, ONE_QUESTION).id)
    for leaver in (s.a, s.b):
        take_out(db, s.teacher, s.klass.id, leaver.id)
        with pytest.raises(NotAllowedError):
            delete_person(db, leaver, leaver.id, leaver.name)
    assert sorted(exported(s, "Name")) == [("Trainee A",), ("Trainee B",)]


@pytest.mark.parametrize("result", ["on paper", "exam", "signature"])
def test_a_transfers_new_instructor_cannot_delete_the_old_ones_record(db, s, result):
    if result == "on paper":
        s.take("ID,Date\n0042,2021-03-04")
    elif result == "exam":
        sit_one_question(db, s.a, open_exam(db, s.teacher, s.klass, ONE_QUESTION).id)
    else:
        page = add_page(db, s.teacher, "Hands", "Clear them.")
        qualify(db, s.teacher, s.klass, "Read", page_ids=(page.page_id,))
        sign(db, s.a, page.id, UTC)
    other, elsewhere, _ = classroom(db, teacher=instructor(db, "Other"))
    for each in (s.a, s.b):
        take_out(db, s.teacher, s.klass.id, each.id)
        join(db, each, new_browser(), elsewhere.code)
    delete_person(db, other, s.b.id, s.b.name)
    with pytest.raises(NotAllowedError, match="Another instructor keeps results"):
        delete_person(db, other, s.a.id, s.a.name)
    assert exported(s, "Name") == [("Trainee A",)]
    share_class(db, s.teacher, s.klass.id, other.id)
    delete_person(db, other, s.a.id, s.a.name)
    assert exported(s, "Name") == []


def test_each_exported_pass_has_the_day_that_it_ran_to(s):
    days = ("2021-03-04,Pass", "2022-02-20,Pass", "2022-06-01,Fail", "2022-06-02,Pass")
    s.take("\n0042,".join(["ID,Date,Result", *days]))
    assert exported(s, "Valid until") == [("2022-03-04",), ("2022-06-01",), ("",), ("2023-06-02",)]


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
    dated = (f"7,2021-03-0{day},{row}" for day, row in enumerate(rows, 1))
    found = s.preview("\n".join(["ID,Date,Course,Result,Hours", *dated]))
    assert [each.result.way for each in found.results] == [Way.HOURS, *[Way.PAPER] * 3]
    (asked,) = found.at_fault
    assert "a whole pass, or 4 of the 10 hours" in asked.why


def test_a_pass_by_hours_keeps_its_date_whatever_total_is_asked_later(db, s):
    course = qualify(db, s.teacher, s.klass, "Course", hours=Decimal(8), on_paper=True)

    def attest(day, hours):
        result = Result(Way.HOURS, date(2030, 2, day), hours=Decimal(hours))
        enter(db, s.teacher, [Entry(course.id, s.a.id, result)], UTC)

    def passes_at(total):
        edit(db, s.teacher, course.id, replace(course.definition, hours=total and Decimal(total)))
        return [each.done_at.day for each in s.completions() if each.passed]

    for day, hours in ((1, 5), (2, 3), (3, 3)):
        attest(day, hours)
    assert [passes_at(total) for total in (20, 4, None, 10)] == [[2]] * 4
    attest(4, 6)  # with the 3 left over, 9 of the 10
    assert [passes_at(total) for total in (10, 9, 40, 1)] == [[2], [2, 4], [2, 4], [2, 4]]


def test_a_class_that_need_no_longer_hold_it_keeps_its_results(db, s):
    other = create_class(db, s.teacher, "Other")
    unused = create_class(db, s.teacher, "Unused")
    colleague, bystander = instructor(db, "Colleague"), instructor(db, "Bystander")
    with db.writing() as sql:
        sql.execute(
            teaching.insert().values([(s.klass.id, colleague.id), (unused.id, bystander.id)])
        )
    s.take("ID,Date\n0042,2021-03-04")
    for classes in ((s.klass, unused), (other,)) * 2:
        holders = tuple(Holders(each.id) for each in classes)
        edit(db, s.teacher, s.dice.id, replace(s.dice.definition, holders=holders))
    assert exported(s, "Name", "Course title", actor=colleague) == [("Trainee A", "Dice")]
    in_class = class_passes(db, colleague, s.klass.id, UTC)
    (kept,) = (each for each in in_class if each.qualification.id == s.dice.id)
    assert (kept.passed_at.date(), kept.is_required) == (date(2021, 3, 4), False)
    assert qualifications_of(db, bystander) == []


def test_a_page_signed_by_someone_who_left_still_counts(db, s):
    page = add_page(db, s.teacher, "Hands", "Clear your hands.")
    new = Definition("Read", (Holders(s.klass.id),), on_paper=True, page_ids=(page.page_id,))
    read = define(db, s.teacher, new)
    sign(db, s.a, page.id, UTC)
    take_out(db, s.teacher, s.klass.id, s.a.id)
    with pytest.raises(RefusedError, match="Without “Hands”"):
        edit(db, s.teacher, read.id, replace(new, page_ids=()))
    for reader in (s.teacher, s.a):
        assert [each.status for each in standings_of(db, reader, s.a.id, UTC)] == ["Current"]
