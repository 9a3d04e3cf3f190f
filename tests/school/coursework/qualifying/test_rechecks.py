from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam
from tests.support.qualifying import ONE_QUESTION, change_rules, record_text, sit_one_question
from tests.support.school import classroom
from trainer.craps.house.file import edited
from trainer.errors import RefusedError
from trainer.reports.recheck_sheet import recheck_sheet
from trainer.reports.sheets import as_csv
from trainer.school.classes import classes
from trainer.school.coursework import exams, results, table_tests
from trainer.school.coursework.qualifying import rechecks, rule_changes
from trainer.school.coursework.qualifying.reopening import reopen


@pytest.fixture
def crew(db):
    """A and B passed on 4 March 2030, for six months. C did not."""
    teacher, klass, people = classroom(db, "A", "B", "C")
    exam = open_exam(db, teacher, klass, ONE_QUESTION, title="Yearly")
    for person in people:
        sit_one_question(db, person, exam.id, passes=person.name != "C")
    exams.set_state(db, teacher, exam.id, exams.State.CLOSED)
    rechecks.set_validity(db, teacher, exam.id, 6)
    return teacher, klass, people, exam


def states(db, teacher, klass):
    return [(r.person.name, r.state) for r in rechecks.class_rechecks(db, teacher, klass.id, UTC)]


def test_a_pass_falls_due_lapses_and_is_renewed(db, clock, crew):
    teacher, klass, (ann, bob, _), exam = crew
    clock.advance(days=153)  # 31 days before 4 September
    assert states(db, teacher, klass) == [("C", "No pass yet"), ("A", "Current"), ("B", "Current")]
    clock.advance(days=1)
    assert states(db, teacher, klass) == [("A", "Due"), ("B", "Due"), ("C", "No pass yet")]
    clock.advance(days=30)
    assert states(db, teacher, klass)[:2] == [("A", "Lapsed"), ("B", "Lapsed")]

    for _ in range(2):
        reopen(db, teacher, exam.id, [ann.id], CATALOGUE)
    lines = b"".join(as_csv(recheck_sheet(db, teacher, klass, UTC))).decode().splitlines()
    assert lines[1] == "A,,a,,Yearly,Lapsed,2030-03-04 09:00:00,2030-09-04 09:00:00,May sit it now"
    sit_one_question(db, ann, exam.id)
    for person in (ann, bob):
        with pytest.raises(RefusedError, match="have taken this exam"):
            sit_one_question(db, person, exam.id)
    assert "Yearly Sep 4, 2030 Mar 4, 2031 Current" in record_text(db, teacher, klass, ann)

    rechecks.set_validity(db, teacher, exam.id, None)
    assert states(db, teacher, klass) == []


def test_reopening_lets_in_only_those_who_are_named(db, clock, crew):
    teacher, klass, (ann, *_), exam = crew
    clock.advance(days=200)
    named, other = (classes.add_trainee(db, teacher, klass.id, name) for name in "DE")
    reopen(db, teacher, exam.id, [ann.id, named.id], CATALOGUE)
    listed = rechecks.class_rechecks(db, teacher, klass.id, UTC)
    assert [each.person.name for each in listed if each.may_sit] == ["A", "D"]
    assert not any(each.may_sit(db.now()) for each in results.my_exams(db, other, klass.id))
    with pytest.raises(RefusedError, match="not open"):
        sit_one_question(db, other, exam.id)
    sit_one_question(db, named, exam.id)

    exams.set_state(db, teacher, exam.id, exams.State.OPEN)
    reopen(db, teacher, exam.id, [ann.id], CATALOGUE)  # which shuts nobody out
    sit_one_question(db, other, exam.id)


def test_a_failed_recheck_ends_the_pass(db, clock, crew):
    teacher, klass, (ann, *_), exam = crew
    clock.advance(days=160)
    reopen(db, teacher, exam.id, [ann.id], CATALOGUE)
    sit_one_question(db, ann, exam.id, passes=False)
    (mine,) = rechecks.my_rechecks(db, ann, klass.id, UTC)
    assert (mine.state, mine.lapses_at.date()) == ("Lapsed", date(2030, 8, 11))


def test_a_recheck_after_a_rule_change_is_under_the_new_rules(db, clock, crew):
    teacher, klass, (ann, bob, _), exam = crew
    change_rules(db, teacher, klass, days=0)
    clock.advance(days=200)
    reopen(db, teacher, exam.id, [ann.id], CATALOGUE)
    (to_sit,) = results.my_exams(db, ann, klass.id)
    assert (to_sit.exam.house.field.twelve.ratio, results.my_exams(db, bob, klass.id)) == (2, [])
    sit_one_question(db, ann, to_sit.exam.id)
    assert states(db, teacher, klass) == [("B", "Lapsed"), ("C", "No pass yet"), ("A", "Current")]
    reopen(db, teacher, exam.id, [bob.id], CATALOGUE)
    assert [each.exam.id for each in results.my_exams(db, bob, klass.id)] == [to_sit.exam.id]

    change_rules(db, teacher, klass, edited(exam.house, {"field.two": "3 to 1"}), days=0)
    reopen(db, teacher, exam.id, [ann.id], CATALOGUE)
    titles = [each.terms.title for each in rechecks.qualifications(db, teacher, klass.id)[0].exams]
    assert titles == ["Yearly", "Yearly (new rules)", "Yearly (new rules 2)"]


def test_months_are_counted_on_the_local_calendar(db):
    vegas = ZoneInfo("America/Los_Angeles")
    teacher, klass, (ann,) = classroom(db, "A")
    db.now = lambda: datetime(2031, 3, 1, 4, tzinfo=UTC)  # the evening of 28 February
    table_tests.sign_off(db, teacher, klass.id, ann.id, passed=True)
    rechecks.set_table_test_validity(db, teacher, klass.id, 6)
    (mine,) = rechecks.my_rechecks(db, ann, klass.id, vegas)
    assert mine.lapses_at == datetime(2031, 8, 28, 20, tzinfo=vegas)


def test_a_table_test_lapses_too(db, clock):
    teacher, klass, (ann,) = classroom(db, "A")
    table_tests.sign_off(db, teacher, klass.id, ann.id, passed=True)
    with pytest.raises(RefusedError, match="from 1 to 60"):
        rechecks.set_table_test_validity(db, teacher, klass.id, 0)
    rechecks.set_table_test_validity(db, teacher, klass.id, 12)
    clock.advance(days=365)
    assert states(db, teacher, klass) == [("A", "Lapsed")]


def test_the_lists_take_as_many_queries_for_more_people_exams_and_changes(db, crew):
    def queries():
        asked = []
        event.listen(db.engine, "before_cursor_execute", note := lambda *_: asked.append(1))
        rechecks.class_rechecks(db, teacher, klass.id, UTC)
        rule_changes.class_checks(db, teacher, klass.id)
        rechecks.class_passes(db, teacher, klass.id, UTC)
        event.remove(db.engine, "before_cursor_execute", note)
        return len(asked)

    teacher, klass, _, first = crew
    change_rules(db, teacher, klass, days=0)
    few = queries()
    change_rules(db, teacher, klass, first.house)
    for name in "DEF":
        person = classes.add_trainee(db, teacher, klass.id, name)
        exam = open_exam(db, teacher, klass, ONE_QUESTION, title=name)
        rechecks.set_validity(db, teacher, exam.id, 3)
        sit_one_question(db, person, exam.id)
        table_tests.sign_off(db, teacher, klass.id, person.id, passed=True)
    assert queries() == few
