"""`craps-trainer backup`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as school.backup.")],
) -> None:
    """Copy all of the school's records to one checked file. A class can carry on meanwhile."""
    from trainer.school.storage.backup import back_up, open_existing
    from trainer.school.storage.location import configured_url

    with closing(open_existing(configured_url())) as db:
        held = back_up(db, file)
    print(f"Backed up to {file}.")
    print(f"It passed its check, and holds: {held}.")
