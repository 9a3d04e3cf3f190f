"""Spreadsheets, read back by other programs than wrote them."""

import csv
import io
import tracemalloc
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from trainer.reports import sheets
from trainer.reports.sheets import Sheet, as_csv, as_xlsx

NAMES = ["李小龍", "محمد علي", "Zoë, “Zed”", "007", "https://a.example", "<r>x</r>"]
FORMULAS = ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1+1", "{=1+1}", "Al;=1+1"]


def column_of(texts, heading="Name"):
    return Sheet("Tab", [(heading, 9)], ([text] for text in texts))


def opened(sheet):
    return openpyxl.load_workbook(io.BytesIO(b"".join(as_xlsx(sheet))))


def test_text_stays_text_in_excel():
    cells = [cell for (cell,) in opened(column_of(NAMES + FORMULAS, "=A1")).active]
    assert [cell.value for cell in cells] == ["=A1", *NAMES, *FORMULAS]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_of_a_csv_starts_a_formula_whichever_separator_is_expected(separator):
    text = b"".join(as_csv(column_of(FORMULAS, "=A1"))).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert len(cells) > len(FORMULAS)
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_names_come_through_a_csv_unchanged():
    text = b"".join(as_csv(column_of(NAMES))).decode("utf-8-sig")
    assert [cell for (cell,) in csv.reader(io.StringIO(text))] == ["Name", *NAMES]


def test_figures_and_times_are_such_in_excel():
    when = datetime(2030, 3, 4, 9, 30, tzinfo=ZoneInfo("Asia/Kolkata"))
    tab = opened(column_of([Decimal("7.50"), 3, when])).active
    assert [cell.value for (cell,) in tab][1:] == [7.5, 3, when.replace(tzinfo=None)]


def test_rows_past_excels_limit_go_on_to_another_tab(monkeypatch):
    monkeypatch.setattr(sheets, "_ROWS_ON_A_TAB", 2)
    tabs = [[cell.value for (cell,) in tab] for tab in opened(column_of("abc"))]
    assert tabs == [["Name", "a", "b"], ["Name", "c"]]


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_memory_does_not_grow_with_length(write):
    def peak(rows):
        tracemalloc.start()
        try:
            for _ in write(column_of(f"{number:0400}" for number in range(rows))):
                pass
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(24_000) < 1.5 * peak(6000)


def test_awkward_text_comes_through_both_whole():
    texts = [" edges ", 'a "b", c', "two\nlines", "a < b & c", "]]>", "_x0041_", "bell\a", "a\rb"]
    text = b"".join(as_csv(column_of(texts))).decode("utf-8-sig")
    assert [cell for (cell,) in csv.reader(io.StringIO(text, newline=""))][1:] == texts
    assert [unescape(cell.value) for (cell,) in opened(column_of(texts)).active][1:] == texts


def test_a_wide_tab_keeps_its_empty_cells_widths_and_headings_in_view():
    columns = [(f"Exam {number}", 10 + number) for number in range(30)]
    tab = opened(Sheet("A & B", columns, [[None, "", *range(28)]])).active
    assert [cell.value for cell in tab[2]] == [None, None, *range(28)]
    assert (tab.title, tab.freeze_panes, tab["AD1"].value) == ("A & B", "B2", "Exam 29")
    assert (tab["A1"].font.b, int(tab.column_dimensions["AD"].width)) == (True, 39)


def test_a_cell_too_long_for_excel_shows_its_cut_and_keeps_the_rest_of_its_row():
    tab = opened(Sheet("Tab", [("Said", 9), ("Right", 9)], [["a" * 40_000, 1]])).active
    assert [cell.value for cell in tab[2]] == ["a" * 32_766 + "…", 1]


def test_two_columns_with_one_heading_both_come_through():
    tab = opened(Sheet("Tab", [("Final", 9), ("Final", 12)], [[80, 95], [70, None]])).active
    assert list(tab.values) == [("Final", "Final"), (80, 95), (70, None)]


def test_a_sheet_with_no_rows_has_its_headings():
    headings, *rest = opened(Sheet("Tab", [("Name", 9), ("ID", 9)], [])).active.values
    assert headings == ("Name", "ID")
    assert not any(map(any, rest))


def test_each_cell_keeps_its_kind_whatever_is_above_it():
    when = datetime.fromisoformat("2030-03-04 09:30")
    rows = [[None, "over a minute"], [when, Decimal("2.5")], [None, "12"], [when, 12]]
    tab = opened(Sheet("Tab", [("When", 9), ("Seconds", 9)], rows)).active
    assert [list(row) for row in tab.values][1:] == rows
    assert (tab["A3"].number_format, tab["B3"].number_format) == ("yyyy-mm-dd hh:mm", "General")


def test_every_tab_is_laid_out_like_the_first(monkeypatch):
    monkeypatch.setattr(sheets, "_ROWS_ON_A_TAB", 2)
    looks = [
        (tab.title, tab.freeze_panes, tab["A1"].font.b, int(tab.column_dimensions["A"].width))
        for tab in opened(column_of("abcd"))
    ]
    assert looks == [("Tab", "B2", True, 9), ("Tab 2", "B2", True, 9)]
