"""What a school exports can be imported again, there or at another school."""

from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from drills.catalogue import CATALOGUE
from tests.support.coursework import assign, open_exam, work
from tests.support.qualifying import ONE_QUESTION, qualify, sit_one_question
from tests.support.school import classroom, instructor
from trainer.errors import UnreadableError
from trainer.reports.completion_sheet import completion_sheet
from trainer.reports.gradebook import gradebook
from trainer.reports.sheets import WRITERS
from trainer.school.accounts.members import set_license_number
from trainer.school.accounts.roster.sheet import read_sheet
from trainer.school.accounts.roster.unattended import read_roster
from trainer.school.classes.classes import add_trainee
from trainer.school.classes.groups import set_group
from trainer.school.coursework.trying import open_assignment
from trainer.school.qualifications.definitions import Way, retire
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.past.columns import RESULTS
from trainer.school.qualifications.past.importing import import_results, preview
from trainer.school.qualifications.past.last_of_day import LastOfDay
from trainer.school.qualifications.past.reading import read_results
from trainer.school.qualifications.statuses import standings

DAY = date(2021, 3, 4)
LIKE_FORMULAS = ["=Dice", "+1 level", "-late; =again", "@pit", '"=A1"', "\uff1dDice", "'tis; 'so'"]


class School:
    def __init__(self, db, ending, teacher="Instructor A"):
        self.db, self.write = db, WRITERS[ending]
        self.teacher, self.klass, _ = classroom(db, teacher=instructor(db, teacher))
        self.trainee = add_trainee(db, self.teacher, self.klass.id, "Trainee A", "0042")

    def qualify(self, name, **how):
        return qualify(self.db, self.teacher, self.klass, name, **how)

    def enter(self, qualification, *results):
        new = [Entry(qualification.id, self.trainee.id, each) for each in results]
        enter(self.db, self.teacher, new, UTC)

    def exported(self, zone=UTC):
        content = b"".join(self.write(completion_sheet(self.db, self.teacher, zone)))
        return read_results(read_sheet(content, kind=RESULTS))

    def why_nothing_is_added(self):
        found = preview(self.db, self.teacher, self.exported(), None, UTC)
        assert (found.results, found.at_fault) == ([], [])
        return [line.why for line in found.left_out]

    def take(self, lines):
        import_results(self.db, self.teacher, lines, None, UTC)
        (standing,) = standings(self.db, self.teacher, UTC)
        return standing.completions


@pytest.fixture(params=list(WRITERS))
def schools(db, request):
    return School(db, request.param), School(db, request.param, "Instructor B")


@pytest.mark.parametrize("text", LIKE_FORMULAS)
def test_text_that_looks_like_a_formula_comes_back_as_it_was(schools, text):
    ours, theirs = schools
    result = Result(day=DAY, examiner=text, examiner_title=text, note=text)
    ours.enter(ours.qualify(text, on_paper=True), result)
    assert ours.why_nothing_is_added() == ["it is on record already."]
    theirs.qualify(text, on_paper=True)
    (taken,) = theirs.take(ours.exported())
    assert (taken.examiner, taken.examiner_title, taken.note) == (text, text, text)


@pytest.mark.parametrize("on_paper", [False, True])
def test_hours_come_back_as_hours_and_a_pass_as_a_pass(schools, on_paper):
    ours, theirs = schools
    hours = [Result(Way.HOURS, DAY.replace(day=n), hours=Decimal(n)) for n in (4, 6, 10, 12)]
    paper = Result(day=DAY.replace(day=20), hours=Decimal(3))
    ours.enter(ours.qualify("School", hours=Decimal(10), on_paper=on_paper), *hours, paper)
    assert ours.why_nothing_is_added() == ["it is on record already."] * 5
    theirs.qualify("School", hours=Decimal(10), on_paper=on_paper)
    assert [(each.way, each.hours, each.passed) for each in theirs.take(ours.exported())] == [
        (Way.HOURS, 4, None),
        (Way.HOURS, 6, True),
        (Way.HOURS, 10, True),
        (Way.HOURS, 12, True),
        (Way.PAPER, 3, True),
    ]


