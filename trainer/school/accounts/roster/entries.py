"""One person on a class list, as their row has them."""

import re
from collections.abc import Iterable, Sequence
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
from trainer.school.accounts.roster.rows import Row

_FAULTS_SHOWN = 10
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|phd|esq)\.?", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d{1,4}[.)]\s*|[-*•–]\s+)(?=\D)")
NOTHING = re.compile(r"[-–—?]*|n/a|null|none|nan|tbd", re.IGNORECASE)
_NO_NAME = re.compile(r"[-–—_.*]*|[nN]/[aA]|NULL|FNU|LNU|NMN|NMI")  # where a form insists on one
_SPREADSHEET_ERROR = re.compile(r"#\S+[!?]|#[^\W\d]/?[^\W\d]|#{3,}|Err:\d+")
_PRONOUNS = re.compile(r" ?\((she|he|they)/[a-z/]+\)", re.IGNORECASE)
_LETTERS_AFTER = re.compile(
    r"[A-Z][A-Z.-]{2,7}(?<!\.[A-Z]\.)|M\.?D\.?|RN|[BM]\.?[AS]c?\.?|M\.?Ed|Ph\.D\.|Ed\.?D"
)


class RosterError(UnreadableError):
    """A roster's faults, all at once, each with its row."""

    def __init__(self, faults: Sequence[str]) -> None:
        more = len(faults) - _FAULTS_SHOWN
        self.faults = [*faults[:_FAULTS_SHOWN], *[f"And {more} more."] * (more > 0)]
        super().__init__(" ".join(self.faults))


@dataclass(frozen=True)
class RosterEntry:
    row: int
    name: str
    student_id: str | None = None
    group: str | None = None

    @cached_property
    def name_key(self) -> str:
        return as_username(self.name)

    @cached_property
    def id_key(self) -> str | None:
        """The ID for comparing, less the sign that the first release kept in one such as #00410."""
        return student_key(self.student_id and self.student_id.removeprefix("#"))


def check_cells(row: Row, columns: Iterable[int | None]) -> None:
    """Refuse a cell that holds a spreadsheet's error, or a formula with no saved value."""
    for at in columns:
        if _SPREADSHEET_ERROR.fullmatch(cell := row.at(at)):
            raise UnreadableError(f"“{cell[:40]}” is a spreadsheet's error. Mend that cell.")
        if at in row.formulas and re.fullmatch(r'=(?!"[^"]*"$).*\w.*', cell):
            advice = "Open the file in a spreadsheet, and save it again."
            raise UnreadableError(f"the formula “{cell[:40]}” has no saved value. {advice}")


def entry_from(row: int, name: str, student_id: str, group: str = "") -> RosterEntry:
    if not any(letter.isalpha() for letter in name) or re.search(r"\w@\w+\.\w", name):
        raise UnreadableError(f"“{name[:40]}” is not a name." if name else "the name is missing.")
    if re.search("\ufffd|\\w\\?\\w|\\?\\?", name):
        advice = "Choose another encoding, or save it as CSV UTF-8."
        raise UnreadableError(f"letters are lost from “{name[:40]}”. {advice}")
    return RosterEntry(row, checked_name(name), id_in(student_id), _group(group))


def whole_name(name: str, middle: str, last: str, *, is_first_name: bool) -> str:
    """Join a row's name cells into a full name.

    Beside "Surname", a column called "Name" is the first name, unless it holds both.
    """
    parts = (_PRONOUNS.sub("", part) for part in (name, middle, last))
    name, middle, last = ("" if _NO_NAME.fullmatch(part) else part for part in parts)
    if not (is_first_name and last):
        name = in_spoken_order(_LIST_MARK.sub("", name))
        if not last or f" {folded(last)} " in f" {folded(name)} ".replace(",", " "):
            return tidy(f"{name} {middle}") if is_first_name else name
    return tidy(f"{name} {middle} {last}")


def in_spoken_order(name: str) -> str:
    """Put a name that is written last name first into spoken order, without any degree.

    >>> [in_spoken_order(n) for n in ("Ruiz, Ana", "Cho, Ben, Jr.", "Lena Cho, MBA", "CHO, ANA")]
    ['Ana Ruiz', 'Ben Cho, Jr.', 'Lena Cho', 'ANA CHO']
    """
    parts = [part.strip() for part in name.split(",") if not _NO_NAME.fullmatch(part.strip())]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    while _ends_in_letters(names):
        names.pop()
    if len(names) > 2:
        raise UnreadableError(f"“{name[:40]}” looks like several people. Give each a row.")
    return ", ".join([" ".join(reversed(names)), *suffixes])


def _ends_in_letters(parts: Sequence[str]) -> bool:
    """Tell whether a degree follows a whole name. In a name all in capitals, it cannot be told."""
    before = " ".join(parts[:-1])
    return " " in before and not before.isupper() and bool(_LETTERS_AFTER.fullmatch(parts[-1]))


def _group(text: str) -> str | None:
    return None if NOTHING.fullmatch(text) else checked_name(text, "group's name")


def id_in(text: str) -> str | None:
    """Read an ID from a cell, without what a spreadsheet adds to it.

    >>> [id_in(text) for text in ('="0042"', "'0042", "#0042", "42.0", "N/A")]
    ['0042', '0042', '0042', '42', None]
    """
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.IGNORECASE):
        raise UnreadableError(f"a spreadsheet has rounded the ID to {text}. Format IDs as text.")
    for disguise in (r'="(.*)"', r"'(.*)", r"#(\w+)", r"(\d+)[.,]00?"):
        if found := re.fullmatch(disguise, text):
            text = found[1]
    return None if NOTHING.fullmatch(text) else checked_student_id(text)
