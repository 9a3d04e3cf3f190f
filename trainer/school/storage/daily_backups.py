"""A checked backup of an SQLite school for each day on which the app runs."""

import shutil
import time
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from trainer.errors import RefusedError
from trainer.school.storage.backup import holdings
from trainer.school.storage.database import Database
from trainer.school.storage.location import backups_folder, dailies_of
from trainer.school.storage.locks import file_lock
from trainer.school.storage.snapshot import snapshot

_KEPT = {"%Y-%m-%d": 7, "%G-%V": 5, "%Y-%m": 6}  # days, weeks and months
_A_DAY = 24 * 60 * 60
_LONGEST_COPY = 10 * 60  # seconds


def back_up_today(db: Database) -> None:
    """Make today's backup, or make it again.

    Nothing goes until the new copy has passed its check, so damage never pushes a good one out.
    """
    if not db.file:
        return
    folder = backups_folder()
    today = folder / f"daily-{db.file.stem}-{db.now().astimezone():%Y-%m-%d}.db"
    if not holdings(db).people:
        return
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for left_by_a_crash in folder.glob("*.partial*"):
        with suppress(FileNotFoundError):  # another process has just finished with it
            if left_by_a_crash.stat().st_mtime < time.time() - _A_DAY:
                left_by_a_crash.unlink()
    if shutil.disk_usage(folder).free < 2 * db.file.stat().st_size:
        raise RefusedError("The disk is too full for a backup. What is left is kept for answers.")
    # One at a time among all processes, or a slow, older copy could replace a newer one.
    with file_lock(Path(f"{db.file}.lock"), "Another backup has not ended.", wait=_LONGEST_COPY):
        snapshot(db, today)
    dailies = dailies_of(db.file)
    for old in set(dailies) - _worth_keeping(dailies) - {today}:
        old.unlink(missing_ok=True)


def last_made(db: Database) -> datetime | None:
    times = [each.stat().st_mtime for each in dailies_of(db.file)] if db.file else []
    return datetime.fromtimestamp(max(times), UTC) if times else None


def _worth_keeping(dailies: list[Path]) -> set[Path]:
    """Pick the last backup of each of the latest days, weeks and months that have one."""
    kept: set[Path] = set()
    for period, count in _KEPT.items():
        last_of = {f"{date.fromisoformat(each.stem[-10:]):{period}}": each for each in dailies}
        kept.update(list(last_of.values())[-count:])
    return kept
