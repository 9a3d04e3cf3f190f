"""Pausing a trainee's other classes when an instructor makes them a slip, and letting them back in.

Whoever holds the slip can sign in as the trainee, so it opens only its maker's classes. The account
works at once. Any other class is paused for it, marks and exams included, until an instructor of
that class has made sure that the trainee is the one who signs in.
"""

from datetime import datetime

from sqlalchemy import Connection, Integer, bindparam, delete, select, union

from trainer.school.access.people import Person
from trainer.school.access.permissions import paused_for, require_teaches, taught_by
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.classes import classes, enrolments, pauses
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.qualifications import entries

_PERSON = bindparam("person", type_=Integer)
_PAUSED = (
    select(classes.c.name)
    .join(enrolments)
    .where(enrolments.c.person_id == _PERSON, ~classes.c.archived)
    .where(classes.c.id.in_(paused_for(_PERSON)))
)


def pause_other_classes(sql: Connection, actor: Person, person_id: int, now: datetime) -> None:
    """Pause a trainee's classes that the actor does not teach.

    Those that the trainee has left count too, if they hold a mark of theirs.
    """
    theirs = union(
        select(enrolments.c.class_id).where(enrolments.c.person_id == person_id),
        select(exams.c.class_id).join(sittings).where(sittings.c.person_id == person_id),
        select(entries.c.class_id).where(entries.c.person_id == person_id),
    )
    for class_id in set(sql.scalars(theirs)) - set(sql.scalars(taught_by(actor))):
        upsert(sql, pauses, person_id=person_id, class_id=class_id, paused_at=now)


def resume_own_classes(sql: Connection, actor: Person, person_id: int) -> None:
    mine = (pauses.c.person_id == person_id, pauses.c.class_id.in_(taught_by(actor)))
    sql.execute(delete(pauses).where(*mine))


def let_back_in(db: Database, actor: Person, class_id: int, person_id: int) -> None:
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        resume_own_classes(sql, actor, person_id)


def paused_in(db: Database, actor: Person, class_id: int) -> set[int]:
    """Find the ids of the trainees who are waiting to be let back into a class."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return set(sql.scalars(select(pauses.c.person_id).where(pauses.c.class_id == class_id)))


def paused_class_names(db: Database, actor: Person) -> list[str]:
    """Name the running classes that the trainee is in, and waits to be let back into."""
    with db.reading() as sql:
        return sorted(sql.scalars(_PAUSED, {"person": actor.id}))
