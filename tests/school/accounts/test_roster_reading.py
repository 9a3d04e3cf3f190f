"""Class lists as people really save them."""

import contextlib
import io
import random
import re
import zipfile

import openpyxl
import pytest
import xlsxwriter

from tests.support.costly_files import SHEET, TEXTS, gradebook, stuffed
from trainer.errors import PlainError
from trainer.school.accounts.roster.sheet import LARGEST_FILE
from trainer.school.accounts.roster.unattended import Choices, read_roster

PEOPLE = [("José Núñez", "0042"), ("Zoë O'Neil", "1207")]
CLEAN = "Name,ID\nJosé Núñez,0042\nZoë O'Neil,1207\n"


def read(content, **choices):
    content = content.encode() if isinstance(content, str) else content
    roster = read_roster(content, Choices(**choices))
    return [(entry.name, entry.student_id) for entry in roster.entries]


def workbook(*rows, change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    **{f"by {mark!r}": CLEAN.replace(",", mark) for mark in (";", "\t", "|", ", ")},
    "old line ends": CLEAN.replace("\n", "\r"),
    "Excel's hint": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "title and gaps": "Students\nSpring, evenings\n\n" + CLEAN.replace("\n", "\n,\n") + "Total,2",
    "headings again": "Name,ID\nJosé Núñez,0042\nName,ID\nZoë O'Neil,1207",
    "names apart": "No.;Surname;Given name;Student #\n1;Núñez;José;0042\n2;O'Neil;Zoë;1207",
    "French": "Nom,Prénom,Matricule\nNúñez,José,0042\nO'Neil,Zoë,1207",
    "whole and part": "Name,Surname,ID\nJosé Núñez,Núñez,0042\nZoë,O'Neil,1207",
    "last name first": 'Student,Employee No.\n"Núñez, José","=""0042"""\n"O\'Neil, Zoë",1207.0',
    "a note of two lines": 'ID,Name,Note\n0042,José Núñez,"late\non Mondays"\n1207,Zoë O\'Neil,',
    "no headings": "1\t0042\tJosé\u00a0Núñez\tj@example.org\n2\t1207\t Zoë O'Neil\tz@example.org",
    "a row given twice": CLEAN + "José Núñez,0042",
    "Excel": workbook(
        ["Dice 101"],
        [],
        [None, "First name", "Last name", "ID"],
        [None, "José", "Núñez", 42],
        [None, "Zoë", "O'Neil", 1207.0],
        change=lambda book: (
            setattr(book.active["D4"], "number_format", "0000"),
            book.create_sheet("Notes", 0).append(["Bring a pen"]),
        ),
    ),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(content):
    assert read(content) == PEOPLE


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("mac-roman", "Zoë Müller"),
        ("cp1250", "Łukasz Wałęsa"),
        ("cp1251", "Анна Ким"),
        ("cp932", "山田 太郎"),
    ],
)
def test_another_encoding_is_named_and_can_be_chosen(encoding, name):
    content = f"Name\n{name}\n".encode(encoding)
    assert read(content, encoding=encoding) == [(name, None)]
    try:
        said = read_roster(content).notes[0]
    except PlainError as error:
        said = str(error)
    assert "not Unicode, and is read as Windows-1252" in said
    assert "--encoding" in said


