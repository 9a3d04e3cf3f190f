"""Assignments and exams for a test, set and answered without a browser."""

from datetime import UTC, timedelta
from unittest.mock import patch

from drills.catalogue import CATALOGUE
from tests.support.practice import Device
from trainer.quiz.blueprint import ExamPart, draw_up
from trainer.quiz.plan import Plan
from trainer.school.coursework import assignments, exams
from trainer.school.coursework.tasks import EVERYONE

PARTS = (ExamPart("place", 2, 6), ExamPart("horn", 2, 4))
_BLUEPRINTS = {}


def assign(db, teacher, klass, due=None, zone=UTC, opens=None, audience=EVERYONE, **changes):
    usual = {"title": "Sixes", "drills": ("place",), "tier": 2, "count": 5, "pass_mark": 80}
    due = due or db.now().date() + timedelta(days=1)
    plan = Plan(**usual | changes)
    whom = {"opens": opens, "audience": audience}
    return assignments.set_assignment(db, teacher, klass.id, plan, due, zone, CATALOGUE, **whom)


def _drawn_up_once(parts, house, catalogue):
    """Its trial papers are seeded, and dealing them anew was half of each test's time."""
    if (key := (tuple(parts), house.fingerprint)) not in _BLUEPRINTS:
        _BLUEPRINTS[key] = draw_up(parts, house, catalogue)
    return _BLUEPRINTS[key]


def open_exam(db, teacher, klass, parts=PARTS, **changes):
    terms = exams.Terms(**{"title": "Week one", "minutes": 10, "pass_mark": 80} | changes)
    with patch.object(exams, "draw_up", _drawn_up_once):
        exam = exams.set_exam(db, teacher, klass.id, terms, parts, CATALOGUE)
    exams.set_state(db, teacher, exam.id, exams.State.OPEN)
    return exam


def work(db, trainee, run_id, right=0, wrong=0, millis=4000):
    """Answers the next questions, the wrong ones first."""
    device = Device(db, trainee, run_id)
    for is_right in [False] * wrong + [True] * right:
        device.answer(is_right, millis)
