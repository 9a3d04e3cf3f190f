"""The XML inside an Excel file, for plain tables of text, figures and times.

Spreadsheet libraries take several times as long to write a row as the school takes to read it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from html import escape
from itertools import count, product
from string import ascii_uppercase

Cell = str | int | Decimal | datetime | None  # a time is written as its own zone's clock reads

_LONGEST_TEXT = 32_767  # Excel calls a file with a longer cell damaged
_DAY_ZERO, _DAY = datetime(1899, 12, 30, tzinfo=UTC), timedelta(days=1)
# What XML cannot hold, or would change, and whatever reads like Excel's way of writing those.
_CODED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_MAY_BE_CODED = re.compile(r"[\x00-\x1f\ufffe\uffff_]")

_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_FONT = '<sz val="11"/><name val="Calibri"/><family val="2"/>'
_HEADING, _TIME = ' s="1"', ' s="2"'  # places in cellXfs
_STYLES = f"""{_XML}<styleSheet xmlns="{_MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
<fonts count="2"><font>{_FONT}</font><font><b/>{_FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>
<border><left/><right/><top/><bottom style="thin"><color auto="1"/></bottom><diagonal/></border>
</borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="1" xfId="0" applyFont="1" applyBorder="1"
 applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""
_FROZEN = (
    '<sheetViews><sheetView workbookViewId="0">'
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
    "</sheetView></sheetViews>"
)


def tab_path(number: int) -> str:
    return f"xl/worksheets/sheet{number}.xml"


def tab(
    columns: Sequence[tuple[str, int]], batches: Iterable[Iterable[Sequence[Cell]]]
) -> Iterator[str]:
    """Write a tab, a piece for each batch of rows. Its headings and first column stay in view."""
    letters = [each for each, _ in zip(_column_letters(), columns, strict=False)]
    widths = "".join(
        f'<col min="{at}" max="{at}" width="{width + 0.7109375}" customWidth="1"/>'  # and padding
        for at, (_, width) in enumerate(columns, 1)
    )
    headings = "".join(
        f'<c r="{letter}1"{_HEADING}{_text(heading) if heading else "/>"}'
        for letter, (heading, _) in zip(letters, columns, strict=True)
    )
    yield f'{_XML}<worksheet xmlns="{_MAIN}">{_FROZEN}<cols>{widths}</cols><sheetData>'
    yield f'<row r="1">{headings}</row>'
    lines = map(str, count(2))
    for rows in batches:
        text, written = lru_cache(maxsize=None)(_text), []
        for row, line in zip(rows, lines, strict=False):
            cells = [
                f'<c r="{letter}{line}"{text(cell) if isinstance(cell, str) else _value(cell)}'
                for letter, cell in zip(letters, row, strict=True)
                if cell is not None and cell != ""
            ]
            written.append(f'<row r="{line}">{"".join(cells)}</row>')
        yield "".join(written)
    yield "</sheetData></worksheet>"


def other_parts(titles: Sequence[str]) -> dict[str, str]:
    """Write the parts that make a workbook of tabs with these titles, by their paths."""
    paths = [tab_path(number) for number in range(1, len(titles) + 1)]
    kinds = {"xl/workbook.xml": "sheet.main", "xl/styles.xml": "styles"}
    types = "".join(
        f'<Override PartName="/{path}" ContentType="{_TYPE}.{kind}+xml"/>'
        for path, kind in (kinds | dict.fromkeys(paths, "worksheet")).items()
    )
    tabs = "".join(
        f'<sheet name="{escape(title)}" sheetId="{number}" r:id="rId{number}"/>'
        for number, title in enumerate(titles, 1)
    )
    links = [("worksheet", path.removeprefix("xl/")) for path in paths]
    return {
        "[Content_Types].xml": f'{_XML}<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels"'
        ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
        "_rels/.rels": _links([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'{_XML}<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{tabs}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _links([*links, ("styles", "styles.xml")]),
        "xl/styles.xml": _STYLES,
    }


def _links(targets: Iterable[tuple[str, str]]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, 1)
    )
    namespace = f"{_SCHEMAS}/package/2006/relationships"
    return f'{_XML}<Relationships xmlns="{namespace}">{links}</Relationships>'


def _column_letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _text(text: str) -> str:
    """Finish a cell that holds text, which Excel never takes for a formula or a link."""
    if len(text) > _LONGEST_TEXT:
        text = text[: _LONGEST_TEXT - 1] + "…"
    if _MAY_BE_CODED.search(text):
        text = _CODED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    spaces = "" if text == text.strip() else ' xml:space="preserve"'
    return f' t="inlineStr"><is><t{spaces}>{escape(text, quote=False)}</t></is></c>'


def _value(cell: int | Decimal | datetime) -> str:
    """Finish a cell that holds a figure or a time."""
    if isinstance(cell, datetime):
        return f"{_TIME}><v>{(cell.replace(tzinfo=UTC) - _DAY_ZERO) / _DAY}</v></c>"
    return f"><v>{cell!s}</v></c>"
