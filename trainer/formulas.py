"""Keeping a spreadsheet from running a CSV's text as a formula, and reading that text back."""

import re

_AHEAD = r"(?=[\s\"]*[=+\-@＝＋－＠])"
_BREAKS = r";\r\n"  # where commas are decimal points, Excel starts a new cell at a semicolon
_FORMULA = re.compile(f"[{_BREAKS}]{_AHEAD}")
_GUARD = re.compile(f"(?<![^{_BREAKS}])'{_AHEAD}")


def needs_guard(text: str) -> bool:
    return bool(_FORMULA.search(f";{text}"))


def guarded(text: str) -> str:
    """Put an apostrophe wherever a cell could begin with what looks like a formula."""
    return _FORMULA.sub(r"\g<0>'", f";{text}")[1:]


def unguarded(cell: str) -> str:
    """Take off the apostrophes that `guarded` puts in.

    >>> unguarded("'=1+1;' -2"), unguarded("'tis the '-2'")
    ('=1+1; -2', "'tis the '-2'")
    """
    return _GUARD.sub("", cell)
