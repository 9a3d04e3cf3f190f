"""The rows of a class list, from an Excel workbook.

`load_workbook` is taken a step at a time. Whole, it builds every cell of a merged range, whatever
its size; read-only, it does not say which rows are hidden or which formulas have no saved value.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any
from xml.etree.ElementTree import fromstring, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS

from trainer.errors import PlainError, RefusedError, UnreadableError
from trainer.school.accounts.roster.rows import MOST_COLUMNS, Row, SheetKind, filled_rows

MOST_SHEETS = 20
LARGEST_UNPACKED = 5_000_000  # bytes
_MOST_ELEMENTS, _MOST_BESIDES_CELLS, _MOST_ATTRIBUTES = 110_000, 40_000, 150_000
_CELL = re.compile(rb"<(?:\w{1,9}:)?(?:row|c|v|f|t)[ />]")
# An entity, UTF-16 or a long namespace would hide a part's cost from the count.
_UNCOUNTABLE = re.compile(rb"""<!DOCTYPE|\0|xmlns([^=]{50}|[^=]*=\s*("[^"]{120}|'[^']{120}))""")
_STRICT = {"spreadsheetml/main": SHEET_MAIN_NS, "officeDocument/relationships": REL_NS}
_TRUE = ("1", "true")
_FORMAT_PIECE = re.compile(
    r'"([^"]*)"|\\(.)|(General|[0#?@])|\[[^]]*]|[_*].|\.[0#?]+|E[+-]0+|,|;.*|(.)'
)


class _Archive(zipfile.ZipFile):
    """A zip file with limits. It counts a part at each opening, as one can be opened many times."""

    unpacked = elements = cells = attributes = 0

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        part = self.getinfo(name)
        self.unpacked += part.file_size
        if self.unpacked > LARGEST_UNPACKED:
            raise RefusedError(f"A workbook can unpack to at most {LARGEST_UNPACKED // 10**6} MB.")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with super().open(part) as stream:
            xml = stream.read(part.file_size)  # without a size, it unpacks past the one declared
        self.elements += xml.count(b"<") - xml.count(b"</")
        self.attributes += xml.count(b"=")
        is_over = self.elements > _MOST_ELEMENTS or self.attributes > _MOST_ATTRIBUTES
        self.cells += 0 if is_over else len(_CELL.findall(xml))
        if is_over or self.elements - self.cells > _MOST_BESIDES_CELLS:
            advice = "Copy the columns that matter to a new one, or save it as CSV."
            raise RefusedError(f"This workbook has too many cells or styles. {advice}")
        if _UNCOUNTABLE.search(xml):
            raise zipfile.BadZipFile
        for strict, usual in _STRICT.items():
            xml = xml.replace(f"http://purl.oclc.org/ooxml/{strict}".encode(), usual.encode(), 9)
        return io.BytesIO(xml)


def workbook_sheets(content: bytes, kind: SheetKind) -> dict[str, list[Row]]:
    """Read the sheets that are visible and not empty, by title."""
    try:
        reader = ExcelReader(io.BytesIO(content), keep_links=False)
        reader.archive = _Archive(io.BytesIO(content))
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        shown = [each for each in reader.parser.find_sheets() if each[0].state == "visible"]
        if len(shown) > MOST_SHEETS:
            raise RefusedError(f"A workbook can have at most {MOST_SHEETS} sheets.")
        styles = _styles(reader.archive)
        sheets = {
            tab.name: filled_rows(_rows(reader, link.target, kind, *styles), kind)
            for tab, link in shown
        }
    except PlainError:
        raise
    except Exception as error:  # a damaged workbook fails in many ways, all through its parsers
        raise UnreadableError("This is not an Excel workbook (.xlsx), or is damaged.") from error
    return {title: _of_one_width(rows) for title, rows in sheets.items() if rows}


def _of_one_width(rows: list[Row]) -> list[Row]:
    width = max(len(row.cells) for row in rows)
    return [row._replace(cells=row.cells + ("",) * (width - len(row.cells))) for row in rows]


def _styles(archive: zipfile.ZipFile) -> tuple[dict[int, str], set[int]]:
    """Read each style's number format, and which strike out. openpyxl refuses any odd font."""
    styles = fromstring(archive.read(ARC_STYLE) if ARC_STYLE in archive.namelist() else b"<none/>")
    codes = BUILTIN_FORMATS | {
        int(each.attrib["numFmtId"]): each.get("formatCode", "")[:60]
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    strikes = enumerate(font.find("{*}strike") for font in styles.iterfind("{*}fonts/{*}font"))
    fonts = {str(at) for at, on in strikes if on is not None and on.get("val", "1") in _TRUE}
    used = list(enumerate(styles.iterfind("{*}cellXfs/{*}xf")))
    formats = {at: codes.get(int(style.get("numFmtId", 0)), "") for at, style in used}
    return formats, {at for at, style in used if style.get("fontId") in fonts}


def _rows(
    reader: ExcelReader, path: str, kind: SheetKind, formats: dict[int, str], struck: set[int]
) -> Iterator[Row]:
    date_codes = set(filter(is_date_format, set(formats.values())))
    dates = {at for at, code in formats.items() if code in date_codes}
    source = reader.archive.open(path)
    parser = WorkSheetParser(source, reader.shared_strings, True, reader.wb.epoch, dates)
    for _, row in iterparse(source):
        if row.tag == ROW_TAG:
            number, cells = parser.parse_row(row)  # type: ignore[arg-type]
            shown, formulas = {}, []
            for cell, element in zip(cells, row, strict=True):
                if cell["value"] is not None:
                    code = formats.get(cell["style_id"], "")
                    shown[cell["column"]] = _shown(cell["value"], code, kind.longest_cell)
                elif element.find(FORMULA_TAG) is not None and cell["data_type"] != "str":
                    shown[cell["column"]] = f"={element.findtext(FORMULA_TAG) or 'formula'}"
                    formulas.append(cell["column"] - 1)
            places = range(1, min(max(shown, default=0), MOST_COLUMNS) + 1)
            is_hidden = row.get("hidden") in _TRUE
            is_struck = any(cell["value"] and cell["style_id"] in struck for cell in cells)
            texts = tuple(shown.get(at, "") for at in places)
            yield Row(number, texts, is_hidden, is_struck, tuple(formulas))
            row.clear()


def _shown(value: object, code: str, longest: int) -> str:
    """Write a value as its number format shows it, but without separators or rounding.

    >>> [_shown(42, code, 9) for code in ('"EMP-"0000', "00-000", "#,##0.00", '"E"General')]
    ['EMP-0042', '00-042', '42', 'E42']
    """
    if isinstance(value, int | float) and code.endswith("%"):
        return f"{value * 100:.10g}%"
    if isinstance(value, float) and value.is_integer() and value < 10**15:
        value = int(value)
    text = str(unescape(str(value)[:longest]))
    if code in ("", "General") or not ("@" in code if isinstance(value, str) else text.isdigit()):
        return text
    pieces = _FORMAT_PIECE.findall(code.rpartition(";")[2] if isinstance(value, str) else code)
    places, shown = sum(bool(place) for _, _, place, _ in pieces), ""
    for quoted, escaped, place, plain in reversed(pieces):
        if place:
            places -= 1
            digits, text = (text[-1:], text[:-1]) if places else (text, "")
            shown = (digits or ("0" if place == "0" else "")) + shown
        shown = quoted + escaped + plain + shown
    return text or shown
