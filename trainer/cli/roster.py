"""`craps-trainer roster`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from trainer.errors import UnreadableError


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
    name_column: Annotated[
        str | None, typer.Option(help="The whole or first name: a heading, a letter or a number.")
    ] = None,
    last_name_column: Annotated[
        str | None, typer.Option(help="The last name, where it is apart; or none.")
    ] = None,
    id_column: Annotated[str | None, typer.Option(help="The ID; or none.")] = None,
    group_column: Annotated[
        str | None, typer.Option(help="The shift or other group; or none.")
    ] = None,
    heading_row: Annotated[
        int | None, typer.Option(min=0, help="The row that holds the headings; 0 for none.")
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="ROWS", help="Rows to leave out, such as 2,7.")
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="ROWS", help="Rows in doubt that are people.")
    ] = None,
    take: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=VALUE", help="Rows to take, such as Status=Active; or all."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Such as cp1251, where the file is not Unicode.")
    ] = None,
) -> None:
    """Enroll a class. Prints a line a person: name, ID and standing, between tabs."""
    from trainer.school.access.names import checked_name
    from trainer.school.accounts import operator
    from trainer.school.accounts.roster.matching import Match, Membership
    from trainer.school.accounts.roster.sheet import LARGEST_FILE
    from trainer.school.accounts.roster.unattended import Choices, read_roster
    from trainer.school.storage.database import configured_url
    from trainer.school.storage.upgrade import open_database

    columns = (name_column, last_name_column, id_column)
    ticks = _ticks(keep or [], skip or [])
    choices = Choices(encoding, heading_row, *columns, ticks, group_column, take or ())
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
        read = read_roster(stream.read(LARGEST_FILE + 1), choices)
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
    cautions = [f"Row {match.entry.row}: {match.caution}" for match in found if match.caution]
    print(*read.notes, *cautions, f"{tally}. {outcome}", sep="\n", file=sys.stderr)


def _ticks(keep: list[str], skip: list[str]) -> dict[int, bool]:
    kept, skipped = _rows(keep), _rows(skip)
    if both := kept & skipped:
        raise UnreadableError(f"Row {min(both)} is given to both --keep and --skip.")
    return dict.fromkeys(kept, True) | dict.fromkeys(skipped, False)


def _rows(flags: list[str]) -> set[int]:
    try:
        return {int(row) for flag in flags for row in flag.split(",")}
    except ValueError as error:
        raise UnreadableError("Give rows by their numbers, such as 2,7.") from error
