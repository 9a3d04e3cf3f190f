"""`craps-trainer restore`."""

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
    from trainer.school.storage.upgrade import open_database

    db = open_database()
    kept = backup.restore(db, file, replace=replace)
    people, answers = backup.holdings(db)
    print(f"Restored {file}: accounts and guests {people:,}, answers {answers:,}.")
    if kept:
        print(f"The records that were there before are in {kept}.")
