"""The day of a person's audition."""

from datetime import date, timedelta, tzinfo

from sqlalchemy import bindparam, delete, select

from trainer.dates import day_of, with_year
from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.practice import audition_days

_FURTHEST = timedelta(days=366)
_AHEAD = select(audition_days.c.day).where(
    audition_days.c.person_id == bindparam("person"), audition_days.c.day >= bindparam("today")
)


def set_audition_day(db: Database, actor: Person, day: date, zone: tzinfo) -> None:
    today = day_of(db.now(), zone)
    if day < today:
        raise RefusedError(f"{with_year(day)} has passed. Pick today or a later day.")
    if day > today + _FURTHEST:
        raise RefusedError(f"{with_year(day)} is over a year away. Pick an earlier day.")
    with db.writing() as sql:
        upsert(sql, audition_days, person_id=actor.id, day=day)


def forget_audition_day(db: Database, actor: Person) -> None:
    with db.writing() as sql:
        sql.execute(delete(audition_days).where(audition_days.c.person_id == actor.id))


def audition_day(db: Database, actor: Person, zone: tzinfo) -> date | None:
    """Find the day of the person's audition, unless it has passed."""
    with db.reading() as sql:
        day: date | None = sql.scalar(_AHEAD, {"person": actor.id, "today": day_of(db.now(), zone)})
    return day
