"""Where the school's database is, and who may read its files."""

import glob
import os
import re
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, exc, make_url

from trainer import paths
from trainer.errors import PlainError

_AT_SIGN_IN_A_PASSWORD = re.compile(r"@(?=[^?]*@)")  # the last one comes before the host


def configured_url() -> URL:
    given = os.environ.get("CRAPS_TRAINER_DATABASE")
    if not given:
        return url_of(_usual_file())
    if given.startswith("postgres"):
        given = _AT_SIGN_IN_A_PASSWORD.sub("%40", given)
    try:
        return make_url(given)
    except (exc.ArgumentError, ValueError) as error:
        raise PlainError("CRAPS_TRAINER_DATABASE is not a database URL.") from error


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def file_of(url: URL) -> Path | None:
    """Return the file of an SQLite URL, or None for PostgreSQL."""
    if url.get_backend_name() in ("postgresql", "postgres"):
        return None
    if url.get_backend_name() != "sqlite":
        raise PlainError("The database must be SQLite or PostgreSQL.")
    if url.host or not url.database or url.database.startswith((":memory:", "file:")):
        raise PlainError("An SQLite URL must name a file, as in sqlite:///school.db.")
    return Path(url.database)


def with_its_logs(file: Path) -> list[Path]:
    """List those of a database's files that exist: its logs, and then the database itself."""
    names = (f"{file}{suffix}" for suffix in ("-shm", "-wal", "-journal", ""))
    return [each for each in map(Path, names) if each.exists()]


def backups_folder() -> Path:
    return paths.home() / "backups"


def dailies_of(file: Path) -> list[Path]:
    """List a database's daily backups, the oldest first."""
    return sorted(backups_folder().glob(f"daily-{glob.escape(file.stem)}-????-??-??.db"))


def backups_of(file: Path) -> list[Path]:
    """List all the app's backups. Safety copies name no database, so they are school.db's."""
    safety_copies = backups_folder().glob("before-*.db") if file == _usual_file() else ()
    return [*dailies_of(file), *safety_copies]


def _usual_file() -> Path:
    return paths.home() / "school.db"


def keep_private(file: Path) -> None:
    """Leave a database, new or old, to its owner alone. SQLite gives its logs the same mode."""
    if file.parent == paths.home():
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)
    for each in with_its_logs(file):
        with suppress(OSError):  # it is another user's, or on a drive that has no modes
            each.chmod(each.stat().st_mode & 0o700)
