"""Backups. A backup is an SQLite file, whichever database it came from or goes to."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, select

from trainer.errors import RefusedError, UnreadableError
from trainer.school.storage.database import Database
from trainer.school.storage.snapshot import copy_rows, safety_copy, snapshot
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.upgrade import open_database


def back_up(db: Database, path: Path) -> None:
    """A copy of one moment, taken without holding up anyone's answers."""
    if path.exists():
        raise RefusedError(f"{path} already exists. Give the backup a new name.")
    snapshot(db, path)


def restore(db: Database, path: Path, *, replace: bool = False) -> Path | None:
    """Fill a database from a backup, all or nothing. Returns where its old records were kept."""
    with _opened(path) as backup:
        kept = None
        if holdings(db)[0]:
            if not replace:
                raise RefusedError("The database already holds records. Add --replace to go on.")
            kept = safety_copy(db, "before-restore")
        with backup.reading() as source, db.writing() as target:
            for table in reversed(metadata.sorted_tables):
                target.execute(delete(table))
            copy_rows(source, target, metadata)
            _advance_sequences(target)
    return kept


def holdings(db: Database) -> tuple[int, int]:
    """How many people and how many answers."""
    with db.reading() as sql:
        counts = [sql.scalar(select(func.count()).select_from(t)) or 0 for t in (people, attempts)]
    return counts[0], counts[1]


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    """A checked and upgraded copy, so that the backup itself is never written to."""
    if not path.is_file():
        raise UnreadableError(f"There is no file {path}.")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "backup.db")
        # A database file copied from a school's folder has its last answers in the log beside it.
        for suffix in ("", "-wal"):
            if Path(f"{path}{suffix}").exists():
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        if fault := _fault_in(copy):
            raise UnreadableError(f"{path} is not a sound backup ({fault}). Nothing was changed.")
        backup = open_database(URL.create("sqlite", database=str(copy)))
        try:
            yield backup
        finally:
            backup.engine.dispose()


def _fault_in(file: Path) -> str | None:
    try:
        with closing(sqlite3.connect(file)) as sql:
            if (report := sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                return str(report)
            if sql.execute("PRAGMA foreign_key_check").fetchone():
                return "some records have lost their owner"
            tables = {name for (name,) in sql.execute("SELECT name FROM sqlite_master")}
            return None if {"alembic_version", "attempts"} <= tables else "it holds no school"
    except sqlite3.DatabaseError as error:
        return str(error)


def _advance_sequences(sql: Connection) -> None:
    """PostgreSQL does not notice ids that were copied in, and would hand them out again."""
    if sql.dialect.name == "postgresql":
        for table in metadata.sorted_tables:
            if (key := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, key.name)
                highest = func.coalesce(func.max(key), 0)
                sql.execute(select(func.setval(sequence, highest + 1, False)))
