"""One person on a class list, as their row has them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.errors import UnreadableError
from trainer.school.access.names import (
    as_username,
    checked_name,
    checked_student_id,
    folded,
    student_key,
    tidy,
)
from trainer.school.accounts.roster.headings import Column

_FAULTS_SHOWN = 10
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|phd|esq)\.?", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d{1,4}[.)]\s*|[-*•–]\s+)(?=\D)")
_NOTHING = re.compile(r"[-–—?]*|#?n/a|null|none|nan|tbd", re.IGNORECASE)


class RosterError(UnreadableError):
    """Every fault at once, each with its row."""

    def __init__(self, faults: Sequence[str]) -> None:
        more = len(faults) - _FAULTS_SHOWN
        self.faults = [*faults[:_FAULTS_SHOWN], *[f"And {more} more."] * (more > 0)]
        super().__init__(" ".join(self.faults))


@dataclass(frozen=True)
class Entry:
    row: int
    name: str
    student_id: str | None = None

    @cached_property
    def name_key(self) -> str:
        return as_username(self.name)

    @cached_property
    def id_key(self) -> str | None:
        return student_key(self.student_id)


def entry_from(row: int, cells: Mapping[Column, str]) -> Entry:
    name = _whole_name(cells)
    if not any(letter.isalpha() for letter in name):
        raise UnreadableError(f"“{name[:40]}” is not a name." if name else "the name is missing.")
    if re.search(r"^#[A-Z/0]+[!?]?$|\w@\w+\.\w", name):
        raise UnreadableError(f"“{name[:40]}” is not a name.")
    if re.search("\ufffd|\\w\\?\\w|\\?\\?", name):
        raise UnreadableError(f"letters are lost from “{name[:40]}”. Save it as CSV UTF-8.")
    return Entry(row, checked_name(name), _student_id(cells.get(Column.ID, "")))


def in_spoken_order(name: str) -> str:
    """
    >>> [in_spoken_order(n) for n in ("Ruiz, Ana", "Ben Cho, Jr.", "Cho, Ben, Jr.")]
    ['Ana Ruiz', 'Ben Cho, Jr.', 'Ben Cho, Jr.']
    """
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        raise UnreadableError(f"“{name[:40]}” looks like several people. Give each a row.")
    return ", ".join([" ".join(reversed(names)), *suffixes])


def _whole_name(cells: Mapping[Column, str]) -> str:
    name, first, middle, last = (
        cells.get(kind, "") for kind in (Column.NAME, Column.FIRST, Column.MIDDLE, Column.LAST)
    )
    if not (first and last):
        # Beside "Surname", "Name" is the first name, unless it holds the surname too.
        name = in_spoken_order(_LIST_MARK.sub("", name))
        if name and f" {folded(first or last or name)} " in f" {folded(name)} ":
            return name
        first, last = first or name, last or name * bool(first)
    return tidy(f"{first} {middle} {last}")


def _student_id(text: str) -> str | None:
    """
    >>> [_student_id(text) for text in ('="0042"', "'0042", "42.0", "N/A")]
    ['0042', '0042', '42', None]
    """
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.IGNORECASE):
        raise UnreadableError(f"a spreadsheet has rounded the ID to {text}. Format IDs as text.")
    for disguise in (r'="(.*)"', r"'(.*)", r"(\d+)[.,]00?"):
        if found := re.fullmatch(disguise, text):
            text = found[1]
    return None if _NOTHING.fullmatch(text) else checked_student_id(text)
