"""`craps-trainer restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer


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

    kept = None
    if damaged := backup.damaged_file(configured_url()):
        kept = backup.restore_over_damage(damaged, file, replace=replace)
    with closing(open_database()) as db:
        if not damaged:
            kept = backup.restore(db, file, replace=replace)
        print(f"Restored {file}: {backup.holdings(db)}.")
    if kept:
        what = "damaged files" if damaged else "records that were there before"
        print(f"The {what} are in {kept}.")
