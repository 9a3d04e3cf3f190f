from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event

from drills.catalogue import CATALOGUE
from tests.support.coursework import open_exam, work
from tests.support.qualifying import (
    ONE_QUESTION,
    change_rules,
    qualify,
    sign_off,
    sit_one_question,
)
from tests.support.school import classroom
from trainer.errors import RefusedError
from trainer.reports.completion_sheet import completion_sheet
from trainer.reports.gradebook import gradebook
from trainer.reports.qualification_records import standing_row
from trainer.reports.recheck_sheet import recheck_sheet
from trainer.school.access.permissions import ExamOpenError
from trainer.school.classes import class_settings, classes
from trainer.school.coursework import exams, results, sittings
from trainer.school.qualifications import definitions, editing, statuses
from trainer.school.qualifications.definitions import Holders, Way
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.rechecks import due_rechecks, sit_recheck


class Crew:
    """A and B passed on 4 March 2030, for six months. C did not."""

    def __init__(self, db):
        self.db = db
        self.teacher, self.klass, self.people = classroom(db, "A", "B", "C")
        self.ann, self.bob, self.cy = self.people
        self.exam = open_exam(db, self.teacher, self.klass, ONE_QUESTION, title="Yearly")
        for person in self.people:
            sit_one_question(db, person, self.exam.id, passes=person.name != "C")
        exams.set_state(db, self.teacher, self.exam.id, exams.State.CLOSED)
        how = {"months": 6, "exam_ids": (self.exam.id,)}
        self.yearly = qualify(db, self.teacher, self.klass, "Yearly", **how)

    def states(self):
        return [(s.person.name, s.status) for s in statuses.standings(self.db, self.teacher, UTC)]

    def start(self, person):
        return sit_recheck(self.db, person, self.yearly.id, UTC, CATALOGUE)

    def recheck(self, person, passes=True):
        work(self.db, person, run_id := self.start(person), right=passes, wrong=not passes)
        return run_id

    def edit(self, **changes):
        changed = replace(self.yearly.definition, **changes)
        editing.edit(self.db, self.teacher, self.yearly.id, changed)

    def own(self, person):
        (standing,) = statuses.standings_of(self.db, person, person.id, UTC)
        return standing


@pytest.fixture
def crew(db):
    return Crew(db)


def test_a_pass_falls_due_opens_its_own_recheck_and_is_renewed(db, clock, crew):
    clock.advance(days=154)  # 30 days before 4 September
    assert crew.states() == [("C", "No pass yet"), ("A", "Current"), ("B", "Current")]
    assert due_rechecks(db, crew.ann, UTC) == []
    clock.advance(days=1)
    assert crew.states() == [("A", "Due"), ("B", "Due"), ("C", "No pass yet")]
    assert [each.exam.id for each in due_rechecks(db, crew.ann, UTC)] == [crew.exam.id]
    clock.advance(days=30)
    assert crew.states()[:2] == [("A", "Lapsed"), ("B", "Lapsed")]

    assert crew.start(crew.ann) == crew.start(crew.ann)
    assert crew.states()[0] == ("A", "Lapsed")  # a sitting under way is no result
    with pytest.raises(ExamOpenError):
        crew.own(crew.ann)
    crew.recheck(crew.ann)
    mine = crew.own(crew.ann)
    assert (mine.status, mine.lapses_at.date()) == ("Current", date(2031, 3, 5))
    for person in (crew.ann, crew.cy):
        with pytest.raises(RefusedError, match="not open"):
            crew.start(person)

    crew.edit(months=None)
    assert (crew.own(crew.bob).status, crew.own(crew.bob).lapses_at) == ("Current", None)


def test_a_failed_recheck_ends_the_pass_and_opens_again_in_a_day(db, clock, crew):
    clock.advance(days=160)
    run_id = crew.recheck(crew.ann, passes=False)
    (due,) = due_rechecks(db, crew.ann, UTC)
    assert (due.standing.status, due.standing.lapses_at.date()) == ("Lapsed", date(2030, 8, 11))
    with pytest.raises(RefusedError, match="not open"):
        crew.start(crew.ann)
    clock.advance(days=1)
    assert due_rechecks(db, crew.ann, UTC)[0].exam
    results.override_mark(db, crew.teacher, run_id, 100, "Fire alarm")
    assert (crew.own(crew.ann).status, crew.own(crew.ann).latest.score) == ("Current", 100)


