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
