"""One person's practice, for their progress page. An exam's answers are never part of it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Integer, and_, select, type_coerce

from trainer.quiz.summary import Attempt
from trainer.school.access.people import Person, Role
from trainer.school.access.permissions import require_no_open_exam, require_sight_of
from trainer.school.practice.totals import IS_PRACTICE
from trainer.school.storage.database import Database
from trainer.school.storage.run_rows import ATTEMPTS_AS_SHOWN, attempt_from
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.totals import quarters

IN_DETAIL = 5000  # answers; what came before them is read only as totals
MARK_FIELDS = ("at", "drill", "right", "hinted", "millis", "slip", "mispaid", "both_ways")
EFFORT_FIELDS = ("at", "answers", "right", "timed", "millis")

# Times and flags are left as they are stored: converting a column at once is far quicker.
_MARKS = select(
    type_coerce(attempts.c.answered_at, BigInteger),
    attempts.c.drill,
    type_coerce(attempts.c.right, Integer),
    type_coerce(attempts.c.hinted, Integer),
    attempts.c.millis,
    attempts.c.slip,
    attempts.c.mispaid,
    attempts.c.both_ways,
).order_by(attempts.c.answered_at.desc())
_EFFORT = select(type_coerce(quarters.c.starts_at, BigInteger), *quarters.c[EFFORT_FIELDS[1:]])


def learner(db: Database, actor: Person, person_id: int) -> Person:
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        row = sql.execute(select(people).where(people.c.id == person_id)).one()
    return Person(row.id, Role(row.role), row.name, row.house)


def marks_of(db: Database, actor: Person, person_id: int) -> Sequence[Sequence[Any]]:
    """Read `MARK_FIELDS` for the latest answers, oldest first. `at` is in ms since 1970."""
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return sql.execute(_MARKS.where(_practice_of(person_id)).limit(IN_DETAIL)).all()[::-1]


def effort_of(db: Database, actor: Person, person_id: int) -> Sequence[Sequence[Any]]:
    """Read `EFFORT_FIELDS` for each quarter of an hour in which a person ever practiced."""
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return sql.execute(_EFFORT.where(quarters.c.person_id == person_id)).all()


def recent_misses(db: Database, actor: Person, person_id: int, most: int) -> list[Attempt]:
    """List a person's misses, the latest first.

    It is refused during an exam, which their working would help with.
    """
    missed = ATTEMPTS_AS_SHOWN.where(_practice_of(person_id), ~attempts.c.right)
    latest = missed.order_by(attempts.c.answered_at.desc(), attempts.c.number.desc()).limit(most)
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        require_no_open_exam(sql, actor, db.now())
        return [attempt_from(row) for row in sql.execute(latest)]


def _practice_of(person_id: int) -> ColumnElement[bool]:
    return and_(attempts.c.person_id == person_id, IS_PRACTICE)