def test_a_recheck_is_under_todays_rules_with_their_extra_time(db, clock, crew):
    sittings.allow_another_sitting(db, crew.teacher, crew.exam.id, crew.ann.id)
    sittings.give_extra_time(db, crew.teacher, crew.exam.id, crew.ann.id, 5)
    change_rules(db, crew.teacher, crew.klass, days=0)
    clock.advance(days=200)
    crew.recheck(crew.ann)
    sat = [each.sitting for each in crew.own(crew.ann).completions]
    assert [(s.exam.house.field.twelve.ratio, s.extra_minutes) for s in sat] == [(3, 0), (2, 5)]
    assert crew.states() == [("B", "Lapsed"), ("C", "No pass yet"), ("A", "Current")]


def test_a_pass_outlives_its_class_whose_grades_stand(db, clock, crew):
    _, floor, (dee,) = classroom(db, "D", teacher=crew.teacher, name="Floor")
    crew.edit(holders=(Holders(crew.klass.id), Holders(floor.id)))
    enter(db, crew.teacher, [Entry(crew.yearly.id, dee.id, Result(day=date(2030, 1, 5)))], UTC)
    class_settings.archive(db, crew.teacher, crew.klass.id)
    archived = classes.class_taught(db, crew.teacher, crew.klass.id)
    before = gradebook(db, crew.teacher, archived, UTC).rows
    clock.advance(days=200)
    crew.recheck(dee)
    results.override_mark(db, crew.teacher, crew.recheck(crew.ann, passes=False), 90, "A reason")
    assert crew.states() == [
        ("B", "Lapsed"),
        ("C", "No pass yet"),
        ("A", "Current"),
        ("D", "Current"),
    ]
    assert gradebook(db, crew.teacher, archived, UTC).rows == before


def archive(crew):
    """Archive the class, and return what reads its gradebook."""
    class_settings.archive(crew.db, crew.teacher, crew.klass.id)
    archived = classes.class_taught(crew.db, crew.teacher, crew.klass.id)
    return lambda: gradebook(crew.db, crew.teacher, archived, UTC)


def test_a_mark_overridden_in_another_class_leaves_an_archived_one_alone(db, clock, crew):
    _, floor, _ = classroom(db, teacher=crew.teacher, name="Floor")
    with db.writing() as sql:
        classes.enroll(sql, floor.id, crew.ann.id, db.now())
    exam = open_exam(db, crew.teacher, floor, ONE_QUESTION, title="Refresher")
    crew.edit(exam_ids=(crew.exam.id, exam.id))
    clock.advance(days=1)
    sit_one_question(db, crew.ann, exam.id)
    grades = archive(crew)
    before = grades().rows
    clock.advance(days=1)
    results.override_mark(db, crew.teacher, crew.own(crew.ann).latest.sitting.run_id, 0, "Copied")
    assert crew.own(crew.ann).status == "Lapsed"
    assert grades().rows == before


def test_fewer_hours_earn_a_pass_today_and_leave_an_archived_class_alone(db, clock, crew):
    crew.edit(hours=Decimal(20))
    for hours in (5, 4, 3):
        clock.advance(days=1)
        attested = Result(Way.HOURS, hours=Decimal(hours))
        enter(db, crew.teacher, [Entry(crew.yearly.id, crew.cy.id, attested)], UTC)
    grades = archive(crew)
    before = grades().rows
    # The total, the day in March of the latest pass, the hours left over, and the entries.
    for total, *expected in ((13, None, 12, 3), (8, 6, 3, 6), (3, 7, 0, 6), (20, 7, 0, 6)):
        clock.advance(days=1)
        crew.edit(hours=Decimal(total))
        own = crew.own(crew.cy)
        entered = sum(each.way is Way.HOURS for each in own.history)
        assert [own.passed_at and own.passed_at.day, own.hours, entered] == expected
        assert grades().rows == before


