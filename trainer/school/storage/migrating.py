"""Running the migrations, all or none, and never at the cost of a row.

A migration that means to remove rows names their tables in `may_lose_rows`.
"""

from pathlib import Path
from typing import cast

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationInfo
from alembic.script import Script
from sqlalchemy import Connection, func, inspect, select

from trainer.errors import PlainError
from trainer.school.storage.database import Database

_LOCK = 711  # any number, so long as every process of the app asks for the same


class UnsafeMigrationError(PlainError):
    def __init__(self, script: Script, harm: str) -> None:
        super().__init__(f"Upgrade {script.revision} would have {harm}, so nothing was changed.")


def migrate(db: Database, migrations: Path) -> None:
    # To alter a column SQLite drops its table, and foreign keys would cascade from that.
    with db.writing(foreign_keys=False) as sql:
        if not db.is_sqlite:
            # Another process may be partway through a long upgrade.
            sql.exec_driver_sql("SET LOCAL lock_timeout = 0")
            sql.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            sql.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        counts = [_row_counts(sql)]

        def check(step: MigrationInfo, **_: object) -> None:
            counts.append(_row_counts(sql))
            _check(sql, cast(Script, step.up_revision), *counts[-2:])

        config = Config(attributes={"connection": sql, "on_version_apply": check})
        config.set_main_option("script_location", str(migrations).replace("%", "%%"))
        command.upgrade(config, "head")


def _check(sql: Connection, script: Script, before: dict[str, int], after: dict[str, int]) -> None:
    excused = getattr(script.module, "may_lose_rows", ())
    for name, count in before.items():
        if (lost := count - after.get(name, 0)) > 0 and name not in excused:
            raise UnsafeMigrationError(script, f"lost {lost:,} of the {count:,} rows of {name}")
    if sql.dialect.name == "sqlite" and (
        orphan := sql.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise UnsafeMigrationError(script, f"left rows of {orphan.table} with no owner")


def _row_counts(sql: Connection) -> dict[str, int]:
    names = inspect(sql).get_table_names()
    counts = (sql.exec_driver_sql(f'SELECT count(*) FROM "{name}"').scalar_one() for name in names)
    return dict(zip(names, counts, strict=True))
