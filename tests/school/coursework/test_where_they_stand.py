"""Today, My class, the exports and the record say the same of each exam and table test."""

from datetime import UTC, timedelta
from decimal import Decimal

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import event

from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, open_exam, work
from tests.support.qualifying import (
    ONE_QUESTION,
    change_rules,
    qualify,
    record_text,
    sign_off,
    sit_one_question,
)
from tests.support.school import classroom
from tests.support.small_class import RIGHT, WILD, practice
from trainer.reports.class_overview import overview
from trainer.reports.gradebook import gradebook
from trainer.school.classes import classes
from trainer.school.coursework import exams, results, sittings, trying
from trainer.school.coursework.dated_exams import date_exam
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.term.copying import copy_term
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.statuses import class_standings
from trainer.school.storage.tables.qualifying import renewals
from trainer.school.storage.upgrade import MIGRATIONS
from trainer.ui.screens.my_class.due import due_for


def grades(db, teacher, klass, heading):
    sheet = gradebook(db, teacher, klass, UTC)
    place = [name for name, _ in sheet.columns].index(heading)
    return [row[place] for row in sheet.rows]


def flagged(db, teacher, klass, *labels):
    return [
        (need.person.name, each.kind.label, each.subject)
        for need in overview(db, teacher, klass, UTC).needs
        for each in need.concerns
        if each.kind.label in (labels or ("Not passed", "Overdue"))
    ]


def agenda(db, person):
    listed = vars(due_for(MyWork(db, person))).items()
    return {when: [each.exam.terms.title for each in work] for when, work in listed if work}


def saved_exam(db, teacher, klass):
    terms = exams.Terms("Final", 10, 80)
    exam = exams.set_exam(db, teacher, klass.id, terms, ONE_QUESTION, CATALOGUE)
    qualify(db, teacher, klass, "Final", months=6, exam_ids=(exam.id,))
    return exam


def test_the_further_short_of_the_pass_mark_the_sooner_they_are_listed(db):
    names = ("Lost", "Shaky", "Failed", "Idle", "Unlucky")
    teacher, klass, (lost, shaky, failed, _, unlucky) = classroom(db, *names)
    practice(db, lost, "place", *[(WILD, 3)] * 27, *[(RIGHT, 3)] * 3)
    practice(db, shaky, "place", *[(WILD, 3)] * 3, *[(RIGHT, 3)] * 7)
    practice(db, unlucky, "place", (WILD, 3))
    sit_one_question(db, failed, open_exam(db, teacher, klass, ONE_QUESTION).id, passes=False)
    listed = [need.person.name for need in overview(db, teacher, klass, UTC).needs]
    assert listed == ["Lost", "Failed", "Idle", "Shaky"]


def test_a_passed_renewal_settles_a_failed_or_missed_exam(db, clock):
    teacher, klass, (ann, bob, cy) = classroom(db, "A", "B", "C")
    exam = open_exam(db, teacher, klass, ONE_QUESTION, title="Yearly")
    for person in (ann, cy):
        sit_one_question(db, person, exam.id, passes=False)
    exams.set_state(db, teacher, exam.id, exams.State.CLOSED)
    change_rules(db, teacher, klass, days=0)
    clock.advance(days=1)
    renewal = open_exam(db, teacher, klass, ONE_QUESTION, title="Yearly (new rules)")
    with db.writing() as sql:  # as a release stored it
        sql.execute(renewals.insert().values(exam_id=renewal.id, first_exam_id=exam.id))
    for person in (ann, bob):
        sittings.allow_another_sitting(db, teacher, renewal.id, person.id)
        sit_one_question(db, person, renewal.id)
    exams.set_state(db, teacher, renewal.id, exams.State.CLOSED)

    about_it = [each for each in flagged(db, teacher, klass) if "Yearly" in each[-1]]
    assert about_it == [("C", "Not passed", "Yearly")]
    assert grades(db, teacher, klass, "Yearly: result") == [
        "Not passed; Yearly (new rules) counts instead",
        "Not sat; Yearly (new rules) counts instead",
        "Not passed",
    ]
    assert grades(db, teacher, klass, "Yearly (new rules): result") == ["Passed", "Passed", None]
    assert all("Not sat" not in record_text(db, teacher, klass, each) for each in (bob, cy))


