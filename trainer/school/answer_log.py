"""A person's answers one by one, as they were shown: to look through, and to export."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, func, or_, select, tuple_

from trainer.quiz.run import Mode
from trainer.quiz.summary import Attempt
from trainer.school import records
from trainer.school.database import Database
from trainer.school.people import Person, person_from
from trainer.school.permissions import require_no_open_exam, require_sight_of
from trainer.school.tables.people import people
from trainer.school.tables.practice import attempts

_BATCH = 500
_IN_ORDER = (attempts.c.answered_at, attempts.c.run_id, attempts.c.number)


def owner(db: Database, actor: Person, person_id: int) -> Person:
    """Whose answers these are, if the actor may see them."""
    (row,) = _read(db, actor, person_id, select(people).where(people.c.id == person_id))
    return person_from(row)


def latest_answers(
    db: Database,
    actor: Person,
    person_id: int,
    drill: str | None = None,
    *,
    misses: bool = False,
    skip: int = 0,
    most: int = 15,
) -> tuple[list[Attempt], int]:
    """Some of them, the latest first, and how many there are in all."""
    wanted: list[ColumnElement[bool]] = [attempts.c.person_id == person_id]
    wanted += [attempts.c.drill == drill] if drill else []
    wanted += [~attempts.c.right] if misses else []
    found = records.ATTEMPTS_AS_SHOWN.where(*wanted).order_by(*(each.desc() for each in _IN_ORDER))
    rows = _read(db, actor, person_id, found.offset(skip).limit(most))
    ((count,),) = _read(db, actor, person_id, select(func.count()).where(*wanted))
    return [records.attempt_from(row) for row in rows], count


def every_answer(db: Database, actor: Person, person_id: int) -> Iterator[tuple[Mode, Attempt]]:
    """The earliest first. No connection is held between batches, however slow the reader."""
    first = batch = (
        records.ATTEMPTS_AS_SHOWN.where(attempts.c.person_id == person_id)
        .order_by(*_IN_ORDER)
        .limit(_BATCH)
    )
    while rows := _read(db, actor, person_id, batch):
        yield from ((Mode(row.mode), records.attempt_from(row)) for row in rows)
        last = rows[-1]
        later_in_its_run = tuple_(attempts.c.run_id, attempts.c.number) > (last.run_id, last.number)
        batch = first.where(
            attempts.c.answered_at >= last.answered_at,
            or_(attempts.c.answered_at > last.answered_at, later_in_its_run),
        )


def _read(
    db: Database, actor: Person, person_id: int, query: Select[*tuple[Any, ...]]
) -> list[Row[*tuple[Any, ...]]]:
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        rows = list(sql.execute(query))
        # Asked afterwards, so that a sitting begun meanwhile cannot slip in.
        require_no_open_exam(sql, actor, db.now())
        return rows
