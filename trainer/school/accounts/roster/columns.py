"""Which columns of a sheet hold the names and the IDs."""

import re
from dataclasses import dataclass, replace

from trainer.errors import UnreadableError
from trainer.school.access.names import LONGEST_NAME, as_username, folded
from trainer.school.accounts.roster.headings import ColumnKind, heading_of, is_bare_id, kinds_in
from trainer.school.accounts.roster.sheet import RosterSheet, letter_of
from trainer.school.accounts.roster.strays import is_a_job, is_an_aside

_ID = re.compile(r"\S*\d\S*")
_GROUP = re.compile(r"(work\.?)?(shift|group|crew|team)(\.?name)?")
_GROUPS_NAME = re.compile(rf"[-–—?]*|(?=.*[^\W_]).{{1,{LONGEST_NAME}}}")
DATE = re.compile(
    r"(\d{1,4}[-/. ](\d\d?|[^\W\d]{3,9})[-/. ]\d{1,4}|[^\W\d]{3,9}\.? \d\d?,? \d{4}"
    r"|\d\d?/\d\d?|\d\d?:\d\d)([ T:,].*)?"
)
_NEITHER = re.compile(
    rf"\S+@\S+|{DATE.pattern}"
    r"|(\+?1[ .-])?\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|\+\d[\d ()-]+|\d{3}-\d\d-\d{4}"  # phone, SSN
    r"|[\d.,]+ ?%|\$[\d.,]+"
)


@dataclass(frozen=True)
class Columns:
    """The columns to read, by place in a row from 0. With a `last`, `name` is the first name."""

    name: int | None = None
    last: int | None = None
    id: int | None = None
    group: int | None = None

    def checked(self) -> "Columns":
        chosen = [at for at in (self.name, self.last, self.id, self.group) if at is not None]
        if len(set(chosen)) < len(chosen):
            raise UnreadableError("One column is chosen for two things. Choose another, or none.")
        return self


@dataclass(frozen=True)
class Proposal:
    """The columns that a sheet itself suggests, and any doubts. A column in doubt is left out."""

    columns: Columns
    name_doubt: str = ""
    id_doubt: str = ""


def proposed(sheet: RosterSheet) -> Proposal:
    return _by_headings(sheet) if sheet.heading else _by_content(sheet)


def group_column(sheet: RosterSheet, columns: Columns) -> int | None:
    """Find the first unused column headed as a shift or a group, if it holds only names."""
    for at in sheet.filled_columns:
        is_free = at not in (columns.name, columns.last, columns.id)
        if is_free and _GROUP.fullmatch(as_username(sheet.heading_at(at))):
            cells = (row.at(at) for row in sheet.body)
            return at if all(map(_GROUPS_NAME.fullmatch, cells)) else None
    return None


def column_called(sheet: RosterSheet, called: str) -> int:
    """Find the column that someone means by a heading, a letter or a number."""
    places = range(sheet.width)
    headed = [at for at in places if folded(sheet.heading_at(at)) == folded(called) != ""]
    found = headed or [at for at in places if called.upper() in (letter_of(at), str(at + 1))]
    if len(found) != 1:
        count = "No column is" if not found else f"{len(found)} columns are"
        known = "; ".join(map(sheet.label, found or sheet.filled_columns[:20]))
        raise UnreadableError(f"{count} called “{called[:40]}”. Give a letter: {known}.")
    return found[0]


def middle_name_at(sheet: RosterSheet, columns: Columns) -> int | None:
    return next(iter(_headed(sheet, ColumnKind.MIDDLE)), None) if columns.last is not None else None


def in_words(sheet: RosterSheet, columns: Columns) -> str:
    parts = (columns.name, middle_name_at(sheet, columns), columns.last)
    names = " and ".join(sheet.called(at) for at in parts if at is not None)
    ids = "no IDs" if columns.id is None else f"IDs from {sheet.called(columns.id)}"
    groups = "" if columns.group is None else f"; groups from {sheet.called(columns.group)}"
    return f"Names from {names}; {ids}{groups}."


def _by_headings(sheet: RosterSheet) -> Proposal:
    whole, first, last, ids = (
        _headed(sheet, kind)
        for kind in (ColumnKind.NAME, ColumnKind.FIRST, ColumnKind.LAST, ColumnKind.ID)
    )
    if whole and first and not last and not _holds(sheet, whole[0], first[0]):
        last = whole  # beside "Prénom", "Nom" is the last name
    names = first if first and last else whole
    columns = Columns(*(found[0] if len(found) == 1 else None for found in (names, last, ids)))
    doubt = _tie(sheet, names, "the name") or _tie(sheet, last, "the last name")
    if not names:
        doubt = "The headings do not say which columns hold the whole name."
    columns = replace(columns, name=None) if doubt else columns
    return Proposal(columns, doubt, _tie(sheet, ids, "the ID"))


def _headed(sheet: RosterSheet, kind: ColumnKind) -> list[int]:
    """List the columns with the best heading of a kind, leaving out the empty and the copied."""
    is_a_form = ColumnKind.FORM_TIME in kinds_in(sheet.headings)
    ranks = {
        at: heading.rank
        for at in sheet.filled_columns
        if (heading := heading_of(sheet.heading_at(at))) and heading.kind is kind
        if not (is_a_form and is_bare_id(sheet.heading_at(at)))  # it counts the responses
    }
    best = [at for at, rank in ranks.items() if rank == min(ranks.values())]
    return sorted({sheet.column(at): at for at in reversed(best)}.values())


def _holds(sheet: RosterSheet, whole: int, part: int) -> bool:
    return all(folded(row.at(part)) in folded(row.at(whole)) for row in sheet.body)


def _tie(sheet: RosterSheet, places: list[int], what: str) -> str:
    both = " or ".join(map(sheet.label, places[:4]))
    return f"It is not clear which column is {what}: {both}." if len(places) > 1 else ""


def _by_content(sheet: RosterSheet) -> Proposal:
    """Propose columns where there are no headings: one of words that are not jobs, one of IDs."""
    rows = [row for row in sheet.body if not is_an_aside(row.filled)] or sheet.body
    counting = [str(number) for number in range(1, len(rows) + 1)]
    words: list[int] = []
    ids: list[int] = []
    for at in sheet.filled_columns:
        cells = [row.at(at) for row in rows if row.at(at)]
        counts = [cell.rstrip(".)") for cell in cells] == counting
        are_jobs = sum(map(is_a_job, cells)) * 2 > len(cells)
        if not (counts or are_jobs or all(map(_NEITHER.fullmatch, cells))):
            (ids if all(map(_ID.fullmatch, cells)) else words).append(at)
    doubt = _tie(sheet, words, "the name") if words else "No column seems to hold names."
    columns = Columns(None if doubt else words[0], id=ids[0] if len(ids) == 1 else None)
    return Proposal(columns, doubt, _tie(sheet, ids, "the ID"))
