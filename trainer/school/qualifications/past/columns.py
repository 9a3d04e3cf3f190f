"""Which columns of a spreadsheet of past results hold what, by their headings."""

import re
from collections.abc import Sequence
from enum import StrEnum

from trainer.errors import UnreadableError
from trainer.school.accounts.roster.headings import NAMING, ColumnKind, bare, heading_of
from trainer.school.accounts.roster.rows import HEADING_IS_WITHIN, Row, SheetKind
from trainer.school.accounts.roster.sheet import RosterSheet

MOST_RESULTS = 10_000


class Column(StrEnum):
    ID = "ID"
    DATE = "date"
    QUALIFICATION = "qualification"
    RESULT = "result"
    SCORE = "score"
    HOURS = "hours"
    EXAMINER = "examiner"
    TITLE = "examiner's title"
    LICENSE = "license number"
    NOTE = "note"
    COURSE_ID = "course ID"
    WAY = "how it was earned"
    ZONE = "time zone"


_DONE = "complet(?:ed|ion)|pass(?:ed)?|test(?:ed)?|exam|audition|taken|qualified|training|signed"
_EXAMINER = "(?:examiner|instructor|assessor|evaluator|trainer)s?"
_SOMEONES_TITLE = "(?:job)?title|position"
# Without spaces, accents or signs. Of two columns for one part, the earlier pattern is taken.
_PATTERNS = (
    (Column.DATE, f"date(?:of)?(?:last)?(?:{_DONE})|(?:last)?(?:{_DONE})(?:date|on)"),
    (Column.DATE, "date|fecha"),
    (Column.DATE, "completion|completed"),
    (Column.QUALIFICATION, "qualification(?:name)?|(?:course|training)(?:title|name)"),
    (Column.QUALIFICATION, "course|certification|test|exam|training"),
    (Column.QUALIFICATION, "game|topic"),
    (Column.RESULT, "results?|outcome|pass(?:or)?fail|passed|pf"),
    (Column.RESULT, "(?:completion|transcript)status"),
    (Column.RESULT, "status"),
    (Column.SCORE, "(?:test|exam|final)?score|mark|percent(?:age)?"),
    (Column.SCORE, "grade"),
    (Column.HOURS, "(?:attested|credit|total|training)?(?:hours|hrs)"),
    (Column.EXAMINER, f"{_EXAMINER}(?:name)?|(?:tested|examined|signed(?:off)?)by"),
    (Column.TITLE, f"{_EXAMINER}(?:{_SOMEONES_TITLE})"),
    (Column.TITLE, _SOMEONES_TITLE),
    (Column.LICENSE, "(?:gaming|dealers?)?(?:licen[cs]e|lic|permit)(?:number|no|num|id)?"),
    (Column.NOTE, "notes?"),
    (Column.NOTE, "comments?|remarks?"),
    (Column.COURSE_ID, "courseid"),
    (Column.WAY, "earnedby"),
    (Column.ZONE, "timezone"),
)
_SIGNS_OF_OURS = {Column.COURSE_ID, Column.WAY}
_ONLY_OURS = {*_SIGNS_OF_OURS, Column.ZONE}  # another system's would mean something else


def _part_of(heading: str) -> tuple[Column, int] | None:
    """Recognize a heading, and rank it among others for the same part."""
    word = bare(heading)
    for rank, (part, pattern) in enumerate(_PATTERNS):
        if re.fullmatch(pattern, word):
            return part, rank
    known = heading_of(heading)
    return (Column.ID, known.rank) if known and known.kind is ColumnKind.ID else None


def _heading_row(rows: Sequence[Row]) -> Row | None:
    def parts_in(row: Row) -> int:
        return len({found[0] for found in map(_part_of, row.filled) if found})

    fullest = max(rows[:HEADING_IS_WITHIN], key=parts_in, default=None)
    return fullest if fullest and parts_in(fullest) else None


RESULTS = SheetKind("spreadsheet", "results", MOST_RESULTS, _heading_row, longest_cell=2001)


def unclear_titles(sheet: RosterSheet) -> list[int]:
    """List the columns that could be the examiner's title, or the dealer's, or the course's."""
    parts = [found and found[0] for found in map(_part_of, sheet.headings)]
    titles = [at for at, part in enumerate(parts) if part is Column.TITLE]
    is_unclear = Column.EXAMINER in parts and all(_is_bare(sheet.headings[at]) for at in titles)
    return titles if is_unclear else []


def likely_title(sheet: RosterSheet) -> int | None:
    """Find the unclear title that comes straight after the examiner's column."""
    for at in unclear_titles(sheet):
        if at and (before := _part_of(sheet.headings[at - 1])) and before[0] is Column.EXAMINER:
            return at
    return None


def _is_bare(heading: str) -> bool:
    return bool(re.fullmatch(_SOMEONES_TITLE, bare(heading)))


def _is_our_export(sheet: RosterSheet) -> bool:
    return {found[0] for found in map(_part_of, sheet.headings) if found} >= _SIGNS_OF_OURS


def columns_of(sheet: RosterSheet, title_at: int | None = None) -> dict[Column, int]:
    """Find each part's column. Refuse a sheet with no ID or date, or with two columns for one.

    Of the `unclear_titles`, only the one at `title_at` is read.
    """
    ranked: dict[Column, dict[int, list[int]]] = {}
    for at, heading in enumerate(sheet.headings):
        if not (found := _part_of(heading)) or (_is_bare(heading) and at != title_at):
            continue
        if found[0] in _ONLY_OURS and not _is_our_export(sheet):
            continue
        ranked.setdefault(found[0], {}).setdefault(found[1], []).append(at)
    if missing := [part for part in (Column.ID, Column.DATE) if part not in ranked]:
        headings = " or ".join(f"“{part[0].upper()}{part[1:]}”" for part in missing)
        raise UnreadableError(
            f"No column is headed {headings}. Each result needs its date and the dealer's ID: "
            "a name is not enough."
        )
    best = {part: ranked[part][min(ranked[part])] for part in Column if part in ranked}
    for part, places in best.items():
        if len(places) > 1:
            both = " or ".join(map(sheet.label, places))
            raise UnreadableError(f"It is not clear which column is the {part}: {both}. Keep one.")
    return {part: at for part, (at,) in best.items()}


def name_columns(sheet: RosterSheet) -> list[int]:
    """Find the columns of the dealer's name, which is only checked against the ID's holder."""
    known = map(heading_of, sheet.headings)
    return [at for at, each in enumerate(known) if each and each.kind in NAMING]


def in_words(sheet: RosterSheet, columns: dict[Column, int]) -> str:
    """Say which columns are read, which are not, and what is assumed."""
    read = ", ".join(f"{part} from {sheet.called(at)}" for part, at in columns.items())
    used = {*columns.values(), *name_columns(sheet)}
    others = [at for at, cell in enumerate(sheet.headings) if cell and at not in used]
    unread = f" Not read: {', '.join(map(sheet.called, others))}." if others else ""
    hours = ", or hours toward a qualification that they earn" if Column.HOURS in columns else ""
    passes = (
        "" if Column.RESULT in columns else f" With no Result column, each row is a pass{hours}."
    )
    return f"Read: {read}.{unread}{passes}"
