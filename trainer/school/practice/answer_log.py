"""A person's answers one by one, as they were shown: to look through, and to export."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, or_, select, tuple_

from trainer.craps.money import Cents
from trainer.quiz.modes import Mode
from trainer.quiz.summary import Attempt
from trainer.school.access.people import Person, person_from
from trainer.school.access.permissions import (
    require_no_open_exam,
    require_sight_of,
    shows_marks,
    unfinished,
)
from trainer.school.classes.classes import Class
from trainer.school.practice.hands import store_rolls_cut_short
from trainer.school.practice.totals import counted_by
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.outlines import Outline, outline_from
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts, questions, runs

PAGE = 15

_BATCH = 2000
_IN_ORDER = (attempts.c.answered_at, attempts.c.run_id, attempts.c.number)


class Listed(NamedTuple):
    """An answer as an export lists it. The fields after `house` are columns of `attempts`."""

    outline: Outline
    house: str
    run_id: int
    number: int
    mode: str
    form: str
    right: bool
    hinted: bool
    millis: int | None
    slip: str | None
    mispaid: Cents
    both_ways: Cents
    answered_at: datetime


_LISTED = run_rows.ATTEMPTS_AS_SHOWN.with_only_columns(
    questions.c.question, attempts.c.typed, rulebooks.c.name, *attempts.c[Listed._fields[2:]]
)


def owner(db: Database, actor: Person, person_id: int) -> Person:
    """Return the person whose answers these are, if the actor may see them."""
    with _reading(db, actor, person_id) as sql:
        return person_from(sql.execute(select(people).where(people.c.id == person_id)).one())


def latest_answers(
    db: Database,
    actor: Person,
    person_id: int,
    drill: str | None = None,
    *,
    misses: bool = False,
    page: int = 1,
) -> tuple[list[tuple[Mode, Attempt]], int]:
    """Return a page of answers, the latest first, and how many there are in all."""
    wanted = [_visible(actor, person_id, db.now())]
    wanted += [attempts.c.drill == drill] if drill else []
    wanted += [~attempts.c.right] if misses else []
    found = run_rows.ATTEMPTS_AS_SHOWN.where(*wanted).order_by(*(each.desc() for each in _IN_ORDER))
    with _reading(db, actor, person_id) as sql:
        rows = sql.execute(found.offset((page - 1) * PAGE).limit(PAGE)).all()
        count = sql.execute(select(func.count()).where(*wanted)).scalar_one()
        return [(Mode(row.mode), run_rows.attempt_from(row)) for row in rows], count


def every_answer(
    db: Database, actor: Person, person_id: int, klass: Class | None = None
) -> Iterator[Listed]:
    """List a person's answers, or those that a class counts, the earliest first.

    No connection is held between batches, however slow the reader.
    """
    first = batch = (
        _LISTED.where(_visible(actor, person_id, db.now()))
        .where(*counted_by(klass) if klass else ())
        .order_by(*_IN_ORDER)
        .limit(_BATCH)
    )
    while True:
        with _reading(db, actor, person_id) as sql:
            rows = sql.execute(batch).all()
            answers = [Listed(outline_from(text, typed), *rest) for text, typed, *rest in rows]
        yield from answers
        if len(answers) < _BATCH:
            return
        last = answers[-1]
        later_in_its_run = tuple_(attempts.c.run_id, attempts.c.number) > (last.run_id, last.number)
        batch = first.where(
            attempts.c.answered_at >= last.answered_at,
            or_(attempts.c.answered_at > last.answered_at, later_in_its_run),
        )


def _visible(actor: Person, person_id: int, now: datetime) -> ColumnElement[bool]:
    """Build the condition for the answers of a person's that the actor may see.

    An exam's answers show once its sitting has ended, and not to another class's instructor.
    """
    ended = (
        select(sittings.c.run_id)
        .select_from(sittings.join(runs).join(exams))
        .where(sittings.c.person_id == person_id, ~unfinished(now))
        .where(shows_marks(exams.c.class_id, actor, person_id))
    )
    shown = or_(attempts.c.mode != Mode.EXAM, attempts.c.run_id.in_(ended.correlate(None)))
    return and_(attempts.c.person_id == person_id, shown)


@contextmanager
def _reading(db: Database, actor: Person, person_id: int) -> Iterator[Connection]:
    """Open a read of a person's answers. Decode rows inside it, so that damage is named as such."""
    store_rolls_cut_short(db, runs.c.person_id == person_id)
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        require_no_open_exam(sql, actor, db.now())
        yield sql
