"""Opening a database, and bringing its schema up to date."""

from functools import cache
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, exc, inspect

from trainer.errors import RefusedError, UnreadableError
from trainer.school.storage.database import Database
from trainer.school.storage.location import backups_folder, configured_url, keep_private
from trainer.school.storage.lost_school import require_not_lost
from trainer.school.storage.migrating import migrate
from trainer.school.storage.snapshot import safety_copy

MIGRATIONS = Path(__file__).with_name("migrations")
_UPGRADES_KEPT = 3


def open_database(
    url: URL | str | None = None, migrations: Path = MIGRATIONS, *, is_a_copy: bool = False
) -> Database:
    """Open the database at `url`, or else the school's own, which must not have been lost."""
    db = Database(url or configured_url())
    if db.file:
        if not url:
            require_not_lost(db.file)
        keep_private(db.file)
    try:
        _bring_up_to_date(db, migrations, is_a_copy)
    except BaseException:
        db.engine.dispose()
        raise
    return db


def _bring_up_to_date(db: Database, migrations: Path, is_a_copy: bool) -> None:
    newest, *older = _versions(migrations)
    version = _version_of(db)
    if version not in (None, newest, *older):
        raise RefusedError("This database is from a newer version. Upgrade the app to open it.")
    if db.is_sqlite:
        with db.reading() as sql:
            sql.exec_driver_sql("PRAGMA journal_mode = WAL")
    if version == newest:
        return
    if version and not is_a_copy:
        _copy_before_upgrade(db, version)
    migrate(db, migrations)
    if version and not is_a_copy and db.is_sqlite:
        with db.reading() as sql:
            sql.exec_driver_sql("VACUUM")  # earlier versions left deleted names in free pages


@cache
def _versions(migrations: Path) -> tuple[str, ...]:
    """List the schema's versions, newest first."""
    return tuple(script.revision for script in ScriptDirectory(migrations).walk_revisions())


def _copy_before_upgrade(db: Database, version: str) -> None:
    """Keep one safety copy for each version, so an upgrade that keeps failing pushes none out."""
    occasion = f"before-upgrade-from-{version}"
    made = safety_copy(db, occasion)
    others = sorted(set(backups_folder().glob("before-upgrade-*.db")) - {made})
    earlier = [each for each in others if not each.name.startswith(f"{occasion}-")]
    # Another process may be upgrading too, and each must leave the later one's copy.
    repeats = [each for each in others if each not in earlier and each < made]
    for old in (*repeats, *earlier[: 1 - _UPGRADES_KEPT]):
        old.unlink(missing_ok=True)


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