def test_nobody_sits_what_is_withdrawn_or_owes_what_is_retired(db, clock, crew):
    clock.advance(days=200)
    exams.set_state(db, crew.teacher, crew.exam.id, exams.State.WITHDRAWN)
    assert [each.exam for each in due_rechecks(db, crew.ann, UTC)] == [None]
    definitions.retire(db, crew.teacher, crew.yearly.id)
    assert (due_rechecks(db, crew.ann, UTC), crew.states()) == ([], [])
    assert crew.own(crew.ann).latest.passed


def test_a_pass_for_one_month_is_not_sat_again_at_once(db, clock, crew):
    crew.edit(months=1)
    for days, is_open in ((15, False), (1, True)):
        clock.advance(days=days)
        assert [bool(each.exam) for each in due_rechecks(db, crew.ann, UTC)] == [is_open]


def test_months_are_counted_on_the_local_calendar(db):
    vegas = ZoneInfo("America/Los_Angeles")
    teacher, klass, (ann,) = classroom(db, "A")
    db.now = lambda: datetime(2031, 3, 1, 4, tzinfo=UTC)  # the evening of 28 February
    qualify(db, teacher, klass, months=6)
    sign_off(db, teacher, klass, ann)
    (mine,) = statuses.standings_of(db, ann, ann.id, vegas)
    assert mine.lapses_at.astimezone(vegas).date() == date(2031, 8, 28)


def test_a_pass_holds_for_the_whole_of_the_day_that_its_records_name(db, clock):
    vegas = ZoneInfo("America/Los_Angeles")
    teacher, klass, (ann,) = classroom(db, "A")
    clock.time = datetime(2031, 1, 5, 9, tzinfo=vegas)
    qualify(db, teacher, klass, months=12)
    sign_off(db, teacher, klass, ann)
    for now, status in (((5, 23, 59), "Due"), ((6, 0, 0), "Lapsed")):
        clock.time = datetime(2032, 1, *now, tzinfo=vegas)
        (mine,) = statuses.standings_of(db, ann, ann.id, vegas)
        assert standing_row(mine, vegas) == ("Table test", "Jan 5, 2031", "Jan 5, 2032", status)
        (row,) = recheck_sheet(db, teacher, klass, vegas).rows
        assert (row[5], row[7]) == (status, datetime(2032, 1, 5, 23, 59, 59, tzinfo=vegas))
        assert "2032-01-05" in next(iter(completion_sheet(db, teacher, vegas).rows))


def test_the_list_takes_as_many_queries_for_more_people_and_qualifications(db, crew):
    def queries():
        asked = []
        event.listen(db.engine, "before_cursor_execute", note := lambda *_: asked.append(1))
        crew.states()
        statuses.class_passes(db, teacher, klass.id, UTC)
        event.remove(db.engine, "before_cursor_execute", note)
        return len(asked)

    teacher, klass = crew.teacher, crew.klass
    change_rules(db, teacher, klass, days=0)
    db.now = lambda: datetime(2031, 1, 1, tzinfo=UTC)
    crew.recheck(crew.ann)
    few = queries()
    for name in "DEF":
        person = classes.add_trainee(db, teacher, klass.id, name)
        exam = open_exam(db, teacher, klass, ONE_QUESTION, title=name)
        qualify(db, teacher, klass, name, months=3, exam_ids=(exam.id,))
        sit_one_question(db, person, exam.id)
        sign_off(db, teacher, klass, person)
    crew.recheck(crew.bob)
    assert queries() == few


def test_next_years_exam_cannot_take_this_years_passes_off_the_record(db):
    crew = Crew(db)
    before = crew.states()
    later = open_exam(db, crew.teacher, crew.klass, ONE_QUESTION, title="Next year")
    with pytest.raises(RefusedError, match="Without “Yearly”, its results would leave"):
        crew.edit(exam_ids=(later.id,))
    crew.edit(exam_ids=(crew.exam.id, later.id))
    crew.edit(exam_ids=(crew.exam.id,))  # nobody has sat the other
    assert crew.states() == before