@pytest.mark.parametrize("texts_in_cells", [False, True])
def test_a_workbook_is_read_as_it_is_shown(texts_in_cells):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": texts_in_cells}) as book:
        bold, day, zeros = (
            book.add_format(each)
            for each in ({"bold": True}, {"num_format": "m/d/yy"}, {"num_format": "0000"})
        )
        sheet, hidden = book.add_worksheet(), book.add_worksheet()
        hidden.hide()
        hidden.write_column(0, 0, ["Name", "Trainee C"])
        sheet.write_rich_string("B3", "José ", bold, "Núñez")
        sheet.write("C3", 46_000, day)
        sheet.write("E3", 42, zeros)
        sheet.write_formula("B5", "=Z1", value="Zoë\rO'Neil")
        sheet.write("C5", 46_001, day)
        sheet.write_formula("E5", "=Z2", value=1207.0)
    assert read(file.getvalue()) == PEOPLE


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (42, '"EMP-"0000', "EMP-0042"),
        (42, r"\E\M\P\-0000", "EMP-0042"),
        (123456, '"EMP-"0000;[Red]0', "EMP-123456"),
        (42, '00-000"/B"', "00-042/B"),
        ("0042", '"EMP-"@', "EMP-0042"),
        ("A7", "0000", "A7"),
        (1207, "#,##0.00_);(#,##0.00)", "1207"),
        (123456789012, "0.00E+00", "123456789012"),
    ],
)
def test_an_id_is_what_its_format_shows(value, code, shown):
    def change(book):
        book.active["B2"].number_format = code

    content = workbook(["Name", "ID"], ["Trainee A", value], change=change)
    assert read(content) == [("Trainee A", shown)]


def test_rows_that_a_filter_hides_are_left_out_and_listed_and_can_be_kept():
    def change(book):
        book.active.row_dimensions[3].hidden = True

    rows = ([*PEOPLE[0], "Here"], ["Trainee C", "9", "Gone"], [*PEOPLE[1], "Here"])
    content = workbook(["Name", "ID", "Status"], *rows, change=change)
    assert read(content) == PEOPLE
    assert (
        "Row 3, “Trainee C | 9 | Gone”, is left out: it is hidden" in read_roster(content).notes[1]
    )
    assert ("Trainee C", "9") in read(content, ticks={3: True})


def test_a_formula_that_came_to_nothing_is_an_empty_cell():
    empty = '<row r="40"><c r="A40" t="str"><f>""</f><v></v></c></row>'
    assert read(stuffed(SHEET, "</sheetData>", empty)) == read(gradebook())


def test_a_workbook_saved_as_strict_xml_reads_the_same():
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(SAVED["Excel"])) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
            new.writestr(name, re.sub(usual, rb"purl.oclc.org/ooxml/\1", old.read(name)))
    assert read(file.getvalue()) == PEOPLE


def test_a_workbooks_column_needs_no_heading():
    assert read(workbook(["Name", "ID"], [*PEOPLE[0], "late"], PEOPLE[1]), take=["all"]) == PEOPLE


def test_names_pasted_from_a_mail_program_lose_their_addresses():
    pasted = "Núñez, José\nZoë O'Neil <z@example.org>"
    assert read(pasted) == [("José Núñez", None), ("Zoë O'Neil", None)]


@pytest.mark.parametrize(
    "pasted",
    [
        "José Núñez\n\n  Zoë O'Neil  ",
        "Class list\n1. José Núñez\n2. Zoë O'Neil",
        "Núñez, José\nO'Neil, Zoë",
        "Name\nNúñez, José\nZoë O'Neil",
        "• José Núñez\n• Zoë O'Neil",
    ],
)
def test_pasted_names(pasted):
    assert read(pasted) == [(name, None) for name, _ in PEOPLE]


def test_names_in_any_script_stay_intact():
    names = ["王芳", "Иван Петров", "محمد علي", "Nguyễn Thị Hoa", "<b>Bold</b> *One*", "Sum Ting"]
    assert read("\n".join(names)) == [(name, None) for name in names]


def test_a_row_that_is_left_out_is_named():
    assert read_roster(f"Dice 101\n{CLEAN}Total,2".encode()).notes == [
        "Names from “Name”; IDs from “ID”.",
        "Row 1, “Dice 101”, is left out: it is above the headings.",
        "Row 5, “Total | 2”, is left out: it is not a person.",
    ]


