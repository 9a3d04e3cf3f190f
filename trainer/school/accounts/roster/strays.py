"""The words by which a row of a class list is known not to be a trainee's."""

import re
from collections.abc import Sequence

from trainer.school.access.names import as_username

_JOB = re.compile(
    r"((craps|dice|table games?|blackjack|poker|roulette|casino|floor|pit|shift|dual rate|new"
    r"|lead|senior|games?|box|break in) ){0,3}"
    r"(dealer( i+| trainee)?|croupier|trainee|student|learner|employee|apprentice|staff|supervisor"
    r"|manager|boss|(box|stick|floor) ?(man|person)|cashier|instructor|teacher|trainer)"
)
_TOTAL = r"(grand |sub-?)?totals?\b"
_REMARK = re.compile(
    rf"{_TOTAL}|(sum|count|notes?|source|date|instructor|teacher) ?:|page \d"
    r"|end of |confidential\b|(report )?(printed|exported|generated|downloaded|prepared)\b"
    r"|(report )?(run|created) (on|by|at|date)\b"
    r"|(number of|\d+) (people|students|trainees|employees|rows|records)\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"(max(imum)? |possible )?points( possible)?|(due )?date|(class )?(average|median)|class mean"
    r"|(test|demo|sample|preview) (student|user|learner)|.*previewuser.*|anonymous|vacant|tb[ad]"
)
_TITLE_WORD = re.compile(
    r"roster|class|school|academy|course|craps|dice|casino|training|report|attendance|section"
    r"|waiting|attending|assistants"
    r"|cohort|group|games|swing|graveyard|shift|department|semester|export|names|(trainee|student|dealer|employee)s"
)


def is_a_job(text: str) -> bool:
    return bool(_JOB.fullmatch(_words(text)))


def is_a_remark(filled: Sequence[str]) -> bool:
    """Tell whether a row is a total, a comment or a footer. "Total beginner" may be a level."""
    start, *rest = filled
    is_comment = start.startswith(("# ", "//")) or start.endswith(":")
    return is_comment or (bool(_REMARK.match(start)) and not any(map(str.isalpha, "".join(rest))))


def is_a_total(text: str) -> bool:
    return bool(re.match(_TOTAL, text, re.IGNORECASE))


def is_not_a_name(name: str) -> bool:
    """Tell whether this is other text that a gradebook or a report puts in its column of names."""
    return bool(_NOT_A_NAME.fullmatch(_words(name)) or _REMARK.match(name)) or is_a_job(name)


def is_an_aside(filled: Sequence[str]) -> bool:
    return is_a_remark(filled) or (len(filled) == 1 and is_a_title(filled[0]))


def is_a_title(text: str) -> bool:
    """Tell whether text is surely a list's title.

    >>> [is_a_title(text) for text in ("Student list", "Dice 101 - Spring 2027", "Anna List")]
    [True, True, False]
    """
    rest = [word for word in _words(text).split() if not _TITLE_WORD.fullmatch(word)]
    if may_be_a_title(text):
        return has_figures(text) or all(len(word) == 1 or word == "list" for word in rest)
    return rest[-1:] == ["list"] and is_a_job(" ".join(rest[:-1]))


def may_be_a_title(text: str) -> bool:
    """Tell whether text has a title's word in it, as "Riverside Casino" and "Maria Class" do."""
    return any(map(_TITLE_WORD.fullmatch, _words(text).split()))


def has_figures(text: str) -> bool:
    return any(map(str.isdigit, text))


def _words(text: str) -> str:
    return as_username(text[:100]).replace(".", " ")
