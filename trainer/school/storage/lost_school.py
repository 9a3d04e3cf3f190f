"""Keeps a new school from starting, unasked, where one with backups has been lost."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from trainer.errors import RefusedError
from trainer.school.storage.location import backups_folder, backups_of, dailies_of
from trainer.school.storage.soundness import holdings_of, holds_a_school

_HAS_RECORDS = "SELECT 1 FROM attempts UNION ALL SELECT 1 FROM people WHERE role != 'guest' LIMIT 1"


def require_not_lost(file: Path) -> None:
    if latest := _latest_backup_if_lost(file):
        raise RefusedError(
            f"{file} is {'empty' if file.exists() else 'missing'}, but its school has backups. "
            f'To put back the latest, run: craps-trainer restore "{latest}". '
            "To start a new school on purpose, run: craps-trainer start-afresh."
        )


def start_afresh(file: Path | None) -> Path:
    """Move what is left of a lost school to a folder that nothing clears, and return the folder."""
    if not file or not _latest_backup_if_lost(file):
        raise RefusedError("No school has been lost here, so nothing was changed.")
    aside = Path(tempfile.mkdtemp(prefix="earlier-school-", dir=backups_folder()))
    for each in backups_of(file):
        each.rename(aside / each.name)
    return aside


def _latest_backup_if_lost(file: Path) -> Path | None:
    of_any_kind = max(backups_of(file), key=lambda each: each.stat().st_mtime, default=None)
    latest = max(dailies_of(file), default=of_any_kind)
    return latest if latest and _is_emptied(file, latest) else None


def _is_emptied(file: Path, backup: Path) -> bool:
    if not file.exists() or not file.stat().st_size:  # opening it would delete its log
        return True
    try:
        if not holds_a_school(file):
            return True
        if holdings_of(file).people:
            return False
    except sqlite3.DatabaseError:
        return False  # it is damaged or locked, which opening it will say
    # A school whose only visitors did nothing is emptied by its own housekeeping.
    with closing(sqlite3.connect(backup)) as sql:
        try:
            return bool(sql.execute(_HAS_RECORDS).fetchone())
        except sqlite3.DatabaseError:
            return True