def test_a_person_is_not_taken_for_a_footer_and_half_a_name_is_pointed_out():
    roster = read_roster(b"Level,First,Last\nTotal beginner,Sum,Chan\nTotal beginner,,Wati")
    assert [entry.name for entry in roster.entries] == ["Sum Chan", "Wati"]
    assert roster.notes[1:] == ["Row 3, “Total beginner | Wati”, is taken: it has only one name."]


REFUSED = {
    "Row 4: the name is missing. Row 5: row 2 has the ID 0042 too": CLEAN + ",9\nTrainee C,42",
    "Row 3: Trainee A is in row 1 too": "Trainee A\nTrainee B\nTrainee A",
    "Row 4: a spreadsheet has rounded the ID": CLEAN + "Trainee C,1.23E+11",
    "Row 4: it has more cells": CLEAN + "Núñez, Zoë,77",
    "Row 4: letters are lost": CLEAN + "?? ??a,77",
    "Row 4: “#REF!” is a spreadsheet's error": CLEAN + "#REF!,77",
    "Row 2: a quotation mark is never closed": 'Name\n"Trainee A\nTrainee B\nTrainee C',
    "not clear which column is the name: A .José. or B .Núñez": "José\tNúñez\nZoë\tO'Neil",
    "Row 1, .* could be one person or two": "Trainee A, Trainee B",
    "Row 1: .* looks like several people": "Ann, Bob, Cy",
    "not clear which column is the ID: B .ID. or C .Id": "Name,ID,Id\nTrainee A,1,2",
    "do not say which columns hold the whole name": "Rufname,Surname\nJosé,Núñez",
    "Row 2: A name can have at most 100": "Name\n" + "x" * 101,
    "Row 2: An ID can have at most 40": "Name,ID\nTrainee A," + "9" * 41,
    "Row 4 is not plain text": CLEAN + "Trainee\0C,77",
    "100,000 rows": CLEAN + "\n" * 100_000,
    "no people": "Name,ID\n\n",
    "at most 1,000 people": "\n".join(f"Trainee {number}" for number in range(1001)),
    "at most 2 MB": b"x" * (LARGEST_FILE + 1),
    "unpack to at most 5 MB": stuffed(TEXTS, "</sst>", " ", 5_000_000),
    "Row 4: “#REF!” is a spreadsheet's error. Mend": CLEAN + "Trainee C,#REF!",
    "Row 2: “#N/A” is a spreadsheet's error": workbook(["First", "Last"], ["Trainee", "#N/A"]),
    "Row 3: the formula “=Z3” has no saved value": workbook(["Name"], ["Trainee A"], ["=Z3"]),
    "Row 2: the formula “=Z2”": workbook(["Name", "ID"], ["Trainee A", "=Z2"]),
    "not an Excel workbook": stuffed(SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]>'),
    "is damaged": SAVED["Excel"][:900],
    "Save this as CSV": b"\xd0\xcf\x11\xe0 an old workbook",
    "could each be the roster": workbook(
        ["Name"], ["Trainee A"], change=lambda book: book.copy_worksheet(book.active)
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_unclear_or_too_much_is_refused_with_its_cause(cause):
    with pytest.raises(PlainError, match=cause):
        read(REFUSED[cause])


def test_a_mangled_roster_gives_sound_names_or_a_plain_error():
    dice, readable = random.Random(6), 0
    samples = [each.encode() if isinstance(each, str) else each for each in SAVED.values()]
    pieces = [b"", b'"', b",", b"\n", b"\r", b"\t", b"\0", b"\xff", b"Name", b"\xed\xa0\x80", b"#"]
    for _ in range(600):
        content = bytearray(dice.choice(samples))
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(content))
            content[at : at + dice.randint(0, 3)] = dice.choice([*pieces, dice.randbytes(2)])
        with contextlib.suppress(PlainError):
            for name, _ in read(bytes(content)):
                assert 0 < len(name.encode().decode()) <= 100
                assert name == " ".join(name.replace("\0", " ").split())
            readable += 1
    assert readable > 100
