"""Fills a database with whole terms of simulated classes, far quicker than answering would.

    python -m benchmarks.fill sqlite:///ten.db --classes 10

Questions and verdicts are real ones, drawn again and again from a pool. Rows go in a day at a time
for all classes together, so that they lie as mixed as in a school.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Integer,
    MetaData,
    Table,
    insert,
    select,
    type_coerce,
)

from drills import payout_test
from drills.catalogue import CATALOGUE, mixed
from trainer.cli.simulated_trainee import Learner
from trainer.craps.house.finding import DEFAULT_HOUSE, shipped_house
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.grading import grade
from trainer.quiz.learner.mastery import Rating
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.accounts import operator
from trainer.school.classes import classes
from trainer.school.coursework import assignments, exams
from trainer.school.coursework.current import work_set
from trainer.school.practice import learning, totals
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import tries
from trainer.school.storage.tables.exams import sittings
from trainer.school.storage.tables.practice import attempts, questions, runs
from trainer.school.storage.tables.totals import quarters
from trainer.school.storage.upgrade import open_database

_RUN = 50  # answers, as in the payout test
_DAYS_A_WEEK, _WEEKS_AN_EXAM = 5, 3
_HOUSE = shipped_house(DEFAULT_HOUSE)
_DRILLS = tuple(drill.name for drill in mixed(_HOUSE))
_APART_MS = 7000
_ANSWER = ("drill", "tier", "form", "problem", "typed", "millis", "hinted", "right")
_ANSWER += ("slip", "mispaid")
_POOL = Table(
    "pool",
    MetaData(),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("question", questions.c.question.type),
    *(Column(name, attempts.c[name].type) for name in _ANSWER),
)

Row = dict[str, Any]


@dataclass(frozen=True)
class Filled:
    teacher: Person
    klass: classes.Class
    trainees: list[Person]


def fill(db: Database, count: int = 1, trainees: int = 60, days: int = 50) -> list[Filled]:
    """Each trainee gives 100 answers a day, so by default a class has 300,000."""
    random, real_clock = Random(0), db.now
    pool, filled = list(_pool(random)), [_class(db, n + 1, trainees) for n in range(count)]
    with db.writing() as sql:
        _POOL.create(sql)
        sql.execute(insert(_POOL), pool)
    first = real_clock() - timedelta(weeks=-(-days // _DAYS_A_WEEK), days=-2)
    for week, weekday in (divmod(day, _DAYS_A_WEEK) for day in range(days)):
        morning = first + timedelta(weeks=week, days=weekday)
        db.now = lambda morning=morning: morning
        lessons = [(each, morning, Mode.ROUND, {}) for each in filled]
        noon = morning + timedelta(hours=3)
        lessons += [(each, noon, *_second_run(db, each, week, weekday)) for each in filled]
        with db.writing() as sql:
            for each, *lesson in lessons:
                _lesson(sql, each.trainees, *lesson, pool, random)
    db.now = real_clock
    with db.writing() as sql:
        _POOL.drop(sql)
    for person in (person for each in filled for person in each.trainees):
        with db.writing() as sql:
            totals.rebuild(sql, person.id)
            for drill in _DRILLS:
                rating = Rating(random.uniform(0, 2.5), days * 100 // len(_DRILLS), db.now())
                learning.keep_rating(sql, person.id, drill, rating)
    return filled


def add_past(db: Database, teacher: Person, klass: classes.Class, years: int) -> None:
    """Add years of weekly practice, quarterly assignments and half-yearly exams.

    They have runs and totals but no single answers, which the class pages do not read.
    """
    random, real_clock, where = Random(0), db.now, (db, teacher, klass.id)
    ids = [person.id for person in classes.trainees_of(*where)]
    midnight = real_clock().replace(hour=0, minute=0, second=0, microsecond=0)
    for week in range(52 * years, 1, -1):
        at = midnight - timedelta(weeks=week)
        db.now = lambda at=at: at
        sums = {"starts_at": at, "answers": _RUN, "right": 46, "timed": _RUN, "millis": 300_000}
        with db.writing() as sql:
            sql.execute(insert(quarters), [sums | {"person_id": each} for each in ids])
        if week % 13 == 0:
            _past_runs(db, ids, *_second_run(db, Filled(teacher, klass, []), week, 0), random)
        if week % 26 == 0:
            terms = exams.Terms(f"Exam, {at:%B %Y}", payout_test.MINUTES, 84)
            exam = exams.set_exam(*where, terms, payout_test.PARTS, CATALOGUE)
            _past_runs(db, ids, Mode.EXAM, {"exam_id": exam.id}, random)
    db.now = real_clock


def add_qualifications(db: Database, teacher: Person, klass: classes.Class, years: int) -> None:
    """Add two yearly qualifications: one that the latest exam earns, and one passed on paper."""
    random, holders = Random(0), (Holders(klass.id),)
    latest = work_set(db, teacher, klass.id)[1][-1]
    define(db, teacher, Definition("Payouts", holders, months=12, exam_ids=(latest.id,)))
    dice = define(db, teacher, Definition("Dice", holders, months=12, on_paper=True))
    results = [
        Entry(dice.id, person.id, Result(day=last - timedelta(days=365 * back)))
        for person in classes.trainees_of(db, teacher, klass.id)
        for last in [db.now().date() - timedelta(days=random.randint(1, 380))]
        for back in range(years)
    ]
    enter(db, teacher, results, UTC)


def _past_runs(db: Database, ids: list[int], mode: Mode, link: Row, random: Random) -> None:
    times = {"started_at": db.now(), "touched_at": db.now(), "seed": 0}
    with db.writing() as sql:
        alike = _alike(sql, mode) | times
        rows = [alike | {"person_id": each, "right": random.randint(41, _RUN)} for each in ids]
        _add_runs(sql, rows, mode, link)


def _class(db: Database, number: int, trainees: int) -> Filled:
    teacher = operator.create_instructor(db, f"Simulated instructor {number}", simulated=True)
    klass = classes.create_class(db, teacher, f"Simulated class {number}")
    names = (f"Simulated {number}-{place + 1:02}" for place in range(trainees))
    added = [classes.add_trainee(db, teacher, klass.id, name, simulated=True) for name in names]
    return Filled(teacher, klass, added)


def _pool(random: Random) -> Iterator[Row]:
    learner = Learner(random, 0.04, trouble=("horn",))
    kinds = list(product(_DRILLS, TIERS)) * 10
    for place, (drill, tier) in enumerate(random.sample(kinds, len(kinds))):
        question = CATALOGUE[drill].ask(Deal(_HOUSE, random, tier))
        typed, millis = learner.reply(question)
        verdict = grade(question, typed)
        asked = {"drill": drill, "tier": tier, "form": "text", "problem": question.identity}
        given = {"typed": typed, "millis": millis, "hinted": False, "right": verdict.right}
        missed = {"slip": verdict.slip and verdict.slip.id, "mispaid": verdict.mispaid}
        yield {
            "place": place,
            "question": codec.question_text(question),
            **asked,
            **given,
            **missed,
        }


def _second_run(db: Database, filled: Filled, week: int, weekday: int) -> tuple[Mode, Row]:
    """Two assignments a week, one with a speed to reach, and an exam every third week."""
    where = (db, filled.teacher, filled.klass.id)
    if weekday in (0, 2):
        title, due = f"Week {week + 1}, day {weekday + 1}", db.now().date() + timedelta(days=2)
        plan = Plan(title=title, drills=("place", "horn"), tier=2, count=_RUN, pass_mark=84)
        plan = replace(plan, speed=7 if weekday else None)
        assignment = assignments.set_assignment(*where, plan, due, UTC, CATALOGUE)
        return Mode.ASSIGNMENT, {"assignment_id": assignment.id}
    if weekday == 4 and week % _WEEKS_AN_EXAM == 0:
        terms = exams.Terms(f"Week {week + 1} exam", payout_test.MINUTES, 84)
        return Mode.EXAM, {
            "exam_id": exams.set_exam(*where, terms, payout_test.PARTS, CATALOGUE).id
        }
    return Mode.ROUND, {}


def _lesson(
    sql: Connection,
    trainees: list[Person],
    starts: datetime,
    mode: Mode,
    link: Row,
    pool: list[Row],
    random: Random,
) -> None:
    """A run for each trainee, whose seed is where in the pool its questions start."""
    alike = _alike(sql, mode)
    rows = []
    for person in trainees:
        seed, at = random.randrange(len(pool) - _RUN), starts + timedelta(hours=2 * random.random())
        right = sum(answer["right"] for answer in pool[seed : seed + _RUN])
        times = {"started_at": at, "touched_at": at + timedelta(milliseconds=_RUN * _APART_MS)}
        rows.append(alike | times | {"person_id": person.id, "seed": seed, "right": right})
    made = _add_runs(sql, rows, mode, link)

    number = _POOL.c.place - runs.c.seed + 1
    drawn = (
        select(runs.c.id, number)
        .join(_POOL, _POOL.c.place.between(runs.c.seed, runs.c.seed + _RUN - 1))
        .where(runs.c.id.in_(made))
    )
    shown = drawn.add_columns(_POOL.c.question)
    sql.execute(insert(questions).from_select(["run_id", "number", "question"], shown))
    when = type_coerce(runs.c.started_at, BigInteger) + number * _APART_MS
    given = drawn.add_columns(runs.c.person_id, runs.c.mode, when, *_POOL.c[_ANSWER])
    columns = ["run_id", "number", "person_id", "mode", "answered_at", *_ANSWER]
    sql.execute(insert(attempts).from_select(columns, given))


def _alike(sql: Connection, mode: Mode) -> Row:
    plan = codec.plan_text(Plan(mode, drills=_DRILLS, count=_RUN))
    alike = {"mode": mode, "plan": plan, "rulebook": run_rows.keep_rulebook(sql, _HOUSE)}
    return alike | {"plan_identity": "filled", "length": _RUN, "answered": _RUN, "hinted": 0}


def _add_runs(sql: Connection, rows: list[Row], mode: Mode, link: Row) -> list[int]:
    """Store runs, each linked to its assignment or exam, and return their ids."""
    made = sql.execute(insert(runs).returning(runs.c.id, runs.c.person_id), rows).all()
    if mode is Mode.ASSIGNMENT:
        sql.execute(insert(tries), [link | {"run_id": run_id} for run_id, _ in made])
    elif mode is Mode.EXAM:
        link = link | {"number": 1, "extra_minutes": 0}
        sql.execute(insert(sittings), [link | {"run_id": r, "person_id": p} for r, p in made])
    return [run_id for run_id, _ in made]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Fill a database with simulated classes.")
    parser.add_argument("url", help="an SQLAlchemy URL")
    parser.add_argument("--classes", type=int, default=1)
    parser.add_argument("--trainees", type=int, default=60)
    parser.add_argument("--days", type=int, default=50, help="of 100 answers a trainee")
    asked = parser.parse_args()
    fill(open_database(asked.url), asked.classes, asked.trainees, asked.days)
