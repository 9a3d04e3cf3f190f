"""Adds qualifications with passes of several ages, and a coming rule change, to the demo."""

from collections.abc import Sequence
from datetime import UTC, timedelta
from decimal import Decimal
from functools import partial
from operator import sub
from random import Random

from drills.catalogue import CATALOGUE
from drills.rule_change import deal_check
from trainer.craps.house.file import edited
from trainer.quiz.blueprint import ExamPart
from trainer.school.access.people import Person
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class
from trainer.school.coursework import exams, sittings, trying
from trainer.school.coursework.qualifying import rule_changes
from trainer.school.practice import answers, runs
from trainer.school.qualifications import scoring
from trainer.school.qualifications.definitions import Definition, Holders, Way, define
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.scorecards import USUAL
from trainer.school.storage.database import Database

_DAYS_SINCE_PASSING = (170, 200, 40, 190, 160, 25, 90, 60, 120, 45, 30, 75)


def simulate_qualifying(
    db: Database, teacher: Person, klass: Class, trainees: Sequence[Person]
) -> None:
    """Add passes, a rule change and scorecards. The first trainee still owes its check."""
    _earlier_passes(db, teacher, klass, trainees)
    _on_paper(db, teacher, klass, trainees)
    new = edited(house_of(db, teacher, klass), {"field.twelve": "2 to 1"})
    day = db.now().date() + timedelta(days=10)
    change = rule_changes.announce(db, teacher, klass.id, new, day, UTC)
    for person in trainees[1:7]:
        _answer_rightly(db, person, trying.open_check(db, person, change.id, deal_check))
    scored = Definition("Dice table test", (Holders(klass.id),), "Craps", 12, scorecard=USUAL)
    table_test = define(db, teacher, scored)
    for place, person in enumerate(trainees[:4]):
        random = Random(person.name)
        ratings = {row.name: random.choice((3, 4, 4, 5)) for row in USUAL.rows}
        marks = scoring.UnsignedCard(ratings, note="Simulated: clean hands, pays in order.")
        if place == 2:
            marks = scoring.UnsignedCard(ratings, USUAL.fails[:1], "Simulated: shorted a horn.")
        scoring.sign_card(db, teacher, table_test.id, person.id, marks, "Instructor")


def _earlier_passes(
    db: Database, teacher: Person, klass: Class, trainees: Sequence[Person]
) -> None:
    terms, parts = (
        exams.Terms("Six-month check", 5, 80),
        (ExamPart("place", 1, 3), ExamPart("field", 1, 2)),
    )
    exam = exams.set_exam(db, teacher, klass.id, terms, parts, CATALOGUE)
    exams.set_state(db, teacher, exam.id, exams.State.OPEN)
    clock = db.now
    for person, days in zip(trainees, _DAYS_SINCE_PASSING, strict=False):
        db.now = partial(sub, clock(), timedelta(days=days))
        _answer_rightly(db, person, sittings.sit(db, person, exam.id, CATALOGUE))
    db.now = clock
    exams.set_state(db, teacher, exam.id, exams.State.CLOSED)
    define(db, teacher, Definition(terms.title, (Holders(klass.id),), "Craps", 6, (exam.id,)))


def _on_paper(db: Database, teacher: Person, klass: Class, trainees: Sequence[Person]) -> None:
    """Enter a yearly test that was taken on paper, and attested hours, which some have finished."""
    holders, today = (Holders(klass.id),), db.now().date()
    yearly = define(db, teacher, Definition("Responsible gaming", holders, "", 12, on_paper=True))
    hours = define(db, teacher, Definition("Hours at the table", holders, hours=Decimal(40)))
    entries = []
    for place, (person, days) in enumerate(zip(trainees, _DAYS_SINCE_PASSING, strict=False)):
        day, signed = (
            today - timedelta(days=2 * days - 40),
            (teacher.name, "Instructor", "Simulated."),
        )
        paper = Result(Way.PAPER, day, True, 84 + place, None, *signed)
        attested = Result(
            Way.HOURS, today - timedelta(days=2), True, None, Decimal(40 - place % 3 * 6), *signed
        )
        entries += [Entry(yearly.id, person.id, paper), Entry(hours.id, person.id, attested)]
    enter(db, teacher, entries, UTC)


def _answer_rightly(db: Database, person: Person, run_id: int) -> None:
    turn = runs.look(db, person, run_id)
    while question := turn.question:
        reply = answers.Reply(turn.run.number, question.kind.typed(question.answer), 4000)
        _, turn = answers.answer(db, person, run_id, reply, CATALOGUE)
