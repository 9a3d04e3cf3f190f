"""The name and ID under which a class lists a trainee."""

from sqlalchemy import Connection, delete, exists, insert, select, update

from trainer.school.access.creating import username_for
from trainer.school.access.names import as_username
from trainer.school.access.people import read_person
from trainer.school.storage.database import upsert
from trainer.school.storage.tables.classes import classes, enrolments, listings, teaching
from trainer.school.storage.tables.people import people


def list_as(
    sql: Connection, class_id: int, person_id: int, name: str, student_id: str | None
) -> None:
    """Change the account itself, username and all, unless that would reach into another class."""
    row = {"name": name, "student_id": student_id}
    if is_taught_elsewhere(sql, class_id, person_id):
        upsert(sql, listings, class_id=class_id, person_id=person_id, **row)
        return
    if as_username(name) != as_username(read_person(sql, person_id).name):
        row["username"] = username_for(sql, name)
    change_account(sql, person_id, **row)
    this = (listings.c.class_id == class_id, listings.c.person_id == person_id)
    sql.execute(delete(listings).where(*this))


def change_account(sql: Connection, person_id: int, **details: str | None) -> None:
    """Change a trainee's name or ID. Archived classes go on listing them as they did."""
    is_listed = exists().where(
        listings.c.class_id == classes.c.id, listings.c.person_id == people.c.id
    )
    as_now = (
        select(classes.c.id, people.c.id, people.c.name, people.c.student_id)
        .select_from(classes.join(enrolments).join(people))
        .where(people.c.id == person_id, classes.c.archived, ~is_listed)
    )
    sql.execute(insert(listings).from_select(listings.c.keys(), as_now))
    sql.execute(update(people).where(people.c.id == person_id).values(details))


def is_taught_elsewhere(sql: Connection, class_id: int, person_id: int) -> bool:
    """Tell whether the trainee is also in a class that an instructor of this one does not teach."""
    here, there = teaching.alias(), teaching.alias()
    teaches_both = exists().where(
        there.c.class_id == enrolments.c.class_id, there.c.person_id == here.c.person_id
    )
    outsider = select(here.c.person_id).join(enrolments, enrolments.c.person_id == person_id)
    return bool(sql.scalar(outsider.where(here.c.class_id == class_id, ~teaches_both)))
