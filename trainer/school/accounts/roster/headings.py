"""What people call the columns of a class list, and which row of it holds the headings."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from trainer.school.access.names import as_username


class ColumnKind(Enum):
    NAME = auto()
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    ID = auto()
    STANDING = auto()  # a role or a status, which may say that this is no trainee
    FORM_TIME = auto()
    NOTE = auto()
    OTHER = auto()


NAMING = {ColumnKind.NAME, ColumnKind.FIRST, ColumnKind.LAST}


class Heading(NamedTuple):
    kind: ColumnKind
    rank: int  # of two columns of one kind, the lower is taken
    could_be_data: bool  # "Dealer" heads a column in one file, and is a job in the next


_WHO = (
    "student|trainee|employee|emp|ee|staff|learner|participant|dealer|attendee|candidate|member"
    "|teammember|worker|associate|applicant|registrant|enrollee|person|pupil"
)
_ASKING = "(?:whatis|whats|(?:please)?(?:enter|type))?"
_WHOSE = f"(?:(?:{_WHO})s?|{_ASKING}your)?(?:legal)?"
_NUMBER = "(?:id|idnumber|idno|identifier|number|no|num|nbr|nr|code)"
_ORDER = "(?:last(?:name)?first|first(?:name)?(?:and)?last)(?:name)?(?:mi?|middle)?"
_BARE_ID = "id"
_GROUP = f"(?:{_WHO})s?|people|alumnos?|estudiantes?"
_DATA_TOO = re.compile(f"{_GROUP}|first|last|given|family|mi|sid|no|user|test")

# Without spaces, accents or signs.
_PATTERNS = (
    (
        ColumnKind.NAME,
        f"{_WHOSE}fullnames?|(?:{_WHO})s?names?|nameof(?:the)?(?:{_WHO})|nombrecompleto",
    ),
    (ColumnKind.NAME, f"{_WHOSE}(?:name)?{_ORDER}|nombreyapellidos?|{_ASKING}yourname"),
    (
        ColumnKind.NAME,
        f"{_WHOSE}names?\\d?|nombres?|nome?|naam|nomcomplet|姓名|氏名|이름|성명|имя|фио",
    ),
    (ColumnKind.NAME, "(?:payroll|display|sortable)name"),
    (ColumnKind.NAME, _GROUP),
    (ColumnKind.FIRST, f"{_WHOSE}(?:name)?(?:(?:first|given)(?:names?)?|(?:fore|christian)names?)"),
    (ColumnKind.FIRST, "fname|prenom|vorname|voornaam"),
    (ColumnKind.MIDDLE, f"{_WHOSE}middle(?:names?|initial)?|mi"),
    (ColumnKind.LAST, f"{_WHOSE}(?:name)?(?:(?:last|family)(?:names?)?|surnames?)|lname|фамилия"),
    (ColumnKind.LAST, "apellidos?|nachname|familienname|nomdefamille|sobrenome|cognome|achternaam"),
    (ColumnKind.ID, f"(?:{_ASKING}your)?(?:{_WHO})s?{_NUMBER}|sid|emplid"),
    (ColumnKind.ID, "sis(?:user)?id|orgdefinedid|identifier|id(?:number|no|num)"),
    (ColumnKind.ID, "matricul[ae]|matrikelnummer|personalnummer|学号|工号"),
    (ColumnKind.ID, _BARE_ID),
    (
        ColumnKind.ID,
        f"(?:badge|payroll|personnel|file|roll|user|school|external|tm){_NUMBER}|badge",
    ),
    (ColumnKind.STANDING, r"(?:course|user)?roles?|\w*status(?:note)?"),
    (ColumnKind.FORM_TIME, "timestamp|(?:start|completion)time|submi(?:ssiondate|ttedat)"),
    (ColumnKind.NOTE, "notes?"),
    (
        ColumnKind.OTHER,
        "e?mail(?:address)?|phone(?:number)?|(?:user|login)(?:name)?|section|class|group",
    ),
    (
        ColumnKind.OTHER,
        "(?:job|business|position)?title|job|position|dep(?:artmen)?t|location|shift",
    ),
    (ColumnKind.OTHER, f"(?:gaming)?licen[cs]e{_NUMBER}"),
    (ColumnKind.OTHER, r"(?:hire|start)?date|grade|score|(?:quiz|test|exam)\d*|no|number"),
)


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading | None:
    """Recognize a cell as a column's heading, if it is one.

    >>> [heading_of(cell).kind.name for cell in ("Prénom", "Name (Last, First)", "Student #")]
    ['FIRST', 'NAME', 'ID']
    """
    word = bare(cell)
    for rank, (kind, pattern) in enumerate(_PATTERNS):
        if re.fullmatch(pattern, word):
            return Heading(kind, rank, bool(_DATA_TOO.fullmatch(word)))
    is_some_id = re.search(r"\w[ _](ID|[Ii]d)$|[a-z]I[Dd]$", cell)
    return Heading(ColumnKind.OTHER, 0, False) if is_some_id else None


def is_bare_id(cell: str) -> bool:
    return bare(cell) == _BARE_ID


def kinds_in(cells: Sequence[str]) -> set[ColumnKind]:
    return {heading.kind for heading in map(heading_of, cells) if heading}


def are_headings(cells: Sequence[str]) -> bool:
    """Tell whether a row heads a list of people. A word that could be data needs another by it.

    >>> are_headings(["Student", "Section"]), are_headings(["Nora Vale", "Student"])
    (True, False)
    """
    found = [heading for heading in map(heading_of, cells) if heading]
    naming = [each for each in found if each.kind in NAMING]
    if not naming or any(re.fullmatch(r"\S+@\S+\.\w+", cell) for cell in cells):
        return False
    is_pair = {ColumnKind.FIRST, ColumnKind.LAST} <= {each.kind for each in naming}
    return is_pair or not all(each.could_be_data for each in found)


def bare(heading: str) -> str:
    """Strip a heading of remarks, such as "(required)", unless one says which part of the name."""
    unremarked = re.sub(r"\((?!(?:first|last)(?: name)?\))[^)]*\)?", "", heading[:80].lower())
    return as_username(re.sub(r"(?<=\w)\s*#", "no", unremarked)).replace(".", "")
