"""Starting and ending a browser's sign-in."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select

from trainer.school.access.people import Person, Role, hashed, holder, open_session, read_person
from trainer.school.access.permissions import ExamOpenError, open_exam
from trainer.school.accounts import tickets
from trainer.school.accounts.tickets import Purpose
from trainer.school.storage import run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables import people as tables
from trainer.school.storage.tables.sign_on import links, trips

A_DAYS_WORK = timedelta(hours=12)
ON_OWN_DEVICE = timedelta(days=30)


@dataclass(frozen=True)
class Browser:
    """Where a request comes from. A whole classroom may share the address."""

    token: str
    address: str = ""


@dataclass(frozen=True)
class SignIn:
    person: Person
    token: str
    displaced_a_guest: bool


def enter(db: Database, purpose: Purpose, secret: str, old_token: str, *, kept: bool) -> SignIn:
    """Trade a ticket for a new token, so that knowing the old one is worth nothing."""
    now = db.now()
    proof = secret + old_token if purpose is Purpose.COOKIE else secret
    with db.writing() as sql:
        person = read_person(sql, tickets.spend(sql, purpose, proof, now))
        before = holder(sql, old_token, now)
        was_guest = before is not None and before.role is Role.GUEST
        if not was_guest:
            _end(sql, old_token, now)
        sql.execute(delete(tables.sign_ins).where(tables.sign_ins.c.expires_at <= now))
        until = now + (ON_OWN_DEVICE if kept else A_DAYS_WORK)
        return SignIn(person, open_session(sql, person.id, until), was_guest)


def is_on_own_device(db: Database, token: str) -> bool:
    """Tell whether this sign-in has longer to run than one on a shared computer could have."""
    this = select(tables.sign_ins.c.expires_at).where(tables.sign_ins.c.token_hash == hashed(token))
    with db.reading() as sql:
        return bool((until := sql.scalar(this)) and until > db.now() + A_DAYS_WORK)


def sign_out(db: Database, token: str, *, handing_in: bool = False) -> None:
    """End a browser's sign-in. During an exam it is refused, unless that is handed in with it."""
    with db.writing() as sql:
        _end(sql, token, db.now(), handing_in=handing_in)


def shut_out(sql: Connection, person_id: int) -> None:
    """End every sign-in of a person's, and void every slip and link that would start one.

    The link to a provider goes too: whoever last held the account may have made it.
    """
    for table in (tables.sign_ins, tables.tickets, links, trips):
        sql.execute(delete(table).where(table.c.person_id == person_id))


def _end(sql: Connection, token: str, now: datetime, *, handing_in: bool = False) -> None:
    if person := holder(sql, token, now):
        lock_person(sql, person.id)
        if run_id := open_exam(sql, person.id, now):
            if not handing_in:
                raise ExamOpenError
            run_rows.keep_progress(sql, run_rows.find_run(sql, run_id).abandon(now))
    sql.execute(delete(tables.sign_ins).where(tables.sign_ins.c.token_hash == hashed(token)))
