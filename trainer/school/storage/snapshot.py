"""Copying a database, at whatever version it is, and the house files into a new SQLite file."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, MetaData, Table, event, insert, select

from trainer.errors import RefusedError
from trainer.school.storage import house_files
from trainer.school.storage.database import Database
from trainer.school.storage.location import backups_folder, url_of
from trainer.school.storage.soundness import fault_in

_ROWS_AT_A_TIME = 2000


def snapshot(db: Database, path: Path) -> None:
    """Copy the school to a file that only its owner can read. It appears once whole and checked."""
    partial = path.with_name(f"{path.name}.{secrets.token_hex(4)}.partial")
    try:
        partial.touch(mode=0o600)
        (_copy_pages if db.is_sqlite else _copy_tables)(db, partial)
        if fault := fault_in(partial):
            db.check_for_damage()
            raise RefusedError(f"The copy failed its check ({fault}), so {path} was not written.")
        house_files.pack(partial)
        partial.replace(path)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise RefusedError(f"{path} could not be written: {cause}.") from error
    finally:
        partial.unlink(missing_ok=True)


def safety_copy(db: Database, occasion: str) -> Path:
    """Take a backup before anything that rewrites a school's records, and return its path."""
    snapshot(db, path := safety_path(db, occasion))
    return path


def safety_path(db: Database, occasion: str) -> Path:
    folder = backups_folder()
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder / f"{occasion}-{db.now():%Y%m%d-%H%M%S-%f}.db"


def copy_rows(source: Connection, target: Connection, schema: MetaData) -> None:
    is_alike = source.dialect.name == target.dialect.name == "sqlite"
    for table in schema.sorted_tables:
        (_copy_as_stored if is_alike else _copy_converting)(source, target, table)


def _copy_as_stored(source: Connection, target: Connection, table: Table) -> None:
    """Copy rows between SQLite files without decoding each value, only to encode it again."""
    reading, writing = (str(each.compile(source)) for each in (select(table), insert(table)))
    for batch in source.exec_driver_sql(reading).partitions(_ROWS_AT_A_TIME):
        target.exec_driver_sql(writing, list(map(tuple, batch)))


def _copy_converting(source: Connection, target: Connection, table: Table) -> None:
    rows = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_A_TIME})
    for batch in rows.mappings().partitions():
        target.execute(insert(table), [dict(row) for row in batch])


def _copy_pages(db: Database, path: Path) -> None:
    with db.reading() as sql, closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA fullfsync = ON")
        sql.connection.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it


def _copy_tables(db: Database, path: Path) -> None:
    schema = MetaData()

    @event.listens_for(schema, "column_reflect")
    def for_any_database(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        column.update(type=column["type"].as_generic(), default=None)

    copy = Database(url_of(path))
    try:
        with db.reading() as source, copy.writing() as target:
            source.execution_options(isolation_level="REPEATABLE READ")
            schema.reflect(source)
            schema.create_all(target)
            copy_rows(source, target, schema)
    finally:
        copy.engine.dispose()
