import csv
import io
from datetime import UTC, date
from decimal import Decimal

import pytest
from openpyxl import Workbook
from pypdf import PdfReader

from tests.support.school import classroom, instructor
from trainer.errors import PlainError
from trainer.reports.completion_sheet import completion_sheet
from trainer.reports.qualification_records import training_records
from trainer.reports.sheets import as_csv
from trainer.school.access.people import NotAllowedError
from trainer.school.accounts.roster.sheet import read_sheet
from trainer.school.classes.classes import add_trainee, trainees_of
from trainer.school.qualifications.definitions import Definition, Holders, Way, define
from trainer.school.qualifications.entering import Result, correct
from trainer.school.qualifications.past.cells import DateOrder
from trainer.school.qualifications.past.columns import RESULTS, likely_title
from trainer.school.qualifications.past.importing import import_results, preview
from trainer.school.qualifications.past.reading import read_results
from trainer.school.qualifications.statuses import standings

FULL = """ID,Name,Date,Qualification,Result,Score,Hours,Examiner,Title,License number,Note
0042,Trainee B,2021-03-04,Dice,Pass,92,7.5,Examiner A,Pit manager,GL-1,=1+1
7,Trainee B,2021-03-25,dice,Fail,60,,,,,
"""


class School:
    def __init__(self, db):
        self.db, (self.teacher, self.klass, _) = db, classroom(db)
        self.a = add_trainee(db, self.teacher, self.klass.id, "Trainee A", "0042")
        self.b = add_trainee(db, self.teacher, self.klass.id, "Trainee B", "7")
        holders = (Holders(self.klass.id),)
        self.dice = define(db, self.teacher, Definition("Dice", holders, months=12, on_paper=True))
        define(db, self.teacher, Definition("School", holders, hours=Decimal(10)))

    def preview(self, text, order=None):
        return preview(self.db, self.teacher, lines(text, order), self.dice.id, UTC)

    def take(self, text):
        return import_results(self.db, self.teacher, lines(text), self.dice.id, UTC)

    def completions(self):
        found = [c for each in standings(self.db, self.teacher, UTC) for c in each.completions]
        return sorted(found, key=lambda each: each.done_at)

    def exported(self, actor=None):
        text = b"".join(as_csv(completion_sheet(self.db, actor or self.teacher, UTC)))
        return text.decode("utf-8-sig")

    def records(self):
        pdf = PdfReader(io.BytesIO(b"".join(training_records(self.db, self.teacher, UTC))))
        return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.fixture
def school(db):
    return School(db)


def lines(content, order=None):
    content = content.encode() if isinstance(content, str) else content
    sheet = read_sheet(content, kind=RESULTS)
    return read_results(sheet, order, likely_title(sheet))


def test_results_go_to_the_holder_of_the_id_once_and_only_when_confirmed(school):
    assert len(school.preview(FULL).results) == 2
    assert school.completions() == []
    school.take(FULL)
    again = school.take(FULL)
    assert [line.why for line in again.left_out] == ["it is on record already."] * 2
    first, second = school.completions()
    assert (first.person_id, first.done_at.date()) == (school.a.id, date(2021, 3, 4))
    assert (first.passed, first.score, first.hours) == (True, 92, Decimal("7.5"))
    assert (first.examiner, first.examiner_title) == ("Examiner A", "Pit manager")
    assert (second.person_id, second.passed) == (school.b.id, False)
    listed = trainees_of(school.db, school.teacher, school.klass.id)
    assert [each.license_number for each in listed] == ["GL-1", None]


def test_each_bad_line_is_named_and_stops_the_whole_file(school):
    causes = {
        "99,2021-01-05,,Pass,,": "nobody in your classes has the ID 99",
        "42,2021-01-05,,Pass,,": "lost its leading zeros: Trainee A's is 0042",
        ",2021-01-05,,Pass,,": "the ID is missing",
        "7,2999-01-05,,Pass,,": "Jan 5, 2999 is in the future",
        "7,3/4/2021,,Pass,,": "could be Mar 4, 2021 or Apr 3, 2021",
        "7,44260,,Pass,,": "Format the column as dates",
        "7,2021-02-30,,Pass,,": "is not a date",
        "7,2021-01-05,Poker,Pass,,": "no qualification called “Poker”",
        "7,2021-01-05,,Maybe,,": "“Maybe” is not a result",
        "7,2021-01-05,,,,": "the result is missing",
        "7,2021-01-05,,Pass,0.92,": "could be 92%",
        "7,2021-01-05,,Pass,101,": "is not a score",
        "7,2021-01-05,,Pass,,GL-2": "license number is GL-1, not GL-2",
    }
    text = "\n".join(["ID,Date,Course,Result,Score,License", "7,2021-01-04,,Pass,,GL-1", *causes])
    found = school.preview(text).at_fault
    assert [line.row for line in found] == list(range(3, 3 + len(causes)))
    for line, cause in zip(found, causes.values(), strict=True):
        assert cause in line.why
    with pytest.raises(PlainError, match="Row 3: nobody"):
        school.take(text)
    assert school.completions() == []


