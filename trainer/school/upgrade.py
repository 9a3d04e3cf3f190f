"""Opening a database, and bringing its schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL

from trainer.errors import RefusedError
from trainer.school.database import Database, configured_url

MIGRATIONS = Path(__file__).with_name("migrations")


def open_database(url: URL | str | None = None) -> Database:
    db = Database(url or configured_url())
    known = [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]
    with db.reading() as sql:
        version = MigrationContext.configure(sql).get_current_revision()
        if version and version not in known:
            raise RefusedError("This database is from a newer version. Upgrade the app to open it.")
        if db.is_sqlite:
            sql.exec_driver_sql("PRAGMA journal_mode = WAL")
    if version != known[0]:
        with db.writing() as sql:
            config = Config(attributes={"connection": sql})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    return db
