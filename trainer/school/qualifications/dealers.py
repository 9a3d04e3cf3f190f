"""Whose qualifications an instructor keeps: their trainees, and those who have left."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, select

from trainer.school.access.names import as_username, folded
from trainer.school.access.people import Person, person_from
from trainer.school.access.permissions import (
    require_instructor,
    require_teaches,
    taught_by,
    trainees_taught_by,
)
from trainer.school.classes.classes import read_trainees
from trainer.school.classes.groups import read_groups
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import departures, enrolments, listings
from trainer.school.storage.tables.people import people


def people_of(
    db: Database,
    actor: Person,
    class_id: int | None = None,
    group: str | None = None,
    only: int | None = None,
) -> list[Person]:
    """List an instructor's trainees, or those of one class or group, or `only` one of them."""
    require_instructor(actor)
    with db.reading() as sql:
        return read_people(sql, actor, class_id, group, only)


def read_people(
    sql: Connection,
    actor: Person,
    class_id: int | None = None,
    group: str | None = None,
    only: int | None = None,
) -> list[Person]:
    """List an instructor's trainees by name, each once, as their newest class lists them."""
    taught = taught_by(actor)
    if class_id:
        require_teaches(sql, actor, class_id)
    if only:
        theirs = select(enrolments.c.class_id).filter_by(person_id=only)
        taught = theirs.where(enrolments.c.class_id.in_(taught))
    class_ids = [class_id] if class_id else sorted(sql.scalars(taught))
    found = {p.id: p for each in class_ids for p in read_trainees(sql, each, only)}
    if class_id and group:
        groups = read_groups(sql, class_id)
        return [p for p in found.values() if folded(groups.get(p.id, "")) == folded(group)]
    return sorted(found.values(), key=lambda person: as_username(person.name))


def read_leavers(
    sql: Connection, actor: Person, class_id: int | None = None, only: int | None = None
) -> dict[Person, datetime]:
    """Find whom an instructor no longer teaches, and since when, as their class listed them."""
    listed = (listings.c.class_id == departures.c.class_id) & (listings.c.person_id == people.c.id)
    then = (listings.c.name.label("name_then"), departures.c.student_id.label("id_then"))
    gone = (
        select(people, departures.c.left_at, *then)
        .join_from(people, departures)
        .outerjoin(listings, listed)
        .where(departures.c.class_id.in_(taught_by(actor)))
        .where(people.c.id.not_in(trainees_taught_by(actor)))
        .order_by(departures.c.left_at, departures.c.class_id)
    )
    if class_id:
        gone = gone.where(departures.c.class_id == class_id)
    if only is not None:
        gone = gone.where(people.c.id == only)
    return {
        replace(person_from(r), name=r.name_then or r.name, student_id=r.id_then): r.left_at
        for r in {row.id: row for row in sql.execute(gone)}.values()
    }
