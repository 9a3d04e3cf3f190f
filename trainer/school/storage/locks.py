"""Locks: on a file, and for transactions that read before they write, which PostgreSQL needs."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, bindparam, func, select

from trainer.errors import RefusedError
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import runs

_PERSON = select(people.c.id).where(people.c.id == bindparam("person"))

_HOLD = _PERSON.with_for_update(key_share=True)
_LOCK = 712  # any number, so long as every process of the app asks for the same


@contextmanager
def file_lock(path: Path, if_held: str, *, wait: float = 0) -> Iterator[None]:
    """Hold a lock among this machine's processes, or refuse with `if_held` after `wait` seconds.

    SQLite's lock on an empty file works on every system, and goes when its process does.
    """
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=wait)))
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            is_held = error.sqlite_errorname == "SQLITE_BUSY"
            raise RefusedError(if_held if is_held else f"Cannot lock {path}: {error}.") from error
        yield


def lock_person(sql: Connection, person_id: int) -> None:
    """Lock a person, so that another transaction that does so waits, and then sees what we did.

    SQLite has one writer at a time. On PostgreSQL this is what stops two tabs both starting.
    """
    sql.execute(_HOLD, {"person": person_id})


def advisory_lock(sql: Connection) -> None:
    """Take the school-wide lock, to read before writing. SQLite has one writer at a time anyway."""
    if sql.dialect.name != "sqlite":
        sql.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def lock_with_runs(sql: Connection, person_id: int) -> None:
    """Wait for any answer of theirs to be stored, and keep the next one waiting.

    An answer locks its run and then needs its person. On PostgreSQL, deleting the person with no
    more ado would take the two in the other order, and deadlock.
    """
    lock_person(sql, person_id)
    sql.execute(select(runs.c.id).where(runs.c.person_id == person_id).with_for_update())
