"""A checked backup of an SQLite school for each day on which the app runs."""

import glob
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from trainer.errors import RefusedError
from trainer.school.storage.backup import holdings
from trainer.school.storage.database import Database
from trainer.school.storage.location import backups_folder
from trainer.school.storage.snapshot import snapshot

KEPT = 7
_A_DAY = 24 * 60 * 60


def back_up_today(db: Database) -> None:
    """Older ones go only after today's has passed its check, so damage never pushes them out."""
    if not db.file:
        return
    folder = backups_folder()
    today = folder / f"daily-{db.file.stem}-{db.now().astimezone():%Y-%m-%d}.db"
    if today.exists() or not holdings(db).people:
        return
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for left_by_a_crash in folder.glob("*.partial*"):
        with suppress(FileNotFoundError):  # another process has just finished with it
            if left_by_a_crash.stat().st_mtime < time.time() - _A_DAY:
                left_by_a_crash.unlink()
    if shutil.disk_usage(folder).free < 2 * db.file.stat().st_size:
        raise RefusedError("The disk is too full for a backup. What is left is kept for answers.")
    snapshot(db, today)
    others = [each for each in _dailies(db.file) if each != today]
    for old in others[: 1 - KEPT]:
        old.unlink(missing_ok=True)


def last_made(db: Database) -> datetime | None:
    times = [each.stat().st_mtime for each in _dailies(db.file)] if db.file else []
    return datetime.fromtimestamp(max(times), UTC) if times else None


def _dailies(file: Path) -> list[Path]:
    """The oldest first."""
    return sorted(backups_folder().glob(f"daily-{glob.escape(file.stem)}-????-??-??.db"))
