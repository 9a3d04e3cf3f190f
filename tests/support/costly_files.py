"""Small uploads that ask for a great deal of work, and ordinary ones to compare them with."""

import io
import zipfile
from functools import cache

import xlsxwriter

from trainer.craps.house.file import read_house, write_house
from trainer.craps.house.finding import shipped_house
from trainer.school.accounts.roster.unattended import read_roster

SHEET, STYLES, BOOK = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"
TEXTS = "xl/sharedStrings.xml"


@cache
def gradebook(people=30, columns=5):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "ID", *(f"Quiz {n}" for n in range(columns - 2))])
        for row in range(1, people + 1):
            sheet.write_row(row, 0, [f"Trainee {row}", *range(row, row + columns - 1)])
    return file.getvalue()


def stuffed(part, before, stuffing, times=1):
    """An ordinary workbook with more in one of its parts."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(gradebook())) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            xml = old.read(name).decode()
            assert name != part or before in xml
            new.writestr(
                name, xml.replace(before, stuffing * times + before) if name == part else xml
            )
    return file.getvalue()


def one_row(cells):
    return stuffed(SHEET, "</sheetData>", f"<row>{'<c/>' * cells}</row>")


def numbered(pattern, count):
    return "".join(pattern.format(number) for number in range(count))


def house(text):
    return f'like = "standard"\n{text}'.encode()


CELL = '<c a{0}="{0}" s="{0}"/>'
IN_CELL = '<c t="inlineStr"><is><t>a</t></is></c>'
FORMAT = '<numFmts><numFmt numFmtId="0" formatCode="{}"/></numFmts>'
UNQUOTED = numbered("k{} = a b\n", 199)
READERS = {
    "house": lambda content: read_house(content, "mine", shipped_house),
    "workbook": read_roster,
    "csv": read_roster,
}
ORDINARY = {
    "house": lambda: write_house(shipped_house("standard")).encode(),
    "workbook": gradebook,
    "csv": lambda: numbered("Trainee {0},10{0}\n", 30).encode(),
}
COSTLY = {
    "house": {
        "a deep key": lambda: b"a." * 15_000 + b"a=1",
        "a deep key without quotes": lambda: b"a b" + b"." * 30_000 + b"=1",
        "keys under a deep heading": lambda: house(f"[{'a.' * 900}a]" + numbered("\n{}=1", 4000)),
    },
    "workbook": {
        "1.2 million cells in a row": lambda: one_row(1_200_000),
        "900,000 styles": lambda: stuffed(STYLES, "</cellXfs>", "<xf/>", 900_000),
        "900,000 texts": lambda: stuffed(TEXTS, "</sst>", "<si/>", 900_000),
        "450,000 attributes": lambda: stuffed(
            SHEET, "><sheetData>", numbered(' a{:x}=""', 450_000)
        ),
        "40,000 styles": lambda: stuffed(STYLES, "</cellXfs>", "<xf/>", 40_000),
        "one sheet many times": lambda: stuffed(
            BOOK, "</sheets>", numbered('<sheet name="{}" sheetId="2" r:id="rId1"/>', 5000)
        ),
    },
    "csv": {"empty lines": lambda: b"\n" * 2_000_000},
}
NEAR_THE_LIMIT = {
    "house": {
        "unknown keys": lambda: house(numbered("feeld{}=1\n", 2500)),
        "mends after blank lines": lambda: house("\n" * 28_000 + UNQUOTED),
        "mends after a long text": lambda: house(f'description = "{"é" * 1500}"\n{UNQUOTED}'),
        "mends after comments": lambda: house(f"#{'.' * 99}\n" * 280 + UNQUOTED),
        "quotes and comments": lambda: house("name = " + "'#" * 16_000 + '"'),
        "nested braces": lambda: house(f"a = {'{a=' * 400}b c{'}' * 400}"),
        "a long figure": lambda: house(f"[field]\ntwo = '{'9' * 30_000} to 1'"),
    },
    "workbook": {
        "1,000 people, 30 columns": lambda: gradebook(1000, 30),
        "cells in a row": lambda: one_row(109_000),
        "cells with attributes": lambda: stuffed(
            SHEET, "</sheetData>", f"<row>{numbered(CELL, 74_000)}</row>"
        ),
        "cells far to the right": lambda: stuffed(
            SHEET, "</sheetData>", '<row><c r="CV1" t="str"><v>-</v></c></row>', 36_000
        ),
        "a far row": lambda: stuffed(SHEET, "</sheetData>", '<row r="999999999999"/>'),
        "nested tags": lambda: stuffed(SHEET, "</worksheet>", "<c>" * 109_000 + "</c>" * 109_000),
        "a long number format": lambda: stuffed(STYLES, "<fonts", FORMAT.format("[" * 10**6)),
        "empty rows": lambda: stuffed(SHEET, "</sheetData>", "<row/>", 99_000),
        "views": lambda: stuffed(BOOK, "</bookViews>", "<workbookView/>", 39_000),
        "runs of text": lambda: stuffed(TEXTS, "</sst>", "<si><r><rPr/><t/></r></si>", 13_000),
        "texts in cells": lambda: stuffed(SHEET, "</sheetData>", f"<row>{IN_CELL * 36_000}</row>"),
        "a merged sheet": lambda: stuffed(
            SHEET, "</worksheet>", '<mergeCells><mergeCell ref="H1:XFD1048576"/></mergeCells>'
        ),
        "fonts": lambda: stuffed(STYLES, "</fonts>", "<font/>", 39_000),
        "named styles": lambda: stuffed(
            STYLES, "</cellStyles>", numbered('<cellStyle name="{0}" xfId="0"/>', 30_000)
        ),
        "texts": lambda: stuffed(TEXTS, "</sst>", "<si><t/></si>", 39_000),
        "ranges": lambda: stuffed(
            SHEET, "</worksheet>", f'<conditionalFormatting sqref="{"A1 " * 1_600_000}"/>'
        ),
        "rules": lambda: stuffed(SHEET, "</worksheet>", "<sheetProtection/>", 39_000),
    },
    "csv": {
        "1,000 people, 100 columns": lambda: numbered(
            "Trainee {0}," + "{0} words in a cell," * 99 + "\n", 900
        ).encode(),
        "commas": lambda: b"," * 2_000_000,
        "lines of commas": lambda: (b"," * 19 + b"\n") * 100_000,
        "one long word": lambda: b"Name\n" + b" <a" * 600_000,
    },
}
