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

DOUBLE_TWELVE = edited(shipped_house("standard"), {"field.twelve": "2 to 1"})
ONE_QUESTION = (ExamPart("field", 1, 1),)


def change_rules(db, teacher, klass, new=DOUBLE_TWELVE, days=7, zone=UTC):
    return announce(db, teacher, klass.id, new, db.now().date() + timedelta(days=days), zone)


def sit_one_question(db, trainee, exam_id, passes=True):
    work(db, trainee, sit(db, trainee, exam_id, CATALOGUE), right=passes, wrong=not passes)


def record_text(db, teacher, klass, trainee):
    pdf = PdfReader(io.BytesIO(training_record(db, teacher, klass, trainee, UTC)))
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
