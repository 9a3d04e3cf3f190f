"""The database's faults, in plain words.

Anyone may be shown the message. Hosts, ports and folders go in a note, for the terminal and log.
"""

import json
import sqlite3
import zlib
from pathlib import Path

from sqlalchemy import exc

from trainer.errors import PlainError
from trainer.school.storage.location import backups_folder

_PASSING = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_POSTGRESQL_CAUSES = {
    "25006": "the database is read-only",
    "40P01": "the database is busy",
    "53100": "the disk is full",
    "55P03": "the database is locked",
}


class StorageError(PlainError):
    """The database cannot be reached or written just now. Nothing was changed."""


class DamagedError(StorageError):
    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(
            f"The school's database, {file.name}, is damaged. Stop the trainer, and put back "
            'the latest backup with "craps-trainer restore FILE --replace".'
        )
        self.add_note(f"Daily backups are in {backups_folder()}. The fault in {file}: {cause}.")


def is_damage(error: BaseException) -> bool:
    if isinstance(error, zlib.error):
        return True
    if isinstance(error, json.JSONDecodeError):
        return "\0" in error.doc  # SQLite cannot tell when the last page of a long text is blank
    return getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)


def in_plain_words(error: Exception, file: Path | None) -> StorageError | None:
    """Turn an error into a plain one, or return None if it is not the database's fault."""
    cause = getattr(error, "orig", None) or error
    if file and is_damage(cause):
        return DamagedError(file, cause)
    reason = _POSTGRESQL_CAUSES.get(getattr(cause, "sqlstate", ""))
    is_cut_off = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    if not (reason or is_cut_off or isinstance(error, _PASSING)):
        return None
    if isinstance(cause, sqlite3.Error):
        return StorageError(f"The school's records cannot be reached just now ({cause}).")
    because = f" ({reason})" if reason else ""
    fault = StorageError(f"The school's records cannot be reached just now{because}.")
    fault.add_note(str(cause).partition("\n")[0])
    return fault
