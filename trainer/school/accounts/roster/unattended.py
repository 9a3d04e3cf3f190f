"""Reading a roster with nobody to ask: a doubt is refused, with the flag that settles it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from trainer.errors import UnreadableError
from trainer.school.accounts.roster.columns import (
    Columns,
    column_called,
    group_column,
    in_words,
    proposed,
)
from trainer.school.accounts.roster.entries import RosterEntry, RosterError
from trainer.school.accounts.roster.reading import (
    RosterLine,
    RowStatus,
    entries_of,
    faults_of,
    read_lines,
    settled,
)
from trainer.school.accounts.roster.rows import ROSTER
from trainer.school.accounts.roster.sheet import RosterSheet, read_sheet
from trainer.school.accounts.roster.splits import (
    BLANK,
    SECTIONS,
    Certainty,
    RowSplit,
    by_column,
    by_section,
    spelled,
    splits_of,
)

NO_COLUMN, ALL = "none", "all"


@dataclass(frozen=True)
class Choices:
    """What the command's flags say. A column goes by its heading, its letter or its number."""

    encoding: str | None = None
    heading_row: int | None = None
    name: str | None = None
    last: str | None = None
    id: str | None = None
    ticks: dict[int, bool] = field(default_factory=dict)  # by row: take it, or leave it
    group: str | None = None
    take: Sequence[str] = ()  # each is COLUMN=VALUE, or ALL


@dataclass(frozen=True)
class Roster:
    entries: list[RosterEntry]
    notes: list[str]  # how it was read, and each row that is left out or looks odd


def read_roster(content: bytes, choices: Choices | None = None) -> Roster:
    choices = choices or Choices()
    sheet = read_sheet(content, choices.encoding)
    if choices.heading_row is not None:
        sheet = sheet.headed_by(choices.heading_row)
    if not sheet.body:
        raise ROSTER.empty()
    columns = _columns(sheet, choices)
    lines, splits = _narrowed(sheet, columns, choices)
    questions = [_question(split) for split in splits if split.certainty is not Certainty.POSSIBLE]
    lines = settled(lines, choices.ticks)
    if unknown := choices.ticks.keys() - {line.row for line in lines}:
        raise UnreadableError(f"Row {min(unknown)} is empty, or holds the headings.")
    other = [f"{sheet.encoding_note} If not, give --encoding."] if sheet.encoding_note else []
    doubts = [_doubt(line) for line in lines if line.verdict is RowStatus.IN_DOUBT]
    if faults := questions + faults_of(lines) + doubts:
        raise RosterError(other + faults)
    if not (entries := entries_of(lines)):
        raise ROSTER.empty()
    notes = [f"{_differing(split)} All are taken." for split in splits]
    notes += [_note(line) for line in lines if line.why]
    return Roster(entries, [*other, in_words(sheet, columns), *notes])


def _columns(sheet: RosterSheet, choices: Choices) -> Columns:
    proposal = proposed(sheet)
    if proposal.name_doubt and not choices.name:
        advice = "Give --name-column, and --last-name-column if that is apart."
        advice += "" if sheet.heading else " If a row holds headings, give --heading-row too."
        raise UnreadableError(f"{proposal.name_doubt} {advice}")
    if proposal.id_doubt and not choices.id:
        raise UnreadableError(f"{proposal.id_doubt} Give --id-column, which may be {NO_COLUMN}.")
    flags = {"name": choices.name, "last": choices.last, "id": choices.id, "group": choices.group}
    given = {
        part: None if called == NO_COLUMN and part != "name" else column_called(sheet, called)
        for part, called in flags.items()
        if called
    }
    columns = replace(proposal.columns, **given).checked()
    return columns if choices.group else replace(columns, group=group_column(sheet, columns))


def _narrowed(
    sheet: RosterSheet, columns: Columns, choices: Choices
) -> tuple[list[RosterLine], list[RowSplit]]:
    """Return the lines as --take leaves them, and the splits that still divide them."""
    lines = as_read = read_lines(sheet, columns)
    splits: dict[str, RowSplit] = {}
    taken: dict[str, set[str]] = defaultdict(set)
    for flag in (flag for flag in choices.take if flag != ALL):
        called, equals, value = flag.partition("=")
        if not equals:
            raise UnreadableError(
                f'Give --take a column and a value, as "Status=Active", or {ALL}.'
            )
        if called == SECTIONS:
            split = by_section(sheet, as_read)
        else:
            split = by_column(sheet, column_called(sheet, called), as_read)
        values = {each for each in split.counts if spelled(each) == spelled(value or BLANK)}
        if not values:
            raise UnreadableError(f"No row has “{value[:40]}”. {_question(split)}")
        splits[split.key] = split
        taken[split.key] |= values
    for key, split in splits.items():
        lines = split.narrowed(lines, taken[key])
    unsettled = {line.row for line in lines if line.verdict is not RowStatus.LEFT_OUT}
    unsettled -= choices.ticks.keys()
    return lines, [
        split
        for split in splits_of(sheet, columns, as_read)
        if split.key not in taken and ALL not in choices.take
        if len({value for row, value in split.values.items() if row in unsettled}) > 1
    ]


def _differing(split: RowSplit) -> str:
    values = ", ".join(f"{value[:40]} ({count})" for value, count in split.counts.most_common(10))
    return f"The rows differ by {split.called}: {values}."


def _question(split: RowSplit) -> str:
    advice = f'Give --take "{split.key}=VALUE" for each value to take, or --take {ALL}.'
    return f"{_differing(split)} {advice}"


def _doubt(line: RosterLine) -> str:
    return f"Row {line.row}, “{line.text}”: {line.why} Give --keep {line.row} or --skip {line.row}."


def _note(line: RosterLine) -> str:
    outcome = "is left out" if line.verdict is RowStatus.LEFT_OUT else "is taken"
    return f"Row {line.row}, “{line.text}”, {outcome}: {line.why}"
