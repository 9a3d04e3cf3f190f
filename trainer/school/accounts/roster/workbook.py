"""The rows of a class list, from an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from trainer.errors import PlainError, RefusedError, UnreadableError
from trainer.school.accounts.roster.rows import MOST_COLUMNS, Row, filled_rows, heading_row

LARGEST_UNPACKED = 10_000_000  # bytes
MOST_SHEETS = 20
_LAST_ROW = 1_048_576  # Excel's own


def workbook_rows(content: bytes) -> list[Row]:
    try:
        sheets = _sheets(content)
    except PlainError:
        raise
    except Exception as error:  # a damaged workbook fails in many ways, all through its parsers
        raise UnreadableError("This is not an Excel workbook (.xlsx), or is damaged.") from error
    lists = {title: rows for title, rows in sheets.items() if heading_row(rows)} or sheets
    if len(lists) > 1:
        titles = " and ".join(f"“{title}”" for title in lists)
        raise UnreadableError(f"The sheets {titles} could each be the class. Keep only one.")
    return next(iter(lists.values()), [])


def _sheets(content: bytes) -> dict[str, list[Row]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile never reads past the size that a part declares.
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise RefusedError(f"A workbook can unpack to at most {LARGEST_UNPACKED // 10**6} MB.")
    with warnings.catch_warnings(action="ignore"):  # about styles and features that are not read
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(shown) > MOST_SHEETS:
            raise RefusedError(f"A workbook can have at most {MOST_SHEETS} sheets.")
        return {sheet.title: rows for sheet in shown if (rows := filled_rows(_numbered(sheet)))}


def _numbered(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs state them wrongly, which would cut the list short
    before = None
    for number, cells in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1):
        if number > _LAST_ROW:
            raise UnreadableError("This workbook has more rows than Excel allows.")
        if cells is not before:  # openpyxl fills a gap with one empty row, over and over
            yield number, ["" if cell.value is None else _as_shown(cell) for cell in cells]
        before = cells


def _as_shown(cell: Any) -> str:
    """An ID of 0042 is often the number 42, in a format that shows the zeros."""
    value = cell.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return str(value)
