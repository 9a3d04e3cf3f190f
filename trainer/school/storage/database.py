"""The school's database: connecting, transactions, and faults in plain words."""

import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Table,
    create_engine,
    event,
    exc,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite

from trainer import paths
from trainer.errors import PlainError

_PATIENCE_SECONDS = 5


class StorageError(PlainError):
    """The database cannot be reached or written just now. Nothing was changed."""


def configured_url() -> URL:
    if given := os.environ.get("CRAPS_TRAINER_DATABASE"):
        try:
            return make_url(given)
        except (exc.ArgumentError, ValueError) as error:
            raise PlainError("CRAPS_TRAINER_DATABASE is not a database URL.") from error
    paths.home().mkdir(parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(paths.home() / "school.db"))


class Database:
    def __init__(self, url: URL | str, now: Callable[[], datetime] = lambda: datetime.now(UTC)):
        self.now = now
        self.is_sqlite = make_url(url).get_backend_name() == "sqlite"
        self.engine = _engine(make_url(url))
        # SQLite makes a second writer sleep and poll; waiting on a lock is much quicker.
        self._writers = threading.BoundedSemaphore(1 if self.is_sqlite else 40)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _in_plain_words(), self.engine.connect() as sql:
            yield sql

    @contextmanager
    def writing(self, *, foreign_keys: bool = True) -> Iterator[Connection]:
        """All of the block is on disk when it ends, or none of it is. Blocks do not nest."""
        if not self._writers.acquire(timeout=_PATIENCE_SECONDS):
            raise StorageError("The school's records are busy just now.")
        try:
            with _in_plain_words(), self.engine.begin() as sql:
                if self.is_sqlite and not foreign_keys:
                    sql.detach()  # so that no later transaction is given it
                    sql.exec_driver_sql("PRAGMA foreign_keys = OFF")
                if self.is_sqlite:
                    sql.exec_driver_sql("BEGIN IMMEDIATE")
                yield sql
        finally:
            self._writers.release()


def upsert(sql: Connection, table: Table, **row: object) -> None:
    """Insert a row, or replace the one that has its key."""
    sql.execute(_upsert(sql.dialect.name, table, tuple(row)), row)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...]) -> Executable:
    """Building it costs more than running it."""
    statement = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)
    rest = {name: statement.excluded[name] for name in columns if name not in table.primary_key.c}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=rest)


def _engine(url: URL) -> Engine:
    pool = {"pool_size": 10, "max_overflow": 30}
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url, **pool)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise PlainError("The database must be SQLite or PostgreSQL.")
    patience = {"connect_timeout": _PATIENCE_SECONDS}
    try:
        url = url.set(drivername="postgresql+psycopg")
        return create_engine(url, pool_pre_ping=True, connect_args=patience, **pool)
    except ImportError as error:
        raise PlainError('PostgreSQL needs its driver: pip install "psycopg[binary]".') from error


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `writing` begins transactions itself
    connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_SECONDS * 1000}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        logging.getLogger(__name__).info("Database fault: %s", cause)
        raise StorageError(f"The school's records cannot be reached just now ({cause}).") from error