@pytest.mark.parametrize("exported_in", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_an_export_from_another_time_zone_adds_each_result_once(clock, schools, exported_in):
    ours, theirs = schools
    dice = ours.qualify("Dice", on_paper=True)
    for hour in (9, 23):
        clock.time = datetime(2030, 3, 4, hour, tzinfo=UTC)
        ours.enter(dice, Result(note=f"At {hour}"))
    lines = ours.exported(ZoneInfo(exported_in))
    assert len(ours.take(lines)) == 2
    theirs.qualify("Dice", on_paper=True)
    assert [len(theirs.take(lines)) for _ in range(2)] == [2, 2]
    back = theirs.exported(ZoneInfo(exported_in))
    assert [line.past.result.day for line in back] == [line.past.result.day for line in lines]


@pytest.mark.parametrize(
    ("zones", "why"), [(("UTC", "Asia/Macau"), "more than one"), (("Vegas", ""), "“Vegas” is not")]
)
def test_an_export_with_no_one_time_zone_is_refused(zones, why):
    rows = (f"0042,2021-03-04,CDT-1,Exam,{zone}" for zone in zones)
    sheet = "\n".join(["ID,Date,Course ID,Earned by,Time zone", *rows]).encode()
    with pytest.raises(UnreadableError, match=why):
        read_results(read_sheet(sheet, kind=RESULTS))


@pytest.mark.parametrize(
    ("on_record", "rows", "status"),
    [
        ([], ["Fail", "Pass", "Fail"], "Lapsed"),
        ([], ["Pass", "Fail", "Pass"], "Current"),
        ([False], ["Pass", "Fail"], "Lapsed"),
        ([False], ["Fail", "Pass"], "Current"),
        ([True], ["Fail", "Pass"], "Current"),
        ([False], ["Pass"], None),
    ],
)
def test_the_lower_row_came_last_even_if_it_is_not_added(db, on_record, rows, status):
    ours = School(db, "csv")
    dice = ours.qualify("Dice", on_paper=True)
    ours.enter(dice, *(Result(day=DAY, passed=passed) for passed in on_record))
    typed = "\n".join(["ID,Date,Result", *(f"0042,{DAY},{row}" for row in rows)]).encode()
    asked = (db, ours.teacher, read_results(read_sheet(typed, kind=RESULTS)), dice.id, UTC)
    if status:
        import_results(*asked, LastOfDay.LOWER_ROW)
        assert standings(db, ours.teacher, UTC)[0].status == status
    else:
        (refused,) = preview(*asked, LastOfDay.LOWER_ROW).at_fault
        assert "no row" in refused.why


def test_a_pass_typed_for_hours_that_are_on_record_does_not_double_them(db):
    ours = School(db, "csv")
    ours.enter(ours.qualify("School", hours=Decimal(10)), Result(Way.HOURS, DAY, hours=Decimal(10)))
    typed = b"ID,Date,Course,Result,Hours\n0042,2021-03-04,School,Pass,10"
    assert len(ours.take(read_results(read_sheet(typed, kind=RESULTS)))) == 1


def test_an_exam_that_earns_nothing_is_left_out_even_if_a_qualification_has_its_title(db, schools):
    ours, _ = schools
    ours.qualify("Dice", on_paper=True)
    for title in ("=Week 1", "Dice", "=Final"):
        exam = open_exam(db, ours.teacher, ours.klass, ONE_QUESTION, title=title)
        sit_one_question(db, ours.trainee, exam.id)
    ours.qualify("=Final", exam_ids=(exam.id,))
    assert ours.why_nothing_is_added() == [
        *["it is an exam that earns no qualification."] * 2,
        "it is on record already.",
    ]


def test_a_retired_qualification_and_a_license_number_with_a_sign_stop_nothing(db, schools):
    ours, _ = schools
    ours.enter(dice := ours.qualify("Dice", on_paper=True), Result(day=DAY))
    retire(db, ours.teacher, dice.id)
    with db.writing() as sql:
        set_license_number(sql, ours.trainee.id, "#123")
    assert ours.why_nothing_is_added() == ["it is on record already."]
    (line,) = ours.exported()
    later = replace(line, past=replace(line.past, result=Result(day=DAY.replace(day=5))))
    (refused,) = preview(db, ours.teacher, [later], None, UTC).at_fault
    assert "is retired" in refused.why


def test_a_gradebooks_names_ids_and_groups_come_back_as_they_were(db, schools):
    ours, _ = schools
    added = add_trainee(db, ours.teacher, ours.klass.id, "=Trainee B", "=B7")
    set_group(db, ours.teacher, ours.klass.id, "+Swing", [added.id])
    roster = read_roster(b"".join(ours.write(gradebook(db, ours.teacher, ours.klass, UTC))))
    assert [(each.name, each.student_id, each.group) for each in roster.entries] == [
        ("Trainee A", "0042", None),
        ("=Trainee B", "=B7", "+Swing"),
    ]


def test_a_gradebook_is_a_roster_however_its_people_did(db, schools):
    ours, _ = schools
    add_trainee(db, ours.teacher, ours.klass.id, "Trainee B", "7")
    ours.enter(ours.qualify("Dice", on_paper=True), Result(day=DAY))
    exam = open_exam(db, ours.teacher, ours.klass, ONE_QUESTION, title="Payouts")
    sit_one_question(db, ours.trainee, exam.id)
    task = assign(db, ours.teacher, ours.klass, title="Homework", count=1)
    work(db, ours.trainee, open_assignment(db, ours.trainee, task.id, CATALOGUE), right=1)
    roster = read_roster(b"".join(ours.write(gradebook(db, ours.teacher, ours.klass, UTC))))
    assert [each.name for each in roster.entries] == ["Trainee A", "Trainee B"]
    assert roster.notes == ["Names from “Name”; IDs from “ID”."]
