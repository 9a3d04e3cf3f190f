"""Instructors, and the classes that they share."""

from sqlalchemy import Connection, delete, insert, select

from trainer.errors import RefusedError
from trainer.school.access.creating import add_person
from trainer.school.access.names import as_username, checked_name
from trainer.school.access.people import NotAllowedError, Person, Role, person_from
from trainer.school.access.permissions import require_instructor, require_teaches
from trainer.school.accounts.sign_in_slips import SignInSlip, new_sign_in_slip
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import teaching
from trainer.school.storage.tables.people import people


def read_instructors(sql: Connection) -> list[Person]:
    everyone = select(people).where(people.c.role == Role.INSTRUCTOR).order_by(people.c.username)
    return [person_from(row) for row in sql.execute(everyone)]


def read_teachers(sql: Connection, class_id: int) -> list[Person]:
    ids = set(sql.scalars(select(teaching.c.person_id).where(teaching.c.class_id == class_id)))
    return [each for each in read_instructors(sql) if each.id in ids]


def instructors(db: Database, actor: Person) -> list[Person]:
    require_instructor(actor)
    with db.reading() as sql:
        return read_instructors(sql)


def teachers_of(db: Database, actor: Person, class_id: int) -> list[Person]:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_teachers(sql, class_id)


def add_colleague(db: Database, actor: Person, name: str) -> SignInSlip:
    require_instructor(actor)
    return add_instructor(db, name)


def add_instructor(db: Database, name: str) -> SignInSlip:
    name = checked_name(name)
    with db.writing() as sql:
        advisory_lock(sql)
        if as_username(name) in (as_username(each.name) for each in read_instructors(sql)):
            raise RefusedError(f"{name} is an instructor already.")
        return new_sign_in_slip(sql, add_person(sql, Role.INSTRUCTOR, name, db.now()), db.now())


def share_class(db: Database, actor: Person, class_id: int, colleague_id: int) -> None:
    with db.writing() as sql:
        advisory_lock(sql)
        require_teaches(sql, actor, class_id)
        if colleague_id not in (each.id for each in read_instructors(sql)):
            raise NotAllowedError("A class can be shared only with an instructor.")
        if colleague_id not in (each.id for each in read_teachers(sql, class_id)):
            sql.execute(insert(teaching).values(class_id=class_id, person_id=colleague_id))


def stop_sharing(db: Database, actor: Person, class_id: int, colleague_id: int) -> None:
    with db.writing() as sql:
        advisory_lock(sql)
        require_teaches(sql, actor, class_id)
        this = (teaching.c.class_id == class_id, teaching.c.person_id == colleague_id)
        sql.execute(delete(teaching).where(*this))
        if not read_teachers(sql, class_id):
            raise RefusedError("A class needs an instructor. Share it with a colleague first.")
