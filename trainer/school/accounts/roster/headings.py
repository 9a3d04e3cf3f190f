"""What people call the columns of a class list."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from trainer.school.access.names import as_username


class Column(Enum):
    NAME = auto()
    FIRST = auto()
    MIDDLE = auto()
    LAST = auto()
    ID = auto()


_WHO = "student|trainee|employee|emp|staff|learner|participant|dealer|attendee|candidate|member"
_WHOSE = f"(?:(?:{_WHO}|your|legal)s?)?"
_NUMBER = "(?:id|idnumber|idno|number|no|num|nr|code)"

# Without spaces, accents or signs. Where two columns are of one kind, the earlier pattern wins.
_HEADINGS = (
    (Column.NAME, f"{_WHOSE}fullnames?|(?:{_WHO})s?names?|nameof(?:{_WHO})|nombrecompleto"),
    (Column.NAME, "(?:your|legal|display)?names?|nombres?|nome?|naam|nomcomplet|姓名|氏名|имя|фио"),
    (Column.NAME, "name(?:last|first)(?:last|first)|last(?:name)?first(?:name)?"),
    (Column.NAME, "first(?:name)?(?:and)?last(?:name)?|nombreyapellidos?|alumnos?|estudiantes?"),
    (Column.NAME, f"(?:{_WHO}|person|pupil)s?|people"),
    (Column.FIRST, f"{_WHOSE}(?:first|given|fore|christian)(?:names?)?|fname|namefirst"),
    (Column.FIRST, "prenom|vorname|voornaam"),
    (Column.MIDDLE, "middle(?:names?|initial)?|mi"),
    (Column.LAST, f"{_WHOSE}(?:last|family|sur)(?:names?)?|lname|namelast"),
    (Column.LAST, "apellidos?|nachname|familienname|nomdefamille|sobrenome|cognome|achternaam"),
    (Column.LAST, "фамилия"),
    (Column.ID, f"(?:{_WHO})s?{_NUMBER}|sid"),
    (Column.ID, "id(?:number|no|num)?|matricul[ae]|matrikelnummer|personalnummer|学号|工号"),
    (Column.ID, f"(?:badge|payroll|personnel|roll|user|sisuser|school|person){_NUMBER}|badge"),
)


def columns_in(cells: Sequence[str]) -> dict[Column, list[int]]:
    """Where each kind of column is, if this is the row of headings. Two places are a tie.

    >>> {kind.name: at for kind, at in columns_in(["No.", "Prénom", "NOM", "Student #"]).items()}
    {'NAME': [2], 'FIRST': [1], 'ID': [3]}
    """
    words = [_bare(cell) for cell in cells]
    found: dict[Column, list[int]] = {}
    for kind, pattern in _HEADINGS:
        if places := [at for at, word in enumerate(words) if re.fullmatch(pattern, word)]:
            found.setdefault(kind, places)
    return found if found.keys() & {Column.NAME, Column.FIRST, Column.LAST} else {}


def _bare(heading: str) -> str:
    unremarked = re.sub(r"\((?!first|last)[^)]*\)", "", heading[:60].lower())
    return as_username(re.sub(r"(?<=\w)\s*#", "no", unremarked)).replace(".", "")
