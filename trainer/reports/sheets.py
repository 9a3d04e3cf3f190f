"""Rows as a CSV or an Excel file, a piece at a time, with text that stays text."""

import csv
import io
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cache
from itertools import count, islice
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

Cell = str | int | Decimal | datetime | None  # a time is written as its own zone's clock reads

_ROWS_AT_ONCE = 500
_BYTES_AT_ONCE = 256 * 1024
_LONGEST_CELL = 32_767  # all that Excel takes
_ROWS_ON_A_TAB = 1_048_575  # all that Excel has, under the headings
# Where commas are decimal points, Excel starts a new cell at a semicolon.
_FORMULA = re.compile(r"[;\r\n](?=[\s\"]*[=+\-@＝＋－＠])")


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[tuple[str, int]]  # heading and width
    rows: Iterable[Sequence[Cell]]


def as_csv(sheet: Sheet) -> Iterator[bytes]:
    r"""Write a sheet as CSV, with the byte-order mark that Excel needs to take it for UTF-8.

    >>> b"".join(as_csv(Sheet("", [("Name", 9), ("Owed", 9)], [("=1+1", -4)])))
    b"\xef\xbb\xbfName,Owed\r\n'=1+1,-4\r\n"
    """
    yield "\ufeff".encode() + _csv_lines([[heading for heading, _ in sheet.columns]])
    for rows in _batches(sheet.rows):
        yield _csv_lines(rows)


def as_xlsx(sheet: Sheet) -> Iterator[bytes]:
    """Build an Excel file on disk, yielding empty pieces meanwhile so a reader can give up."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.xlsx")
        options = {"constant_memory": True, "tmpdir": folder, "remove_timezone": True}
        with Workbook(path, options | {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
            tabs = (_add_tab(book, sheet, number) for number in count(1))
            tab, line = next(tabs), 0
            for rows in _batches(sheet.rows):
                for row in rows:
                    if line == _ROWS_ON_A_TAB:
                        tab, line = next(tabs), 0
                    line += 1
                    tab.write_row(line, 0, row)
                yield b""
        with path.open("rb") as file:
            while piece := file.read(_BYTES_AT_ONCE):
                yield piece


WRITERS: dict[str, Callable[[Sheet], Iterator[bytes]]] = {"xlsx": as_xlsx, "csv": as_csv}


def _batches(rows: Iterable[Sequence[Cell]]) -> Iterator[list[Sequence[Cell]]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        yield batch


def _csv_lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text, guard = io.StringIO(), cache(_guard_formulas)  # names and titles come in row after row
    csv.writer(text).writerows(
        [guard(cell) if isinstance(cell, str) else _csv_value(cell) for cell in row] for row in rows
    )
    return text.getvalue().encode()


def _guard_formulas(text: str) -> str:
    """Put an apostrophe wherever a cell could begin with what looks like a formula."""
    return _FORMULA.sub(r"\g<0>'", f";{text}")[1:] if _FORMULA.search(f";{text}") else text


def _csv_value(cell: Cell) -> Cell:
    return cell.isoformat(" ")[:19] if isinstance(cell, datetime) else cell  # to the second


def _add_tab(book: Workbook, sheet: Sheet, number: int) -> Worksheet:
    tab = book.add_worksheet(sheet.title if number == 1 else f"{sheet.title} {number}")
    tab.add_write_handler(str, _write_text)
    for place, (_, width) in enumerate(sheet.columns):
        tab.set_column(place, place, width)
    bold = book.add_format({"bold": True, "bottom": 1, "text_wrap": True, "valign": "top"})
    tab.write_row(0, 0, [heading for heading, _ in sheet.columns], bold)
    tab.freeze_panes(1, 1)
    return tab


def _write_text(tab: Worksheet, line: int, place: int, text: str, *style: object) -> object:
    """Write a cell as plain text.

    Left to itself, XlsxWriter takes text for a formula, a link or, between <r> tags, for XML.
    """
    if len(text) > _LONGEST_CELL:  # or XlsxWriter would leave out the rest of the row
        text = text[: _LONGEST_CELL - 1] + "…"
    if text.startswith("<r>"):
        return tab.write_rich_string(line, place, text[0], text[1], text[2:], *filter(None, style))
    return tab.write_string(line, place, text, *style) if text else 0
