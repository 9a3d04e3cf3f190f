"""Rule changes, passes and scorecards for a test, made without a browser."""

import io
from datetime import UTC, timedelta

from pypdf import PdfReader

from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.quiz.blueprint import ExamPart
from trainer.reports.training_record import training_record
from trainer.school.coursework.qualifying.rule_changes import announce
from trainer.school.coursework.sittings import sit
from trainer.school.qualifications.definitions import (
    Definition,
    Holders,
    Way,
    define,
    qualifications_of,
)
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.scorecards import USUAL
from trainer.school.qualifications.statuses import standings_of

DOUBLE_TWELVE = edited(shipped_house("standard"), {"field.twelve": "2 to 1"})
ONE_QUESTION = (ExamPart("field", 1, 1),)


def change_rules(db, teacher, klass, new=DOUBLE_TWELVE, days=7, zone=UTC):
    return announce(db, teacher, klass.id, new, db.now().date() + timedelta(days=days), zone)


def sit_one_question(db, trainee, exam_id, passes=True):
    work(db, trainee, sit(db, trainee, exam_id, CATALOGUE), right=passes, wrong=not passes)


def qualify(db, teacher, klass, name="Table test", **how):
    """Define a qualification for a whole class. Unless told otherwise, a scorecard earns it."""
    if not how.keys() - {"months", "topic"}:
        how["scorecard"] = USUAL
    return define(db, teacher, Definition(name, (Holders(klass.id),), **how))


def sign_off(db, teacher, klass, trainee, passed=True, note=""):
    """Enter a table test with no card, defining the class's first if need be."""
    kept = (q for q in qualifications_of(db, teacher) if Holders(klass.id) in q.definition.holders)
    test = next((q for q in kept if q.definition.scorecard), None) or qualify(db, teacher, klass)
    result = Result(Way.SCORECARD, passed=passed, examiner=teacher.name, note=note)
    enter(db, teacher, [Entry(test.id, trainee.id, result)], UTC)


def table_tests_of(db, actor, trainee):
    theirs = standings_of(db, actor, trainee.id, UTC)
    return [each for one in theirs for each in one.completions if each.way is Way.SCORECARD]


def record_text(db, teacher, klass, trainee):
    pdf = PdfReader(io.BytesIO(training_record(db, teacher, klass, trainee, UTC)))
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
