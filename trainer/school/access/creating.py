"""Making accounts. These run inside a caller's transaction, and the caller checks permission."""

from datetime import datetime

from sqlalchemy import Connection, exists, insert, select

from trainer.school.access.names import as_username, checked_name, free_username
from trainer.school.access.people import Person, Role, person_from
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import classes, teaching
from trainer.school.storage.tables.people import people


def has_instructor(sql: Connection) -> bool:
    return bool(sql.scalar(select(exists().where(people.c.role == Role.INSTRUCTOR))))


def add_person(
    sql: Connection,
    role: Role,
    name: str,
    now: datetime,
    *,
    student_id: str | None = None,
    simulated: bool = False,
) -> Person:
    """Create an account with a username of its own, and no password yet."""
    name = checked_name(name)
    username = username_for(sql, name)
    row = {"role": role, "name": name, "username": username, "student_id": student_id}
    added = insert(people).values(**row, simulated=simulated, created_at=now).returning(people)
    person = person_from(sql.execute(added).one())
    if role is Role.INSTRUCTOR:
        _adopt_untaught_classes(sql, person)
    return person


def username_for(sql: Connection, name: str) -> str:
    advisory_lock(sql)
    alike = people.c.username.startswith(as_username(name))
    return free_username(name, set(sql.scalars(select(people.c.username).where(alike))))


def _adopt_untaught_classes(sql: Connection, instructor: Person) -> None:
    """Give an instructor every class that has none.

    The command can enroll a class before the school has anyone to teach it.
    """
    untaught = select(classes.c.id).where(classes.c.id.not_in(select(teaching.c.class_id)))
    for class_id in sql.scalars(untaught).all():
        sql.execute(insert(teaching).values(class_id=class_id, person_id=instructor.id))
