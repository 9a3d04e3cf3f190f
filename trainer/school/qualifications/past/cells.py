"""A date, a result or a figure, as people write one in a spreadsheet's cell."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from enum import StrEnum
from time import strptime

from trainer.dates import with_year
from trainer.errors import UnreadableError
from trainer.school.access.names import as_username


class DateOrder(StrEnum):
    MONTH_FIRST = "Month first"
    DAY_FIRST = "Day first"


_TIME = re.compile(r"(,? |T| at )\d\d?:\d\d.*")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.IGNORECASE)
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b", re.IGNORECASE)
# With hyphens and no century, as in 12-03-04, the year could as well come first.
_IN_FIGURES = re.compile(r"(\d\d?)[/. ] ?(\d\d?)[/. ] ?(\d\d|\d{4})|(\d\d?)-(\d\d?)-(\d{4})")
_YEARS = ("%Y", "%y")
_CLEAR_FORMS = (
    "%Y %m %d",
    *(f"{month} %d {year}" for month in ("%b", "%B") for year in _YEARS),
    *(f"%d {month} {year}" for month in ("%b", "%B") for year in _YEARS),
)
_FORMS = {DateOrder.MONTH_FIRST: "%m %d", DateOrder.DAY_FIRST: "%d %m"}
_PASSED = re.compile(r"p|pass(ed)?|y(es)?|true|1|complete(d)?|ok|qualified|satisfactory")
_FAILED = re.compile(r"f|fail(ed)?|no?|false|0|(not|did\.not|no)\.pass(ed)?|unsatisfactory")


def day_in(cell: str, order: DateOrder | None = None) -> date:
    """Read a date. One that could be read two ways needs the `order`.

    >>> {day_in(cell) for cell in ("2026-03-14 0:00", "3/14/26", "14-Mar-26", "March 14th, 2026")}
    {datetime.date(2026, 3, 14)}
    """
    if not cell:
        raise UnreadableError("the date is missing.")
    readings = _readings(cell)
    if len(set(readings.values())) > 1 and not order:
        both = " or ".join(map(with_year, readings.values()))
        raise UnreadableError(f"“{cell[:40]}” could be {both}. Say which comes first.")
    if readings and order and order not in readings:
        raise UnreadableError(f"“{cell[:40]}” is not a date with the {order.lower()}.")
    if readings:
        return readings[order] if order else next(iter(readings.values()))
    if day := _parsed(cell, _CLEAR_FORMS):
        return day
    advice = "Format the column as dates" if cell.isdigit() else "Write it as 2026-03-14"
    raise UnreadableError(f"“{cell[:40]}” is not a date. {advice}.")


def orders_shown(cells: Iterable[str]) -> set[DateOrder]:
    """Collect the orders that some date proves, as 3/14/2026 proves the month to be first."""
    return {order for each in map(_readings, set(cells)) if len(each) == 1 for order in each}


def reads_two_ways(cell: str) -> bool:
    return len(set(_readings(cell).values())) > 1


def passed_in(cell: str) -> bool:
    word = "" if cell.startswith("-") else as_username(cell)
    if not (_PASSED.fullmatch(word) or _FAILED.fullmatch(word)):
        raise UnreadableError(f"“{cell[:40]}” is not a result. Write Pass or Fail.")
    return bool(_PASSED.fullmatch(word))


def score_in(cell: str) -> int | None:
    """Read a score out of 100. A fraction is dropped, so that no score is raised to a pass mark.

    >>> [score_in(cell) for cell in ("92", "92 %", "89,5", "")]
    [92, 92, 89, None]
    """
    score = _figure(cell, r"%|/ ?100", "a score from 0 to 100", most=100)
    if score and score <= 1 and "%" not in cell:
        raise UnreadableError(f"the score “{cell}” could be {score * 100:.0f}%. Add a % sign.")
    return None if score is None else int(score)


def hours_in(cell: str) -> Decimal | None:
    """Read hours, which may be written as on a clock.

    >>> [str(hours_in(cell)) for cell in ("7.5", "7,5 hrs", "7:30")]
    ['7.5', '7.5', '7.5']
    """
    if clock := re.fullmatch(r"(\d{1,3}):([0-5]\d)(:00)?", cell):
        return int(clock[1]) + Decimal(100 * int(clock[2]) // 60) / 100
    return _figure(cell, r"h|hrs?\.?|hours?", "a number of hours, such as 7.5", most=9999)


def _figure(cell: str, unit: str, wanted: str, most: int) -> Decimal | None:
    if not cell:
        return None
    # Three places are refused, as 1,200 and 1.200 could each be a thousand and more.
    found = re.fullmatch(rf"\+?(\d{{0,9}}[.,](?!\d{{3}}\b)\d+|\d{{1,9}}) ?(?:{unit})?", cell, re.I)
    if not found or (figure := Decimal(found[1].replace(",", "."))) > most:
        raise UnreadableError(f"“{cell[:40]}” is not {wanted}.")
    return figure


def _readings(cell: str) -> dict[DateOrder, date]:
    """Read a date in figures, with its year last, in each order that makes a date of it."""
    if not _IN_FIGURES.fullmatch(_date_alone(cell)):
        return {}
    days = {order: _parsed(cell, [f"{f} {y}" for y in _YEARS]) for order, f in _FORMS.items()}
    return {order: day for order, day in days.items() if day}


def _parsed(cell: str, forms: Iterable[str]) -> date | None:
    words = " ".join(re.split(r"[-/., ]+", _date_alone(cell)))
    for form in forms:
        with suppress(ValueError):
            return date(*strptime(words, form)[:3])
    return None


def _date_alone(cell: str) -> str:
    return _ORDINAL.sub("", _WEEKDAY.sub("", _TIME.sub("", cell[:80].removeprefix("'"))))
