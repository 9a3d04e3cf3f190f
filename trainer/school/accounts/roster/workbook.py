"""The rows of a class list, from an Excel workbook.

Only cells and their number formats are looked at. openpyxl's reader works through every style, rule
and range as well, and a small file can make any of those cost it a minute and a gigabyte.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape

from trainer.errors import PlainError, RefusedError, UnreadableError
from trainer.school.accounts.roster.rows import (
    LONGEST_CELL,
    MOST_COLUMNS,
    Row,
    filled_rows,
    heading_row,
)
from trainer.school.accounts.roster.workbook_parts import Link, Parts

MOST_SHEETS = 20
_LONGEST_FORMAT = 60  # enough to tell a date by


def workbook_rows(content: bytes) -> list[Row]:
    try:
        sheets = _sheets(Parts(content))
    except PlainError:
        raise
    except Exception as error:  # a damaged workbook fails in many ways, all through its parsers
        raise UnreadableError("This is not an Excel workbook (.xlsx), or is damaged.") from error
    lists = {title: rows for title, rows in sheets.items() if heading_row(rows)} or sheets
    if len(lists) > 1:
        titles = " and ".join(f"“{title[:40]}”" for title in lists)
        raise UnreadableError(f"The sheets {titles} could each be the class. Keep only one.")
    return next(iter(lists.values()), [])


def _sheets(parts: Parts) -> dict[str, list[Row]]:
    """Those that are on show, and not empty."""
    [book] = (link.path for link in parts.links_from("").values() if link.kind == "officeDocument")
    links = parts.links_from(book)
    shown = {
        sheet.attrib["name"]: links[link_id]
        for sheet in parts.read(book).iterfind("sheets/sheet")
        for attribute, link_id in sheet.items()
        if attribute.endswith(":id") and sheet.get("state", "visible") == "visible"
    }
    if len(shown) > MOST_SHEETS:
        raise RefusedError(f"A workbook can have at most {MOST_SHEETS} sheets.")
    cells = _Cells(parts, {link.kind: link for link in links.values()})
    sheets = {
        title: filled_rows(cells.rows(parts.read(link.path)))
        for title, link in shown.items()
        if link.kind == "worksheet"
    }
    return {title: rows for title, rows in sheets.items() if rows}


class _Cells:
    """Cells as they are shown, by the texts and the formats that a workbook's sheets share."""

    def __init__(self, parts: Parts, links: dict[str, Link]) -> None:
        texts, styles = (
            parts.read(links[kind].path) if kind in links else Element(kind)
            for kind in ("sharedStrings", "styles")
        )
        self.texts = [_text(each) for each in texts.iterfind("si")]
        codes = BUILTIN_FORMATS | {
            int(each.attrib["numFmtId"]): each.get("formatCode", "")[:_LONGEST_FORMAT]
            for each in styles.iterfind("numFmts/numFmt")
        }
        self.formats = {
            str(at): codes.get(int(style.get("numFmtId", 0)), "")
            for at, style in enumerate(styles.iterfind("cellXfs/xf"))
        }
        self.is_date_format = cache(is_date_format)

    def rows(self, sheet: Element) -> Iterator[tuple[int, list[str]]]:
        """A row or a cell that does not say where it is follows the one before."""
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number, column, shown = int(row.get("r", number + 1)), 0, {}
            for cell in row.findall("c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if column <= MOST_COLUMNS and (text := self._shown(cell)):
                    shown[column] = text
            yield number, [shown.get(at + 1, "") for at in range(MOST_COLUMNS)] if shown else []

    def _shown(self, cell: Element) -> str:
        value = cell.findtext("v", "")
        match cell.get("t", "n"):
            case "inlineStr":
                return "".join(map(_text, cell.findall("is")))
            case "str":
                return str(unescape(value[:LONGEST_CELL]))
            case "s" if value:
                return self.texts[int(value)]
            case "b" if value:
                return str(value == "1")
            case "n" if value:
                return self._number(value, self.formats.get(cell.get("s", "0"), ""))
        return value

    def _number(self, value: str, code: str) -> str:
        """An ID of 0042 is often the number 42, in a format that shows the zeros."""
        number = int(value) if value.isdigit() else float(value)
        if self.is_date_format(code):
            with suppress(OverflowError, ValueError):  # no date is so late
                return str(from_excel(number))
        if number % 1:
            return str(number)
        return str(int(number)).zfill(len(code) if re.fullmatch("0+", code) else 0)


def _text(element: Element) -> str:
    """Whole, or in runs of different styles, and without its guide to pronunciation."""
    runs = (run.findtext("t", "") for run in (element, *element.findall("r")))
    return str(unescape("".join(runs)[:LONGEST_CELL]))
