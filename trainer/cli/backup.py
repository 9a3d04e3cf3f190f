"""`craps-trainer backup`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as school.backup.")],
) -> None:
    """Copy all of the school's records to one file. A class can carry on meanwhile."""
    from trainer.school.storage.backup import back_up
    from trainer.school.storage.upgrade import open_database

    back_up(open_database(), file)
    print(f"Backed up to {file}.")