@pytest.mark.parametrize(
    ("written", "order"),
    [
        ("ID,Date\n7,3/4/21\n7,3/25/2021", None),
        ("Table tests\n\nEmployee #;Date passed\n7;04.03.2021\n;\n7;25.03.2021\nTotal;2", None),
        ("Badge\tCompleted on\r\n7\tThu, March 4th, 2021\r\n7\t25-Mar-21 9:30 PM", None),
        ("ID,Date\n7,4/3/2021\n7,2021/3/25", DateOrder.DAY_FIRST),
    ],
)
def test_dates_are_read_as_people_write_them(written, order):
    days = [line.past.result.day for line in lines(written, order) if line.past]
    assert days == [date(2021, 3, 4), date(2021, 3, 25)]


def test_dates_in_both_orders_settle_nothing():
    *_, unclear = lines("ID,Date\n7,3/25/2021\n7,25/3/2021\n7,3/4/2021")
    assert "could be" in unclear.why


def test_a_workbook_is_read_as_it_shows():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["ID", "Date", "Score", "Note"])
    book.active.append([42, date(2021, 3, 4), 0.92, "long " * 50 + "end"])
    book.active["A2"].number_format, book.active["C2"].number_format = "0000", "0%"
    book.save(file)
    (past,) = (line.past for line in lines(file.getvalue()))
    assert (past.student_id, past.result.day, past.result.score) == ("0042", date(2021, 3, 4), 92)
    assert past.result.note.endswith("end")


def test_names_alone_are_refused():
    with pytest.raises(PlainError, match="No column is headed “ID”"):
        lines("Name,Date\nTrainee A,2021-03-04")


def test_hours_add_up_and_stay_apart_from_practice(school):
    school.take("ID,Date,Course,Hours\n7,2021-03-04,School,4\n7,2021-03-05,School,6:30")
    assert [(c.way, c.passed) for c in school.completions()] == [
        (Way.HOURS, None),
        (Way.HOURS, True),
    ]
    assert "Practice None Attested hours 10.5, apart from any practice" in school.records()[1]


def test_the_export_has_corrections_in_place_and_a_second_import_undoes_none(school):
    school.take(FULL)
    _, failed = school.completions()
    mended = Result(day=date(2021, 3, 26), score=80)
    correct(school.db, school.teacher, failed.entry_id, mended, "Misread.", UTC)
    assert school.take(FULL).results == []
    rows = list(csv.DictReader(io.StringIO(school.exported())))
    shown = ("Employee ID", "License number", "Status", "Completion date", "Valid until", "Note")
    assert [[row[heading] for heading in shown] for row in rows] == [
        ["0042", "GL-1", "Completed", "2021-03-04", "2022-03-04", "'=1+1"],
        ["7", "", "Completed", "2021-03-26", "2022-03-26", ""],
    ]
    found = school.preview(school.exported())
    assert (found.results, found.at_fault) == ([], [])


def test_each_training_record_has_its_license_examiner_and_title(school):
    school.take(FULL)
    first, second = school.records()
    assert "Trainee ID 0042 License number GL-1" in first
    assert "Dice Mar 4, 2021 Mar 4, 2022 Lapsed" in first
    assert "Mar 4, 2021 Dice On paper Passed, 92%, 7.5 hours Examiner A, Pit manager" in first
    assert "Mar 25, 2021 Dice On paper Not passed, 60%" in second
    assert "Trainee A" not in second


def test_nobody_else_imports_or_exports_these_results(school):
    db, other = school.db, instructor(school.db, "Instructor B")
    school.take(FULL)
    assert len(school.exported(other).splitlines()) == 1
    with pytest.raises(PlainError, match="nobody in your classes has the ID 0042"):
        import_results(db, other, lines(FULL), None, UTC)
    for refused in (
        lambda: preview(db, school.a, lines(FULL), None, UTC),
        lambda: preview(db, other, lines(FULL), school.dice.id, UTC),
        lambda: completion_sheet(db, school.a, UTC),
        lambda: completion_sheet(db, other, UTC, school.klass.id),
        lambda: training_records(db, school.a, UTC),
        lambda: training_records(db, other, UTC, school.klass.id),
    ):
        with pytest.raises(NotAllowedError):
            refused()
