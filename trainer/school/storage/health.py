"""Whether an answer could be stored just now."""

from sqlalchemy import delete, false

from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.people import switches
from trainer.school.storage.tables.schema import metadata

_TRIAL = "health check"


def check_health(db: Database) -> None:
    """Try a write, and raise what a trainee would meet: a locked table, a full disk, or damage."""
    if db.damage:
        raise db.damage.with_traceback(None)
    with db.writing() as sql:
        for table in metadata.sorted_tables:
            sql.execute(delete(table).where(false()))
        upsert(sql, switches, name=_TRIAL, is_on=True)
        sql.execute(delete(switches).where(switches.c.name == _TRIAL))
