"""Secrets that work once. They are in the database, so any process can honor them."""

from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, and_, delete, insert

from trainer.school.access.codes import SIGN_IN_CODE_LENGTH, new_code
from trainer.school.access.people import NotAllowedError, hashed, new_token
from trainer.school.storage.tables.people import tickets


class Purpose(StrEnum):
    SET_UP = "set-up"  # make the first instructor
    SIGN_IN_SLIP = "slip"  # choose a password
    LINK = "link"  # come straight in
    COOKIE = "cookie"  # carry a sign-in from a page to the route that can set a cookie


LASTS = {
    Purpose.SET_UP: timedelta(days=7),
    Purpose.SIGN_IN_SLIP: timedelta(days=30),
    Purpose.LINK: timedelta(days=1),
    Purpose.COOKIE: timedelta(minutes=2),
}


class SpentError(NotAllowedError):
    def __init__(self) -> None:
        super().__init__("That link or code has been used, or has run out.")


def issue(
    sql: Connection, purpose: Purpose, person_id: int | None, now: datetime, only_for: str = ""
) -> str:
    """Store a new ticket and return its secret.

    One that is `only_for` a browser works only with that browser's token after it.
    """
    secret = new_code(SIGN_IN_CODE_LENGTH) if purpose is Purpose.SIGN_IN_SLIP else new_token()
    row = {"purpose": purpose, "person_id": person_id, "expires_at": now + LASTS[purpose]}
    sql.execute(delete(tickets).where(tickets.c.expires_at <= now))
    sql.execute(insert(tickets).values(secret_hash=hashed(secret + only_for), **row))
    return secret


def valid(purpose: Purpose, secret: str, now: datetime) -> ColumnElement[bool]:
    this = tickets.c.secret_hash == hashed(secret)
    return and_(this, tickets.c.purpose == purpose, tickets.c.expires_at > now)


def spend(sql: Connection, purpose: Purpose, secret: str, now: datetime) -> int:
    """Use up a ticket, and return its owner's id, or 0 if it is nobody's.

    Of two who spend one ticket at once, one is refused.
    """
    spent = delete(tickets).where(valid(purpose, secret, now)).returning(tickets.c.person_id)
    row = sql.execute(spent).first()
    if not row:
        raise SpentError
    return int(row.person_id or 0)
