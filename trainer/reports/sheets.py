"""Rows as a CSV or an Excel file, a piece at a time, with text that stays text."""

import csv
import io
import math
import pickle
import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from types import NoneType

from rustpy_xlsxwriter import Format, write_worksheets

from trainer.formulas import guarded, needs_guard

Cell = str | int | Decimal | datetime | None  # a time is written as its own zone's clock reads
Pieces = Generator[bytes, None, None]

_ROWS_AT_ONCE = 2000
_BYTES_AT_ONCE = 256 * 1024
_LONGEST_CELL = 32_767  # all that Excel takes
_ROWS_ON_A_TAB = 1_048_575  # all that Excel has, under the headings


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[tuple[str, int]]  # heading and width
    rows: Iterable[Sequence[Cell]]


def as_csv(sheet: Sheet) -> Pieces:
    r"""Write a sheet as CSV, with the byte-order mark that Excel needs to take it for UTF-8.

    >>> b"".join(as_csv(Sheet("", [("Name", 9), ("Owed", 9)], [("=1+1", -4)])))
    b"\xef\xbb\xbfName,Owed\r\n'=1+1,-4\r\n"
    """
    yield "\ufeff".encode() + _csv_lines([[heading for heading, _ in sheet.columns]])
    for rows in _batches(sheet.rows):
        yield _csv_lines(rows)


def as_xlsx(sheet: Sheet) -> Pieces:
    """Build an Excel file on disk, yielding empty pieces meanwhile so a reader can give up."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as waiting:
        sizes = []  # the writer must be given all its tabs at once, so the rows are counted first
        for batch in _batches(sheet.rows):
            pickle.dump(batch, waiting)
            sizes.append(len(batch))
            yield b""
        waiting.seek(0)
        rows = chain.from_iterable(pickle.load(waiting) for _ in sizes)
        path = Path(folder, "sheet.xlsx")
        _write_book(path, sheet, rows if sizes else [[None] * len(sheet.columns)], sum(sizes))
        with path.open("rb") as file:
            while piece := file.read(_BYTES_AT_ONCE):
                yield piece


WRITERS: dict[str, Callable[[Sheet], Pieces]] = {"xlsx": as_xlsx, "csv": as_csv}


def _batches(rows: Iterable[Sequence[Cell]]) -> Iterator[list[Sequence[Cell]]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, _ROWS_AT_ONCE)):
        yield batch


def _csv_lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text, columns = io.StringIO(), map(_csv_column, zip(*rows, strict=True))
    csv.writer(text).writerows(zip(*columns, strict=True))
    return text.getvalue().encode()


def _csv_column(cells: Sequence[Cell]) -> Iterable[Cell]:
    """Ready a column for CSV. Most need no change, which is quicker to see of a whole column."""
    kinds = set(map(type, cells))
    if kinds <= {int, Decimal, NoneType}:
        return cells
    if datetime in kinds or needs_guard(";".join(map(str, set(cells)))):
        return map(_for_csv, cells)
    return cells


def _for_csv(cell: Cell) -> Cell:
    if isinstance(cell, datetime):
        return f"{cell.date().isoformat()} {cell.time().isoformat('seconds')}"
    return guarded(cell) if isinstance(cell, str) else cell


class _Heading(str):
    """A dict's key that equals only itself, since two columns may have the same heading."""

    __slots__ = ()
    __hash__ = object.__hash__
    __eq__ = object.__eq__


def _write_book(path: Path, sheet: Sheet, rows: Iterable[Sequence[Cell]], count: int) -> None:
    """Write the rows on as many tabs as they need. The headings come from each tab's first row."""
    headings = [_Heading(heading) for heading, _ in sheet.columns]
    records = (dict(zip(headings, map(_for_excel, row), strict=True)) for row in rows)
    more = range(2, math.ceil(count / _ROWS_ON_A_TAB) + 1)
    titles = [sheet.title, *(f"{sheet.title} {number}" for number in more)]
    bold = Format().set_bold().set_border_bottom("thin").set_text_wrap().set_align("top")
    write_worksheets(
        [(title, islice(records, _ROWS_ON_A_TAB)) for title in titles],
        path,
        freeze_panes={"general": {"row": 1, "col": 1}},
        float_format="General",
        datetime_format="yyyy-mm-dd hh:mm",
        column_widths={"general": [width for _, width in sheet.columns]},
        header_format={"general": bold},
    )


def _for_excel(cell: Cell) -> Cell | float:
    if isinstance(cell, str):
        return cell if len(cell) <= _LONGEST_CELL else cell[: _LONGEST_CELL - 1] + "…"
    # Only a float is given a format of its own. An int under a time would be shown as a date.
    return float(cell) if isinstance(cell, int) else cell
