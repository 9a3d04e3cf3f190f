"""Where a status or a section divides a roster, someone says which rows to take."""

import io

import pytest
import xlsxwriter

from tests.school.accounts.test_roster_reading import read
from trainer.errors import PlainError
from trainer.school.accounts.roster.unattended import Choices, read_roster

STAYING = [("Ida Roth", "0310"), ("Leo Marsh", "0311")]
CLASS = "Name,ID\nIda Roth,0310\nLeo Marsh,0311\n"


def listed(heading, stays, left):
    return f"Name,ID,{heading}\nIda Roth,0310,{stays}\nAl Penn,0309,{left}\nLeo Marsh,0311,{stays}"


@pytest.mark.parametrize(
    ("heading", "stays", "left"),
    [
        ("Order Status", "Paid", "Refunded"),
        ("Registration Status", "**Registered**", "Drop 10/2"),
        ("Employment", "Current", "Separated"),
        ("Estado", "Alta", "Baja"),
        ("Active", "1", "0"),
        ("Withdrew?", "", "x"),
        ("Termination Date", "", "10/2/2026"),
        ("Refund", "0.00", "150.00"),
        ("Comments", "", "Left 9/3"),
        ("Reg Code", "RE", "D1"),
        ("Term Date", "", "20261002"),
        ("Last day", "", '"Oct 2, 2026"'),
    ],
)
def test_a_column_that_divides_the_rows_is_asked_about_in_any_words(heading, stays, left):
    text = listed(heading, stays, left)
    with pytest.raises(PlainError, match=r'differ by .* \(2\), .* \(1\). Give --take "C=VALUE"'):
        read(text)
    assert read(text, take=[f"{heading}={stays}"]) == STAYING
    assert read(text, ticks={3: False}) == STAYING
    assert len(read(text, take=["all"])) == 3


@pytest.mark.parametrize(
    "columns",
    [
        ("Status", "Paid", "\uff30AID."),
        ("Department", "Dice", "Cards"),
        ("Week 1", "P", "A"),
        ("Supervisor", "Jo Hale", "Max Orr"),
        ("Mobile", "", "702-555-0100"),
        ("Minutes", "60", "45"),
    ],
)
def test_a_column_that_says_nothing_of_who_is_in_the_class_is_not_asked_about(columns):
    assert len(read(listed(*columns))) == 3


def test_any_column_can_narrow_the_rows_and_those_left_out_are_listed():
    text = listed("Department", "Dice", "Cards").encode()
    assert read_roster(text, Choices(take=["c=dice"])).notes[1:] == [
        "Row 3, “Al Penn | 0309 | Cards”, is left out: “Department” is “Cards”."
    ]
    for flag, cause in [("C=Dise", r"No row has “Dise”.* Dice \(2\)"), ("Dice", "and a value")]:
        with pytest.raises(PlainError, match=cause):
            read(text, take=[flag])


def test_a_note_is_shown_beside_its_person():
    notes = read_roster(listed("Notes", "", "moved away").encode()).notes
    assert notes[1].endswith("is taken: its note says “moved away”.")


@pytest.mark.parametrize(
    "section",
    ["\nLeft us\n", "Reserves:\n", "Baja,\n", "\nOn standby\nName,ID\n", "\nGone\n\nName,ID\n"],
)
def test_people_under_a_label_are_asked_about(section):
    text = f"{CLASS}{section}Al Penn,0309"
    label = {len(CLASS.splitlines()) + 1 + section.startswith("\n"): False}
    with pytest.raises(PlainError, match=r'the section: top \(2\), .* --take "under=VALUE"'):
        read(text, ticks=label)
    assert read(text, take=["under=top"], ticks=label) == STAYING


def test_a_table_ends_where_another_begins_and_a_stranger_in_that_one_is_in_doubt():
    text = f"{CLASS}\nVisits\nName,Room,Minutes\nIda Roth,B2,50\nIda Roth,B3,10\n"
    assert read(text) == STAYING
    with pytest.raises(PlainError, match=r"^Row 9, .* below the end of the table, but looks like"):
        read(f"{text}Al Penn,B2,5")


@pytest.mark.parametrize(
    "text",
    [
        f"{CLASS}\nTopic,Room\nHorn Bets,B12",
        "Name,Email\nIda Roth,i@example.org\nLeo Marsh,l@example.org\n\nAsked,Said\nWhat pays,Nine",
        "Name,Dept\nIda Roth,Pit\nLeo Marsh,Pit\n\nDepartment,Head\nMain Pit,Jo Hale",
    ],
)
def test_another_table_is_told_by_its_shape(text):
    with pytest.raises(PlainError, match=r"^Row 6, [^.]* below the end of the table"):
        read(text)


@pytest.mark.parametrize("label", ["Waiting List", "No longer here", "Gone"])
def test_a_label_among_pasted_names_is_not_enrolled(label):
    with pytest.raises(PlainError, match="the section: top"):
        read(f"Ida Roth\nLeo Marsh\n\n{label}\nAl Penn")


def test_a_gap_or_a_new_page_does_not_end_a_table():
    text = "Name,ID\n\nIda Roth,0310\n\nPage 1 of 2\nName,ID\n\nLeo Marsh,0311\n\nAl Penn,0309"
    assert read(text) == [*STAYING, ("Al Penn", "0309")]


def test_a_column_with_no_usual_value_is_shown_and_needs_no_answer():
    majors = ["Hotels", "Hotels", "Gaming", "Gaming", "Cooking", "Cooking"]
    rows = [f"Ida {letter}ay,{major}" for letter, major in zip("DFGHKM", majors, strict=True)]
    roster = read_roster("\n".join(["Name,Major", *rows]).encode())
    assert len(roster.entries) == 6
    assert roster.notes[1].endswith("Hotels (2), Gaming (2), Cooking (2). All are taken.")