def test_a_lapsed_pass_is_not_reported_as_passed(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    sit_one_question(db, ann, exam.id)
    qualify(db, teacher, klass, "Week one", months=1, exam_ids=(exam.id,))
    qualify(db, teacher, klass, months=1)
    sign_off(db, teacher, klass, ann)
    for days, word in ((30, "Passed"), (2, "Lapsed")):
        clock.advance(days=days)
        for heading in ("Week one: result", "Table test"):
            assert grades(db, teacher, klass, heading) == [word]
        (tally,) = overview(db, teacher, klass, UTC).exams
        assert (tally.passed, tally.lapsed) == ((1, 0) if word == "Passed" else (0, 1))
        record = record_text(db, teacher, klass, ann)
        assert f"100% 80% {word}" in record
        assert f"Mar 4, 2030 {word} Instructor One" in record


@pytest.mark.parametrize("lengths", [(1, 6), (6, 1)])
def test_an_exam_that_earns_two_passes_reads_lapsed_once_either_runs_out(db, clock, lengths):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    sit_one_question(db, ann, exam.id)
    for name, months in zip(("Pays", "Procedure"), lengths, strict=True):
        qualify(db, teacher, klass, name, months=months, exam_ids=(exam.id,))
    clock.advance(days=32)
    (tally,) = overview(db, teacher, klass, UTC).exams
    assert (tally.passed, tally.lapsed) == (0, 1)
    assert grades(db, teacher, klass, "Week one: result") == ["Lapsed"]
    assert "100% 80% Lapsed" in record_text(db, teacher, klass, ann)


def test_hours_attested_later_on_an_exams_day_do_not_hide_its_lapse(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    held = qualify(db, teacher, klass, "Pays", months=1, exam_ids=(exam.id,), hours=Decimal(8))
    sit_one_question(db, ann, exam.id)
    clock.advance(hours=1)
    enter(db, teacher, [Entry(held.id, ann.id, Result(Way.HOURS, hours=Decimal(8)))], UTC)
    clock.advance(days=32)
    assert grades(db, teacher, klass, "Week one: result") == ["Lapsed"]


@pytest.mark.parametrize("is_copied", [False, True])
def test_an_exam_shows_nowhere_until_it_opens_and_is_missed_once_it_closes(db, is_copied):
    teacher, klass, (ann,) = classroom(db, "A")
    exam = saved_exam(db, teacher, klass)
    if is_copied:
        old, (_, klass, (ann,)) = klass, classroom(db, "B", teacher=teacher, name="Next")
        copy_term(db, teacher, old.id, klass.id, db.now().date(), UTC, CATALOGUE)
        ((exam, _),) = results.class_results(db, teacher, klass.id)
    assert (agenda(db, ann), flagged(db, teacher, klass)) == ({}, [])
    assert class_standings(db, teacher, klass.id, UTC) == []
    assert "Final" not in str(gradebook(db, teacher, klass, UTC).columns)
    assert "Final" not in record_text(db, teacher, klass, ann)

    exams.set_state(db, teacher, exam.id, exams.State.OPEN)
    assert (agenda(db, ann), flagged(db, teacher, klass)) == ({"this_week": ["Final"]}, [])

    exams.set_state(db, teacher, exam.id, exams.State.CLOSED)
    assert agenda(db, ann) == {"overdue": ["Final"]}
    assert flagged(db, teacher, klass) == [(ann.name, "Overdue", "Final")]
    assert grades(db, teacher, klass, "Final: result") == ["Not sat"]
    assert "Final – – – 80% Not sat" in record_text(db, teacher, klass, ann)


def test_a_dated_exam_enters_the_record_when_it_is_missed(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    day = db.now().date() + timedelta(days=2)
    date_exam(db, teacher, saved_exam(db, teacher, klass).id, day, day, UTC)
    assert agenda(db, ann) == {"coming": ["Final"]}
    assert "Final" not in record_text(db, teacher, klass, ann)
    clock.advance(days=3)
    assert agenda(db, ann) == {"overdue": ["Final"]}
    assert "Final – – – 80% Not sat" in record_text(db, teacher, klass, ann)


def test_upgrading_tells_an_exam_that_was_saved_from_one_that_was_held(db):
    teacher, klass, (ann,) = classroom(db, "A")
    saved, sat, dated = (open_exam(db, teacher, klass, ONE_QUESTION, title=each) for each in "ABC")
    sit_one_question(db, ann, sat.id)
    date_exam(db, teacher, dated.id, db.now().date(), db.now().date(), UTC)
    for each in (saved, sat, dated):
        exams.set_state(db, teacher, each.id, exams.State.CLOSED)
    with db.writing() as sql, Operations.context(MigrationContext.configure(sql)):
        ScriptDirectory(MIGRATIONS).get_revision("0015").module.upgrade()
        assert [e.state for e in exams.read_exams(sql, klass.id)] == ["draft", "closed", "closed"]


def test_one_record_reads_no_classmates_work(db):
    def rows_read():
        asked = []

        def note(_connection, _cursor, statement, parameters, *_):
            if statement.startswith("SELECT") and any(table in statement for table in of_work):
                asked.append((statement, parameters))

        event.listen(db.engine, "before_cursor_execute", note)
        record_text(db, teacher, klass, ann)
        event.remove(db.engine, "before_cursor_execute", note)
        with db.reading() as sql:
            return sum(len(sql.exec_driver_sql(*each).all()) for each in asked)

    def takes_part(person):
        practice(db, person, "place", (RIGHT, 3))
        sit_one_question(db, person, exam.id)
        work(db, person, trying.open_assignment(db, person, task.id, CATALOGUE), right=1)
        sign_off(db, teacher, klass, person)

    of_work = ("runs", "attempts", "quarters", "recent_work", "entries")
    teacher, klass, (ann,) = classroom(db, "A")
    exam, task = open_exam(db, teacher, klass, ONE_QUESTION), assign(db, teacher, klass, count=1)
    qualify(db, teacher, klass, "Yearly", months=6, exam_ids=(exam.id,))
    takes_part(ann)
    alone = rows_read()
    takes_part(classes.add_trainee(db, teacher, klass.id, "B"))
    assert rows_read() == alone > 0


def test_a_note_taller_than_a_page_is_printed_whole(db):
    teacher, klass, (ann,) = classroom(db, "A")
    in_no_font = "\U0010fffd" * 500
    sign_off(db, teacher, klass, ann, note=in_no_font)
    assert record_text(db, teacher, klass, ann).count("[") == 500
