"""What assignments, exams and table tests have in common."""

from sqlalchemy import ColumnElement, Connection, Table, select

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.school.access.names import tidy
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_no_open_exam, require_sight_of, shows_marks
from trainer.school.classes.classes import Class, read_class
from trainer.school.classes.houses import class_house
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments

LONGEST_NOTE = 500


def house_of(db: Database, actor: Person, klass: Class) -> House:
    return class_house(db, actor, klass.house)


def running_class(sql: Connection, class_id: int) -> Class:
    klass = read_class(sql, class_id)
    klass.require_running()
    return klass


def require_member(sql: Connection, class_id: int, person_id: int) -> None:
    this = (enrolments.c.class_id == class_id, enrolments.c.person_id == person_id)
    if not sql.scalar(select(enrolments.c.person_id).where(*this)):
        raise NotAllowedError("That trainee is not in this class.")


def in_sight(
    db: Database, sql: Connection, actor: Person, person_id: int, table: Table
) -> list[ColumnElement[bool]]:
    """Build conditions that keep a person's rows to the classes whose marks the actor may see."""
    require_sight_of(sql, actor, person_id)
    require_no_open_exam(sql, actor, db.now())
    return [shows_marks(table.c.class_id, actor, person_id)]


def within(value: int | None, least: int, most: int, what: str) -> int:
    if value is None or not least <= value <= most:
        raise RefusedError(f"{what} must be from {least} to {most}.")
    return value


def checked_note(text: str) -> str:
    if len(note := tidy(text)) > LONGEST_NOTE:
        raise RefusedError(f"That is too long: keep it to {LONGEST_NOTE} characters.")
    return note
