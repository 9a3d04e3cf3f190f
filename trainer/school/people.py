"""Who is acting: a guest, a trainee or an instructor."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import Connection, bindparam, insert, select, update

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
        upsert(sql, sign_ins, token_hash=_hashed(token), person_id=guest_id, expires_at=until)
        return Person(guest_id, Role.GUEST, "Guest")


def prefer_house(db: Database, actor: Person, name: str) -> None:
    with db.writing() as sql:
        sql.execute(update(people).where(people.c.id == actor.id).values(house=name))


def _holder(db: Database, sql: Connection, token: str) -> Person | None:
    row = sql.execute(_BY_TOKEN, {"hash": _hashed(token), "now": db.now()}).first()
    return Person(row.id, Role(row.role), row.name, row.house) if row else None


def _hashed(token: str) -> str:
    """Only hashes are stored, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()
