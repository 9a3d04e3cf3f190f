"""`craps-trainer roster`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer


def roster(
    file: Annotated[
        Path, typer.Argument(help="CSV, xlsx or a list of names; - is standard input.")
    ],
    class_name: Annotated[
        str, typer.Option("--class", help="Its name or code. A class that is new is made.")
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the people as read, and change nothing.")
    ] = False,
    instructor: Annotated[
        str | None, typer.Option(help="Whose class, where the school has several instructors.")
    ] = None,
) -> None:
    """Enroll a class. Prints a line a person: name, ID and standing, between tabs."""
    from trainer.school.access.names import checked_name
    from trainer.school.accounts import operator
    from trainer.school.accounts.roster.enrolling import Match, Membership
    from trainer.school.accounts.roster.reading import LARGEST_FILE, read_roster
    from trainer.school.storage.database import configured_url
    from trainer.school.storage.upgrade import open_database

    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
        read = read_roster(stream.read(LARGEST_FILE + 1))
    class_name, url = checked_name(class_name, "class name"), configured_url()
    outcome = "Nothing was changed."
    if not dry_run:
        klass, found = operator.import_roster(open_database(), class_name, read.entries, instructor)
        outcome = f"Print their slips from the People tab of {klass.name} (code {klass.code})."
    elif url.get_backend_name() == "sqlite" and not Path(url.database or "").exists():
        found = [Match(entry, Membership.NEW) for entry in read.entries]  # nor is a database made
    else:
        found = operator.preview_roster(open_database(), class_name, read.entries, instructor)
    for match in found:
        print(match.entry.name, match.entry.student_id or "", match.membership, sep="\t")
    counts = Counter(match.membership for match in found)
    tally = ", ".join(f"{count} {kind}" for kind, count in counts.items())
    print(*read.notes, f"{tally}. {outcome}", sep="\n", file=sys.stderr)
