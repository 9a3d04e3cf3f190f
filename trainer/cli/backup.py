"""`craps-trainer backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as school.backup.")],
) -> None:
    """Copy the school's records and house files to one checked file, even during a class."""
    from trainer.school.storage.backup import back_up, open_existing

    with closing(open_existing()) as db:
        held = back_up(db, file)
    print(f"Backed up to {file}.")
    print(f"It passed its check, and holds: {held}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` made.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the records that are there, keeping a copy.")
    ] = False,
) -> None:
    """Check a backup, and then load it into the database."""
    from trainer.school.storage import backup
    from trainer.school.storage.location import configured_url
    from trainer.school.storage.upgrade import open_database

    url = configured_url()
    if damaged := backup.damaged_file(url):
        kept = backup.restore_over_damage(damaged, file, replace=replace)
    with closing(open_database(url)) as db:
        if not damaged:
            if replace:
                backup.require_stopped(db)
            kept = backup.restore(db, file, replace=replace)
        print(f"Restored {file}: {backup.holdings(db)}.")
    if kept.records:
        what = "damaged files" if damaged else "records that were there before"
        print(f"The {what} are in {kept.records}.")
    for each in kept.house_files:
        print(f"A house file that differed from the backup's is now {each}.")


def start_afresh() -> None:
    """Let a new school start in place of one whose database is lost. Its backups are kept."""
    from trainer.school.storage import lost_school
    from trainer.school.storage.location import configured_url, file_of

    aside = lost_school.start_afresh(file_of(configured_url()))
    print(f"The earlier school's backups are in {aside}. The next start makes a new school.")
