"""Carries the school's house files in a backup, in a table that only backups have."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from trainer.craps.house.finding import school_files, school_folder
from trainer.errors import RefusedError, UnreadableError
from trainer.school.storage.soundness import tables_in

HouseFiles = dict[Path, bytes]


def pack(backup: Path) -> None:
    """Add every house file to a backup as it is: one with a fault is still somebody's work."""
    try:
        rows = [(os.fsencode(each.name), each.read_bytes()) for each in school_files().values()]
    except OSError as error:
        raise RefusedError(f"{error.filename} cannot be read: {error.strerror}.") from error
    with closing(sqlite3.connect(backup)) as sql, sql:
        sql.execute("PRAGMA fullfsync = ON")
        sql.execute("DROP TABLE IF EXISTS house_files")  # the school may be a backup, renamed
        sql.execute("CREATE TABLE house_files (name BLOB PRIMARY KEY, content BLOB NOT NULL)")
        sql.executemany("INSERT INTO house_files VALUES (?, ?)", rows)


def packed_in(backup: Path) -> HouseFiles:
    """Read a backup's house files, each under the path that it has on this machine."""
    with closing(sqlite3.connect(backup)) as sql:
        if "house_files" not in tables_in(sql):
            return {}
        rows = sql.execute("SELECT name, content FROM house_files").fetchall()
    files = {os.fsdecode(name): content for name, content in rows}
    for name in files:
        if Path(name).name != name or not name.lower().endswith(".toml"):
            raise UnreadableError(f"The backup holds “{name[:80]}”, which is no house file's name.")
    return {school_folder() / name: content for name, content in files.items()}


def differing(files: HouseFiles) -> list[Path]:
    """List the house files that are here already, with other contents."""
    return [path for path, text in files.items() if path.exists() and path.read_bytes() != text]


def put_back(files: HouseFiles, now: datetime) -> list[Path]:
    """Write the house files, and return the new names of those that were in their way."""
    set_aside, in_the_way = [], differing(files)
    staged = {
        path: path.with_name(f"{path.name}.partial")
        for path in files
        if path in in_the_way or not path.exists()
    }
    for path, partial in staged.items():  # so that a full disk stops this before any file changes
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        partial.write_bytes(files[path])
    for path, partial in staged.items():
        if path.exists():
            kept = path.with_name(f"{path.name}.before-restore-{now:%Y%m%d-%H%M%S-%f}")
            set_aside.append(path.rename(kept))
        partial.rename(path)
    return set_aside
