"""Correcting a trainee's details, taking them out of a class, and deleting a person."""

from sqlalchemy import Connection, delete, exists, or_, select, union, update

from trainer.errors import RefusedError
from trainer.school.access.names import (
    as_username,
    checked_license_number,
    checked_name,
    checked_student_id,
    student_key,
)
from trainer.school.access.people import NotAllowedError, Person, Role, read_person
from trainer.school.access.permissions import require_instructs, require_teaches, taught_by
from trainer.school.accounts.erasing import erase
from trainer.school.classes.checks import require_member, running_class
from trainer.school.classes.classes import read_trainees
from trainer.school.classes.listings import is_taught_elsewhere, list_as
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import departures, enrolments, listings
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.manual import manual_pages, signatures, wordings
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.qualifications import entries


def correct_details(
    db: Database,
    actor: Person,
    class_id: int,
    person_id: int,
    name: str,
    student_id: str,
    license_number: str | None = None,
) -> Person:
    """Correct a trainee's details, and return them as the class now lists them.

    An empty license number removes it, and none leaves it as it is.
    """
    name, number = checked_name(name), checked_student_id(student_id)
    with db.writing() as sql:
        advisory_lock(sql)
        require_teaches(sql, actor, class_id)
        require_member(sql, class_id, person_id)
        running_class(sql, class_id)
        for other in read_trainees(sql, class_id):
            is_same = student_key(other.student_id) == student_key(number)
            if number and is_same and other.id != person_id:
                raise RefusedError(f"{other.name} has the ID {other.student_id}.")
        list_as(sql, class_id, person_id, name, number)
        if license_number is not None:
            set_license_number(sql, person_id, checked_license_number(license_number))
        return next(each for each in read_trainees(sql, class_id) if each.id == person_id)


def set_license_number(sql: Connection, person_id: int, number: str | None) -> None:
    sql.execute(update(people).where(people.c.id == person_id).values(license_number=number))


def has_other_instructors(db: Database, actor: Person, class_id: int, person_id: int) -> bool:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        require_member(sql, class_id, person_id)
        return is_taught_elsewhere(sql, class_id, person_id)


def take_out(db: Database, actor: Person, class_id: int, person_id: int) -> None:
    """Take a trainee out. The class code or a roster brings them back, to their place as it was."""
    this = (enrolments.c.class_id == class_id, enrolments.c.person_id == person_id)
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        place = enrolments.c["class_id", "person_id", "joined_at", "group_name", "grouped_at"]
        for trainee in read_trainees(sql, class_id):
            if trainee.id == person_id:
                had = sql.execute(select(*place).where(*this)).one()._asdict()
                upsert(sql, departures, **had, student_id=trainee.student_id, left_at=db.now())
        sql.execute(delete(enrolments).where(*this))


def may_delete_self(db: Database, actor: Person) -> bool:
    """Tell whether the actor may delete their own account.

    A place in a class, an exam, a result and a signature are the school's records too, so only an
    instructor deletes those.
    """
    tables = (enrolments, sittings, entries, signatures)
    on_record = or_(*(exists().where(table.c.person_id == actor.id) for table in tables))
    with db.reading() as sql:
        return actor.role is not Role.INSTRUCTOR and not sql.scalar(select(on_record))


def delete_person(db: Database, actor: Person, person_id: int, confirmation: str) -> None:
    """Delete a person and their records. The confirmation is their name, typed out."""
    is_own = actor.id == person_id and may_delete_self(db, actor)
    with db.reading() as sql:
        if not is_own:
            require_instructs(sql, actor, person_id)
            theirs = select(enrolments.c.class_id).where(enrolments.c.person_id == person_id)
            if sql.scalar(theirs.where(enrolments.c.class_id.not_in(taught_by(actor)))):
                raise NotAllowedError(
                    "They are in another instructor's class too. Take them out of yours instead."
                )
            if _has_results_elsewhere(sql, actor, person_id):
                raise NotAllowedError(
                    "Another instructor keeps results of theirs. Take them out of your class"
                    " instead, or have that class shared with you."
                )
        person = read_person(sql, person_id)
        listed = sql.scalars(select(listings.c.name).where(listings.c.person_id == person_id))
        if as_username(confirmation) not in map(as_username, (person.name, *listed)):
            raise RefusedError(f"To confirm, type “{person.name}”.")
    erase(db, person)


def _has_results_elsewhere(sql: Connection, actor: Person, person_id: int) -> bool:
    """Tell whether a class that they left, and that the actor does not teach, has their results."""
    sat = select(exams.c.class_id).join(sittings).where(sittings.c.person_id == person_id)
    entered = select(entries.c.class_id).filter_by(person_id=person_id)
    others_pages = select(wordings.c.id).join(manual_pages)
    others_pages = others_pages.where(manual_pages.c.author_id.is_distinct_from(actor.id))
    signed = select(departures.c.class_id).where(
        signatures.c.wording_id.in_(others_pages),
        departures.c.person_id == person_id,
        signatures.c.person_id == departures.c.person_id,
        signatures.c.signed_at <= departures.c.left_at,
    )
    keeping = set(sql.scalars(union(sat, entered, signed)))
    return not keeping.issubset(sql.scalars(taught_by(actor)))
