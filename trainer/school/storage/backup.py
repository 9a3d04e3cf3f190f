"""Backups. A backup is an SQLite file, whichever database it came from or goes to."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, func, select, text

from trainer.errors import RefusedError, UnreadableError
from trainer.school.storage import house_files
from trainer.school.storage.database import Database
from trainer.school.storage.location import (
    configured_url,
    dailies_of,
    file_of,
    url_of,
    with_its_logs,
)
from trainer.school.storage.lost_school import require_not_lost
from trainer.school.storage.snapshot import copy_rows, safety_copy, safety_path, snapshot
from trainer.school.storage.soundness import (
    Holdings,
    fault_in,
    holdings_of,
    holds_a_school,
    is_in_use,
)
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.upgrade import open_database

_MISTYPED = "Check CRAPS_TRAINER_HOME and CRAPS_TRAINER_DATABASE."
_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND usename = user"
)


class SetAside(NamedTuple):
    """Where a restore put what it replaced."""

    records: Path | None
    house_files: list[Path]


def open_existing() -> Database:
    """Open the school, refusing a missing file: a mistyped name would make a new, empty school."""
    if (file := file_of(configured_url())) and not file.is_file():
        require_not_lost(file)
        raise RefusedError(f"There is no school at {file}. {_MISTYPED}")
    return open_database()


def back_up(db: Database, path: Path) -> Holdings:
    """Write a checked copy of one moment, without holding up anyone's answers."""
    if path.exists():
        raise RefusedError(f"{path} already exists. Give the backup a new name.")
    if not holdings(db).people:
        raise RefusedError(f"The school at {db.file or db.engine.url} is empty. {_MISTYPED}")
    snapshot(db, path)
    return holdings_of(path)


def restore(db: Database, path: Path, *, replace: bool = False) -> SetAside:
    """Fill a database from a backup, all or nothing, and put back its house files."""
    with _opened(path) as (backup, files):
        kept = None
        if not replace and (changed := house_files.differing(files)):
            raise RefusedError(
                f"These house files differ from the backup's: {', '.join(map(str, changed))}. "
                "Add --replace to set them aside, with any records that are there, and go on."
            )
        if holdings(db).people:
            if not replace:
                raise RefusedError("The database already holds records. Add --replace to go on.")
            kept = safety_copy(db, "before-restore")
        elif db.file:
            _spare_latest_daily(db, db.file)
        with backup.reading() as source, db.writing() as target:
            for table in reversed(metadata.sorted_tables):
                target.execute(delete(table))
            copy_rows(source, target, metadata)
            _advance_sequences(target)
            return SetAside(kept, house_files.put_back(files, db.now()))


def require_stopped(db: Database) -> None:
    """Refuse while another program has the database open.

    An answer stored during a restore would be in neither the school nor the copy set aside.
    """
    if db.file:
        db.close()
        is_shared = is_in_use(db.file)
    else:
        with db.reading() as sql:
            is_shared = sql.scalar(_CLIENTS) > 1
    if is_shared:
        raise RefusedError("The school is still open. Stop the trainer first. Nothing was changed.")


def damaged_file(url: URL) -> Path | None:
    file = file_of(url)
    return file if file and file.is_file() and fault_in(file) else None


def restore_over_damage(file: Path, path: Path, *, replace: bool = False) -> SetAside:
    """Build the school anew, and only then set the damaged files aside, in a folder."""
    if not replace:
        raise RefusedError(f"{file} is damaged. Add --replace to set it aside and go on.")
    if is_in_use(file):
        raise RefusedError(f"{file} is damaged, and still open. Stop the trainer first.")
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=file.parent) as folder:
        rebuilt = Path(folder, file.name)
        with closing(open_database(url_of(rebuilt))) as db:
            restored = restore(db, path, replace=True)
        aside = Path(tempfile.mkdtemp(prefix=f"damaged-{db.now():%Y%m%d}-", dir=file.parent))
        for each in with_its_logs(file):
            each.rename(aside / each.name)
        rebuilt.rename(file)
    return SetAside(aside, restored.house_files)


def holdings(db: Database) -> Holdings:
    with db.reading() as sql:
        counts = [sql.scalar(select(func.count()).select_from(t)) or 0 for t in (people, attempts)]
    return Holdings(*counts)


def _spare_latest_daily(db: Database, file: Path) -> None:
    """Copy the latest daily backup: it may be all that is left, and a restore could refresh it."""
    for latest in dailies_of(file)[-1:]:
        shutil.copy2(latest, safety_path(db, "before-restore"))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Database, house_files.HouseFiles]]:
    """Open a checked and upgraded copy of a backup, so that the backup is never written to."""
    if not path.is_file():
        raise UnreadableError(f"There is no file {path}.")
    with tempfile.TemporaryDirectory() as folder:
        # A database file copied from a school's folder has its last answers in the log beside it.
        for each in with_its_logs(path):
            shutil.copyfile(each, Path(folder, each.name))
        copy = Path(folder, path.name)
        if fault := fault_in(copy) or (None if holds_a_school(copy) else "it holds no school"):
            raise UnreadableError(f"{path} is not a sound backup ({fault}). Nothing was changed.")
        with closing(open_database(url_of(copy), is_a_copy=True)) as backup:
            yield backup, house_files.packed_in(copy)


def _advance_sequences(sql: Connection) -> None:
    """Move PostgreSQL's sequences past the ids copied in, or it would hand them out again."""
    if sql.dialect.name == "postgresql":
        for table in metadata.sorted_tables:
            if (key := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, key.name)
                highest = func.coalesce(func.max(key), 0)
                sql.execute(select(func.setval(sequence, highest + 1, False)))
