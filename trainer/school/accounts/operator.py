"""What whoever runs the server may do. They hold the database, so there is no actor to check."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from trainer.errors import RefusedError
from trainer.school.access.codes import as_code
from trainer.school.access.creating import add_person, has_instructor
from trainer.school.access.names import as_username, folded
from trainer.school.access.people import NotAllowedError, Person, Role, person_from
from trainer.school.accounts import tickets
from trainer.school.accounts.colleagues import read_instructors, read_teachers
from trainer.school.accounts.erasing import erase
from trainer.school.accounts.roster import enrolling
from trainer.school.accounts.roster.entries import RosterEntry
from trainer.school.accounts.roster.matching import Match, matches
from trainer.school.accounts.sign_in_slips import SignInSlip, start_over
from trainer.school.accounts.tickets import Purpose
from trainer.school.classes.classes import Class, add_class, class_from
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import classes, teaching
from trainer.school.storage.tables.people import people


def create_instructor(db: Database, name: str, *, simulated: bool = False) -> Person:
    with db.writing() as sql:
        return add_person(sql, Role.INSTRUCTOR, name, db.now(), simulated=simulated)


def reset_instructor(db: Database, name: str) -> SignInSlip:
    """Reset an instructor's password. Colleagues may not, as the slip opens all their classes."""
    with db.writing() as sql:
        return start_over(sql, _instructor_named(sql, name), db.now())


def delete_instructor(db: Database, name: str) -> None:
    with db.writing() as sql:
        advisory_lock(sql)
        person = _instructor_named(sql, name)
        theirs = select(classes).join(teaching).where(teaching.c.person_id == person.id)
        for klass in sql.execute(theirs).all():
            if len(read_teachers(sql, klass.id)) == 1:
                raise RefusedError(f"Only {person.name} teaches “{klass.name}”. Share it first.")
        sql.execute(delete(teaching).where(teaching.c.person_id == person.id))
    erase(db, person)


def sign_in_link(db: Database, person: Person) -> str:
    """Make a path, to put after the app's address, that signs one browser in with no password."""
    with db.writing() as sql:
        return f"/enter?link={tickets.issue(sql, Purpose.LINK, person.id, db.now())}"


def set_up_link(db: Database) -> str | None:
    """Make the path at which the first instructor is created, while the school has none."""
    with db.writing() as sql:
        if has_instructor(sql):
            return None
        return f"/account?set-up={tickets.issue(sql, Purpose.SET_UP, None, db.now())}"


def preview_roster(
    db: Database, class_name: str, entries: Sequence[RosterEntry], instructor: str | None = None
) -> list[Match]:
    with db.reading() as sql:
        klass, teachers = _destination(sql, class_name, instructor)
        return matches(sql, klass.id if klass else None, teachers, entries)


def import_roster(
    db: Database, class_name: str, entries: Sequence[RosterEntry], instructor: str | None = None
) -> tuple[Class, list[Match]]:
    """Enroll a roster in the class of that name, creating the class if there is none."""
    with db.writing() as sql:
        advisory_lock(sql)
        klass, teachers = _destination(sql, class_name, instructor)
        klass = klass or add_class(sql, next(iter(teachers), None), class_name, db.now())
        return klass, enrolling.carry_out(sql, klass.id, teachers, entries, db.now())


def _destination(
    sql: Connection, name: str, instructor: str | None
) -> tuple[Class | None, list[Person]]:
    """Find the class of this name or code, and those who teach it, or would."""
    named = [_instructor_named(sql, instructor)] if instructor else []
    found = [
        class_from(row)
        for row in sql.execute(select(classes))
        if folded(row.name) == folded(name) or row.code == as_code(name)
        if set(named) <= set(read_teachers(sql, row.id))
    ]
    found = [klass for klass in found if not klass.archived] or found
    if len(found) > 1:
        raise RefusedError(f"{len(found)} classes are called “{name}”. Give the class's code.")
    if found:
        return found[0], read_teachers(sql, found[0].id)
    if len(teachers := named or read_instructors(sql)) > 1:
        raise RefusedError(f"“{name}” would be a new class. Say whose, with --instructor NAME.")
    return None, teachers


def _instructor_named(sql: Connection, name: str) -> Person:
    everyone = read_instructors(sql)
    for person in everyone:
        if as_username(name) in (person.username, as_username(person.name)):
            return person
    known = ", ".join(person.name for person in everyone) or "none yet"
    raise RefusedError(f"No instructor is called “{name[:40]}”. The school has: {known}.")


def first_simulated(db: Database, role: Role) -> Person:
    found = select(people).where(people.c.simulated, people.c.role == role).order_by(people.c.id)
    with db.reading() as sql:
        if row := sql.execute(found).first():
            return person_from(row)
    raise NotAllowedError(f"No simulated {role} is left. Start the demo again.")
