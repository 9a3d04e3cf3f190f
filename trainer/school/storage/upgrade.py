"""Opening a database, and bringing its schema up to date."""

from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, exc, inspect

from trainer.errors import RefusedError, UnreadableError
from trainer.school.storage.database import Database
from trainer.school.storage.location import configured_url, keep_private
from trainer.school.storage.migrating import migrate
from trainer.school.storage.snapshot import safety_copy

MIGRATIONS = Path(__file__).with_name("migrations")


def open_database(url: URL | str | None = None, migrations: Path = MIGRATIONS) -> Database:
    db = Database(url or configured_url())
    if db.file:
        keep_private(db.file)
    try:
        _bring_up_to_date(db, migrations)
    except BaseException:
        db.engine.dispose()
        raise
    return db


def _bring_up_to_date(db: Database, migrations: Path) -> None:
    newest, *older = (script.revision for script in ScriptDirectory(migrations).walk_revisions())
    version = _version_of(db)
    if version not in (None, newest, *older):
        raise RefusedError("This database is from a newer version. Upgrade the app to open it.")
    if db.is_sqlite:
        with db.reading() as sql:
            sql.exec_driver_sql("PRAGMA journal_mode = WAL")
    if version == newest:
        return
    if version:
        safety_copy(db, "before-upgrade")
    migrate(db, migrations)


def _version_of(db: Database) -> str | None:
    try:
        with db.reading() as sql:
            tables = inspect(sql).get_table_names()
            version = MigrationContext.configure(sql).get_current_revision()
    except exc.DatabaseError as error:
        raise UnreadableError(f"The database cannot be read: {error.orig}.") from error
    if tables and not version:
        raise RefusedError("This database belongs to another program. Give the app an empty one.")
    return version
