"""Rows as a CSV or an Excel file, a piece at a time, with text that stays text."""

import re
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import chain, islice
from zipfile import ZIP_DEFLATED, ZipFile

from trainer.reports import excel
from trainer.reports.excel import Cell as Cell

Rows = Sequence[Sequence[Cell]]

_ROWS_AT_ONCE = 500
_BYTES_AT_ONCE = 256 * 1024
_ROWS_ON_A_TAB = 1_048_575  # all that Excel has, under the headings
# Where commas are decimal points, Excel starts a new cell at a semicolon.
_FORMULA = re.compile(r"[;\r\n](?=[\s\"]*[=+\-@＝＋－＠])")
_NEEDS_QUOTES = re.compile(r'[,"\r\n]')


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
    yield from map(_csv_lines, _batches(sheet.rows))


def as_xlsx(sheet: Sheet) -> Iterator[bytes]:
    """Build an Excel file on disk, yielding empty pieces meanwhile so a reader can give up."""
    with tempfile.TemporaryFile() as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as book:
            titles: list[str] = []
            for rows in _tabs(sheet.rows):
                titles.append(f"{sheet.title} {len(titles) + 1}" if titles else sheet.title)
                with book.open(excel.tab_path(len(titles)), "w") as tab:
                    for piece in excel.tab(sheet.columns, _batches(rows)):
                        tab.write(piece.encode())
                        yield b""
            for path, part in excel.other_parts(titles).items():
                book.writestr(path, part)
        file.seek(0)
        while piece_of_file := file.read(_BYTES_AT_ONCE):
            yield piece_of_file


WRITERS: dict[str, Callable[[Sheet], Iterator[bytes]]] = {"xlsx": as_xlsx, "csv": as_csv}


def _batches(rows: Iterable[Sequence[Cell]]) -> Iterator[Rows]:
    remaining = iter(rows)
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        yield batch


def _tabs(rows: Iterable[Sequence[Cell]]) -> Iterator[Iterable[Sequence[Cell]]]:
    """Split rows among tabs, of which there is at least one. Read each before the next."""
    remaining = iter(rows)
    yield islice(remaining, _ROWS_ON_A_TAB)
    for first in remaining:
        yield chain([first], islice(remaining, _ROWS_ON_A_TAB - 1))


def _csv_lines(rows: Rows) -> bytes:
    """Write rows. The csv module would scan every name and title again in each of them."""
    text = lru_cache(maxsize=None)(_csv_text)
    lines = [
        ",".join([text(cell) if isinstance(cell, str) else _csv_value(cell) for cell in row])
        for row in rows
    ]
    return "\r\n".join([*lines, ""]).encode()


def _csv_text(text: str) -> str:
    if _FORMULA.search(f";{text}"):
        text = _FORMULA.sub(r"\g<0>'", f";{text}")[1:]
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _csv_value(cell: Cell) -> str:
    if cell is None:
        return ""
    return cell.isoformat(" ", "seconds")[:19] if isinstance(cell, datetime) else str(cell)
