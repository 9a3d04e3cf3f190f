"""Who is acting: a guest, a trainee or an instructor."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from trainer.errors import PlainError
from trainer.school.database import Database, upsert
from trainer.school.tables.people import people, sign_ins

GUEST_IS_REMEMBERED = timedelta(days=400)  # the longest that browsers keep a cookie


class NotAllowedError(PlainError):
    """Worded alike for what is another's and what does not exist, so that neither is given away."""


class Role(StrEnum):
    GUEST = "guest"
    TRAINEE = "trainee"
    INSTRUCTOR = "instructor"


@dataclass(frozen=True)
class Person:
    id: int
    role: Role
    name: str
    house: str | None = None
    username: str | None = None
    student_id: str | None = None
    simulated: bool = False


def person_from(row: Row[*tuple[Any, ...]]) -> Person:
    account = (row.username, row.student_id, row.simulated)
    return Person(row.id, Role(row.role), row.name, row.house, *account)


_BY_TOKEN = (
    select(people)
    .join(sign_ins)
    .where(sign_ins.c.token_hash == bindparam("hash"), sign_ins.c.expires_at > bindparam("now"))
)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def identify(db: Database, token: str) -> Person | None:
    with db.reading() as sql:
        return _holder(db, sql, token)


def identify_or_admit(db: Database, token: str) -> Person:
    """The holder of a browser's token; a browser that is not known becomes a new guest."""
    if person := identify(db, token):
        return person
    with db.writing() as sql:
        if person := _holder(db, sql, token):
            return person
        guest = insert(people).values(role=Role.GUEST, name="Guest", created_at=db.now())
        guest_id = sql.execute(guest.returning(people.c.id)).scalar_one()
        until = db.now() + GUEST_IS_REMEMBERED
        upsert(sql, sign_ins, token_hash=hashed(token), person_id=guest_id, expires_at=until)
        return Person(guest_id, Role.GUEST, "Guest")


def prefer_house(db: Database, actor: Person, name: str) -> None:
    with db.writing() as sql:
        sql.execute(update(people).where(people.c.id == actor.id).values(house=name))


def _holder(db: Database, sql: Connection, token: str) -> Person | None:
    row = sql.execute(_BY_TOKEN, {"hash": hashed(token), "now": db.now()}).first()
    return person_from(row) if row else None


def hashed(token: str) -> str:
    """Only hashes are stored, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()


def open_session(sql: Connection, person_id: int, until: datetime) -> str:
    token = new_token()
    upsert(sql, sign_ins, token_hash=hashed(token), person_id=person_id, expires_at=until)
    return token
