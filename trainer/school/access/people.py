"""Who is acting: a guest, a trainee or an instructor."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, insert, or_, select, update

from trainer.errors import PlainError
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.faults import StorageError
from trainer.school.storage.tables.people import people, sign_ins, switches

GUEST_IS_REMEMBERED = timedelta(days=400)  # the longest that browsers keep a cookie
_RENEWED_AFTER = timedelta(days=1)  # so that few of a guest's requests write


class NotAllowedError(PlainError):
    """A refusal of access. What is another's and what does not exist read alike, to hide both."""


class GuestsOffError(NotAllowedError):
    def __init__(self) -> None:
        super().__init__("This school asks everyone to sign in.")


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
    license_number: str | None = None
    has_namesake: bool = field(default=False, compare=False)  # in the class that is being listed

    @property
    def listed_as(self) -> str:
        apart = f" ({self.student_id or self.username})" if self.has_namesake else ""
        return self.name + apart


def person_from(row: Row[*tuple[Any, ...]]) -> Person:
    account = (row.username, row.student_id, row.simulated, row.license_number)
    return Person(row.id, Role(row.role), row.name, row.house, *account)


GUESTS = "guests"
GUESTS_ARE_OFF = exists().where(switches.c.name == GUESTS, ~switches.c.is_on)

_BY_TOKEN = (
    select(people, sign_ins.c.expires_at)
    .join(sign_ins)
    .where(sign_ins.c.token_hash == bindparam("hash"), sign_ins.c.expires_at > bindparam("now"))
)
_ADMITTED = _BY_TOKEN.where(or_(people.c.role != Role.GUEST, ~GUESTS_ARE_OFF))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def identify(db: Database, token: str) -> Person | None:
    """Find a token's holder, and renew a guest's sign-in from today.

    It finds nobody if the token is a guest's and guests are switched off.
    """
    now = db.now()
    with db.reading() as sql:
        row = sql.execute(_ADMITTED, {"hash": hashed(token), "now": now}).first()
    until = now + GUEST_IS_REMEMBERED
    if row and row.role == Role.GUEST and row.expires_at <= until - _RENEWED_AFTER:
        this = update(sign_ins).where(sign_ins.c.token_hash == hashed(token))
        with suppress(StorageError), db.writing() as sql:  # the next request tries again
            sql.execute(this.values(expires_at=until))
    return person_from(row) if row else None


def identify_or_admit(db: Database, token: str) -> Person:
    """Find the holder of a browser's token, or make an unknown browser a new guest."""
    if person := identify(db, token):
        return person
    with db.writing() as sql:
        if sql.scalar(select(GUESTS_ARE_OFF)):
            raise GuestsOffError
        if person := holder(sql, token, db.now()):
            return person
        guest = insert(people).values(role=Role.GUEST, name="Guest", created_at=db.now())
        guest_id = sql.execute(guest.returning(people.c.id)).scalar_one()
        until = db.now() + GUEST_IS_REMEMBERED
        upsert(sql, sign_ins, token_hash=hashed(token), person_id=guest_id, expires_at=until)
        return Person(guest_id, Role.GUEST, "Guest")


def prefer_house(db: Database, actor: Person, name: str) -> None:
    with db.writing() as sql:
        sql.execute(update(people).where(people.c.id == actor.id).values(house=name))


def holder(sql: Connection, token: str, now: datetime) -> Person | None:
    row = sql.execute(_BY_TOKEN, {"hash": hashed(token), "now": now}).first()
    return person_from(row) if row else None


def read_person(sql: Connection, person_id: int) -> Person:
    return person_from(sql.execute(select(people).where(people.c.id == person_id)).one())


def hashed(token: str) -> str:
    """Hash a token. Only hashes are stored, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()


def open_session(sql: Connection, person_id: int, until: datetime) -> str:
    token = new_token()
    upsert(sql, sign_ins, token_hash=hashed(token), person_id=person_id, expires_at=until)
    return token