@pytest.mark.parametrize(
    "between", ["Total: 2,\n", "\nName,ID\n", "Status:,Separated\n", "\nStandby,Count: 1\n"]
)
def test_people_after_a_sections_end_are_asked_about(between):
    text = f"{CLASS}{between}Al Penn,0309"
    label = {4 + between.startswith("\n"): False}
    with pytest.raises(PlainError, match=r"the section: top \(2\)"):
        read(text, ticks=label)
    assert read(text, take=["under=top"], ticks=label) == STAYING


def test_a_meetings_summary_is_not_taken_for_the_headings():
    summary = "Topic,ID,Host,Minutes,Participants\nDice,812,Jo Hale,60,2\n\n"
    people = "Name,Email,Minutes,Guest,Waited\nIda Roth,,50,Yes,No\nLeo Marsh,,40,Yes,No"
    assert read(summary + people) == [("Ida Roth", None), ("Leo Marsh", None)]


@pytest.mark.parametrize("error", ["#NV", "#N/B", "#NOM?"])
def test_a_spreadsheets_error_in_another_language_is_no_id(error):
    with pytest.raises(PlainError, match=r"^Row 4: .* is a spreadsheet's error"):
        read(f"{CLASS}Al Penn,{error}")


def test_a_struck_out_row_is_in_doubt():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate([("Name", "ID"), *STAYING]):
            sheet.write_row(at, 0, row, book.add_format({"bold": True}))
        sheet.write_row(3, 0, ("Al Penn", "0309"), book.add_format({"font_strikeout": True}))
    with pytest.raises(PlainError, match=r"^Row 4, [^.]* struck out[^.]*\. Give --keep 4"):
        read_roster(file.getvalue())


@pytest.mark.parametrize(("heading", "odd"), [("Grade", "W"), ("License number", "L-1")])
def test_a_known_column_that_divides_the_rows_is_shown(heading, odd):
    notes = read_roster(listed(heading, "", odd).encode()).notes
    assert notes[1:] == [f"The rows differ by “{heading}”: blank (2), {odd} (1). All are taken."]


GRADEBOOKS = {
    "Canvas": """\
Student,ID,SIS User ID,SIS Login ID,Section,Horn (4411),Assignments Current Score,Current Grade
    Points Possible,,,,,10,(read only),(read only)
"Roth, Ida",71,0310,iroth,Dice,9,90,A
"Penn, Al",72,0309,apenn,Dice,,,
"Marsh, Leo",73,0311,lmarsh,Dice,EX,,A""",
    "Moodle": """\
First name,Last name,ID number,Quiz: Horn (Real),Assignment: Cheques (Letter),Course total (Real)
Ida,Roth,0310,9.00,B,9.00
Al,Penn,0309,-,-,-
Leo,Marsh,0311,-,B,-""",
    "Blackboard": """\
Last Name,First Name,Username,Student ID,Last Access,Total [Total Pts: up to 20],Horn [Score]
Roth,Ida,iroth,0310,2026-10-02 09:00:00,9,9
Penn,Al,apenn,0309,,,Needs Grading
Marsh,Leo,lmarsh,0311,,,""",
    "Brightspace": """\
OrgDefinedId,Last Name,First Name,Horn Points Grade,Adjusted Final Grade Numerator,End-of-Line
#0310,Roth,Ida,9,9,#
#0309,Penn,Al,,,#
#0311,Marsh,Leo,0,,#""",
    "Classroom": """\
Last Name,First Name,ID,Horn,Cheques
Date,,,10/2/2026,10/9/2026
Points,,,10,1
Roth,Ida,0310,9,1
Penn,Al,0309,,0
Marsh,Leo,0311,,1""",
}


@pytest.mark.parametrize("system", GRADEBOOKS)
def test_a_gradebooks_marks_are_neither_asked_about_nor_shown(system):
    assert read(GRADEBOOKS[system]) == [STAYING[0], ("Al Penn", "0309"), STAYING[1]]
    notes = read_roster(GRADEBOOKS[system].encode()).notes
    assert [note for note in notes if "differ" in note] == []


@pytest.mark.parametrize("system", GRADEBOOKS)
@pytest.mark.parametrize(
    ("heading", "stays", "left"),
    [
        ("Availability", "Yes", "No"),
        ("Active", "1", "0"),
        ("Status", "10", "40"),
        ("Out", "", "x"),
        ("Mark as dropped", "", "x"),
        ("Midterm grade", "B", "W"),
        ("Drug test", "Passed", "Failed"),
        ("Paperwork", "Complete", "Incomplete"),
        ("Withdrew in week", "", "3"),
    ],
)
def test_who_has_left_is_still_asked_of_a_gradebook(system, heading, stays, left):
    top, *rows = GRADEBOOKS[system].splitlines()
    cells = [""] * (len(rows) - 3) + [stays, left, stays]
    text = "\n".join(map(",".join, zip([top, *rows], [heading, *cells], strict=True)))
    with pytest.raises(PlainError, match=f"^The rows differ by “{heading}”[^“]*$"):
        read(text)
    assert read(text, take=[f"{heading}={stays}"]) == STAYING


def test_a_test_that_was_failed_is_asked_about_in_a_list_that_is_no_gradebook():
    with pytest.raises(PlainError, match="differ by “Drug test”"):
        read(listed("Drug test", "Passed", "Failed"))


def test_two_peoples_usernames_do_not_divide_them():
    text = b"Name,Username,SIS Login ID\nIda Roth,ida.roth,iroth\nLeo Marsh,leo.marsh,lmarsh"
    assert read_roster(text).notes == ["Names from “Name”; no IDs."]
