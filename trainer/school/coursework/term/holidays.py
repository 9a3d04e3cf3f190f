"""Holidays, which push back all the work from their first day on. The past never moves."""

from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo

from sqlalchemy import Connection, delete, insert, select, true, update

from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import running_class
from trainer.school.coursework.days import require_near
from trainer.school.coursework.term.calendar import Holiday, day_at_term_index, term_day_index
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import IS_SET_WORK, assignments, holidays
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.exams import exams


def holidays_of(db: Database, actor: Person, class_id: int) -> list[Holiday]:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_holidays(sql, class_id)


def read_holidays(sql: Connection, class_id: int) -> list[Holiday]:
    days = select(*holidays.c["first_day", "last_day"]).where(holidays.c.class_id == class_id)
    return sorted(Holiday(*row) for row in sql.execute(days))


def add_holiday(db: Database, actor: Person, class_id: int, new: Holiday, zone: tzinfo) -> None:
    """Add days off, from today on. The same again changes nothing."""
    with db.writing() as sql:
        before = _held(sql, actor, class_id)
        if new in before:
            return
        today = day_of(now := db.now(), zone)
        for day in (new.first_day, new.last_day):
            require_near(day, today, "A holiday")
        if new.first_day < today:
            raise RefusedError("A holiday cannot begin before today: past work keeps its dates.")
        if new.days < 1:
            raise RefusedError("A holiday's last day cannot be before its first.")
        if any(e.first_day <= new.last_day and new.first_day <= e.last_day for e in before):
            raise RefusedError("Some of those days are already a holiday.")
        sql.execute(insert(holidays).values(class_id=class_id, **vars(new)))
        _move_work(sql, class_id, new, before, zone, now)


def cancel_holiday(db: Database, actor: Person, class_id: int, old: Holiday, zone: tzinfo) -> None:
    """Cancel a holiday's days from today on, which brings the work after it forward again."""
    with db.writing() as sql:
        if old not in (before := _held(sql, actor, class_id)):
            return
        today = day_of(now := db.now(), zone)
        if old.last_day < today:
            raise RefusedError("That holiday is over, so it cannot be canceled.")
        sql.execute(delete(holidays).filter_by(class_id=class_id, first_day=old.first_day))
        if old.first_day < today:
            taken = Holiday(old.first_day, today - timedelta(days=1))
            sql.execute(insert(holidays).values(class_id=class_id, **vars(taken)))
        _move_work(sql, class_id, old, before, zone, now)


def _held(sql: Connection, actor: Person, class_id: int) -> list[Holiday]:
    """Lock a class and read its holidays, so that two instructors who change them take turns."""
    require_teaches(sql, actor, class_id)
    running_class(sql, class_id)
    this = select(classes.c.id).where(classes.c.id == class_id)
    sql.execute(this.with_for_update(key_share=True))
    return read_holidays(sql, class_id)


def _move_work(
    sql: Connection,
    class_id: int,
    changed: Holiday,
    before: Sequence[Holiday],
    zone: tzinfo,
    now: datetime,
) -> None:
    after = read_holidays(sql, class_id)

    def moved(moment: datetime | None) -> datetime | None:
        if moment is None or moment <= now or (day := day_of(moment, zone)) < changed.first_day:
            return moment
        # Added in the zone, so that midnight is still midnight after the clocks change.
        return moment.astimezone(zone) + (
            day_at_term_index(term_day_index(day, before), after) - day
        )

    for table, is_movable in ((assignments, IS_SET_WORK), (exams, true())):
        dated = select(*table.c["id", "opens_at", "due_at"]).where(table.c.class_id == class_id)
        for row in sql.execute(dated.where(is_movable)).all():
            dates = {"opens_at": moved(row.opens_at), "due_at": moved(row.due_at)}
            sql.execute(update(table).where(table.c.id == row.id).values(dates))
