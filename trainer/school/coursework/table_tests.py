"""Tests at a real table, which an instructor sees in person and signs off."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, insert, select

from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import (
    checked_note,
    hold_person,
    in_sight,
    require_member,
    running_class,
)
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.exams import table_tests

_A_DOUBLE_CLICK = timedelta(seconds=30)


@dataclass(frozen=True)
class TableTest:
    """Every one is kept, and the latest is the one that counts."""

    class_id: int
    person_id: int
    passed: bool
    note: str
    signed_by: str
    signed_at: datetime


def sign_off(
    db: Database, actor: Person, class_id: int, person_id: int, *, passed: bool, note: str = ""
) -> None:
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        require_member(sql, class_id, person_id)
        running_class(sql, class_id)
        hold_person(sql, person_id)
        test = TableTest(class_id, person_id, passed, checked_note(note), actor.name, db.now())
        just_now = table_tests.c.signed_at > test.signed_at - _A_DOUBLE_CLICK
        latest = _tests_where(sql, table_tests.c.person_id == person_id, just_now)[-1:]
        if test not in (replace(each, signed_at=test.signed_at) for each in latest):
            sql.execute(insert(table_tests), vars(test))


def class_table_tests(db: Database, actor: Person, class_id: int) -> list[TableTest]:
    """The earliest first."""
    enrolled = select(enrolments.c.person_id).where(enrolments.c.class_id == class_id)
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        theirs = table_tests.c.person_id.in_(enrolled)
        return _tests_where(sql, table_tests.c.class_id == class_id, theirs)


def table_tests_of(db: Database, actor: Person, person_id: int) -> list[TableTest]:
    with db.reading() as sql:
        visible = in_sight(db, sql, actor, person_id, table_tests)
        return _tests_where(sql, table_tests.c.person_id == person_id, *visible)


def _tests_where(sql: Connection, *conditions: ColumnElement[bool]) -> list[TableTest]:
    columns = (column for column in table_tests.c if column is not table_tests.c.id)
    found = select(*columns).where(*conditions).order_by(table_tests.c.id)
    return [TableTest(**row._asdict()) for row in sql.execute(found)]
