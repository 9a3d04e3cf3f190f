"""Class lists in the shapes that school and HR systems export, and that people type."""

import pytest

from tests.school.accounts.test_roster_reading import read
from trainer.errors import PlainError
from trainer.school.accounts.roster.unattended import Choices, read_roster

NAMES = [("Ida Roth", None), ("Leo Marsh", None)]
WITH_IDS = [("Ida Roth", "0310"), ("Leo Marsh", "0311")]

HAVE_IDS = {
    "Canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Horn (88)\n,,,,,Manual Posting\n"
    '    Points Possible,,,,,20\n"Roth, Ida (she/her)",71,0310,ir,A,19\n'
    '"Marsh, Leo",72,0311,lm,A,\n"Student, Test",79,,9f3a,A,',
    "Brightspace": "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
    "#0310,#ir,Roth,Ida,#\n#0311,#lm,Marsh,Leo,#\n#Demo.1,#demo,Student,Demo,#",
    "Blackboard": '"Last Name"\t"First Name"\t"Username"\t"Student ID"\nRoth\tIda\tir\t0310\n'
    "Marsh\tLeo\tlm\t0311\nHale_PreviewUser\tJo\tjh_previewuser\t",
    "Moodle": "First name,Surname,ID number,Email address\nIda,Roth,0310,i@example.org\n"
    "Leo,Marsh,0311,l@example.org",
    "OneRoster": "sourcedId,status,role,givenName,familyName,identifier\n"
    "u7,active,student,Ida,Roth,0310\nu8,,student,Leo,Marsh,0311\nu9,,teacher,Jo,Hale,0007\n"
    "u6,tobedeleted,student,Al,Penn,0309",
    "Workday": "Headcount\nEffective as of,10/02/2026\n\nEmployee ID,Worker,Manager,Job Title\n"
    "0310,Ida Roth,Jo Hale,Dealer\n0311,Leo Marsh,Jo Hale,Dealer",
    "UKG": 'Employee Number,"Employee Name (Last Suffix, First MI)",Supervisor Name\n'
    '0310,"Roth, Ida","Hale, Jo"\n0311,"Marsh, Leo","Hale, Jo"\nTotal: 2,,',
    "ADP": "Associate ID,Legal First Name,Legal Last Name,Position Status\n0310,Ida,Roth,Active\n"
    "0311,Leo,Marsh,Leave\n0200,Al,Penn,Terminated",
    "PowerSchool": "Student_Number\tLastFirst\n0310\tRoth, Ida\n0311\tMarsh, Leo",
    "Banner": 'CRN,Student Name,ID,Registration Status\n7,"Roth, Ida",0310,Registered\n'
    '7,"Marsh, Leo",0311,Registered\n7,"Penn, Al",0309,Drop/Delete',
    "Gradescope": "Name,SID,Role\nIda Roth,0310,Student\nLeo Marsh,0311,Student\nAl Penn,,Reader",
    "a box office": "Order #,First Name,Last Name,Attendee #,Ticket Status\n"
    "5,Ida,Roth,0310,Attending\n6,Al,Penn,0309,Refunded\n7,Leo,Marsh,0311,Attending",
    "an outside ID": 'External Id,Student,Campus\n0310,"Roth, Ida",N\n0311,"Marsh, Leo",N',
    "team members": "Team Member Name,TM #\nIda Roth,0310\nLeo Marsh,0311",
    "a job and no headings": "0310,Ida Roth,Craps Dealer\n0311,Leo Marsh,Boxman",
    "a phone and no headings": "Ida Roth,702-555-0101,0310\nLeo Marsh,(702) 555-0102,0311",
    "dealers as a heading": "Dealer,Badge\nIda Roth,0310\nLeo Marsh,0311",
    "a title and no headings": "Dice 101 roster\n0310,Ida Roth\n0311,Leo Marsh",
    "a heading twice": "Name,ID,Name\nIda Roth,0310,Ida Roth\nLeo Marsh,0311,Leo Marsh",
}
HAVE_NONE = {
    "a job": "Ida Roth,Dealer\nLeo Marsh,Dealer",
    "a job, typed": "Ida Roth, Dealer\nLeo Marsh, Floor Supervisor",
    "a job first": "Student\tIda Roth\nStudent\tLeo Marsh",
    "a job beneath": "Ida Roth\nDealer\nLeo Marsh\nDealer",
    "a date and no headings": "Ida Roth,10/2/2026\nLeo Marsh,10/3/2026",
    "payroll": 'Payroll Name,Position ID,Position Description\n"Roth, Ida",K01,Dealer\n'
    '"Marsh, Leo",K02,Dealer',
    "Google Classroom": "Last Name,First Name,Email Address,Horn\nDate,,,Oct 2\nPoints,,,20\n"
    "Class average,,,18\nRoth,Ida,i@example.org,19\nMarsh,Leo,l@example.org,17",
    "Google Forms": "Timestamp,What's your full name?\n10/2 8:00,Ida Roth\n10/2/2026,Leo Marsh",
    "Microsoft Forms": "ID,Start time,Email,Name,Name2\n1,10/2/26,anonymous,,Ida Roth\n"
    "2,10/2/26,anonymous,,Leo Marsh",
    "Teams": "1. Summary\nMeeting title\tCraps 2\nAttended participants\t3\n\n2. Participants\n"
    "Name\tFirst Join\tEmail\tRole\nJo Hale\t9:00\tj@example.org\tOrganizer\n"
    "Ida Roth\t9:01\ti@example.org\tAttendee\nLeo Marsh\t9:02\tl@example.org\tAttendee\n\n"
    "3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\n"
    "Jo Hale\t9:00\tj@example.org\tOrganizer\nIda Roth\t9:01\ti@example.org\tAttendee",
    "Zoom": "Meeting ID,Topic,Start Time,Participants\n8100,Craps 2,10/2/2026 9:00,2\n\n"
    "Name (Original Name),Minutes\nIda Roth,50\nLeo Marsh,60",
    "a summary beneath": "Name,Hours\nIda Roth,4\nLeo Marsh,6\n\nPit,Headcount\nNorth,2",
    "a web form": "Name (First),Name (Last),Entry Id\nIda,Roth,5\nLeo,Marsh,6",
    "a footer": "Employee Name,Dept\nIda Roth,Pit\nLeo Marsh,Pit\nReport run on 10/2,\nPage 1",
    "degrees": 'Name\n"Ida Roth, MBA"\n"Marsh, Leo, M.S."',
    "a placeholder": "Last Name,First Name\n.,Ida Roth\nLNU,Leo Marsh",
    "a title": "Craps 2 - Fall 2027\nIda Roth\nLeo Marsh",
    "groups": "Group A\nIda Roth\nSwing shift\nLeo Marsh",
    "a bare heading": "Trainee\nRoth, Ida\nMarsh, Leo",
}
TAKE = {
    "OneRoster": ["role=student", "status=active", "status="],
    "ADP": ["Position Status=active", "D=Leave"],
    "Banner": ["Registration Status=Registered"],
    "Gradescope": ["Role=Student"],
    "groups": ["all"],
    "a box office": ["Ticket Status=Attending"],
    "Teams": ["Role=Attendee"],
}


@pytest.mark.parametrize("shape", HAVE_IDS | HAVE_NONE)
def test_only_the_trainees_are_taken_and_every_other_row_is_listed(shape):
    text = (HAVE_IDS | HAVE_NONE)[shape]
    take = TAKE.get(shape, [])
    assert read(text, take=take) == (WITH_IDS if shape in HAVE_IDS else NAMES)
    unlisted = [row for row in text.split("\n") if row and "Ida" not in row and "Leo" not in row]
    notes = read_roster(text.encode(), Choices(take=take)).notes
    listed = [note for note in notes if "is left out" in note]
    assert len(unlisted) - len(listed) in (0, 1)  # the headings


@pytest.mark.parametrize(
    "names",
    [
        ["Ida List", "Leo Marsh"],
        ["Christian Last", "Nia Page", "Summer Day", "Count Roth", "Sid Staff"],
        ["Trainee 1", "Trainee 2"],
    ],
)
def test_a_name_that_is_also_a_word_is_a_name(names):
    assert read("\n".join(names)) == [(name, None) for name in names]


def test_a_given_name_in_capitals_is_not_a_degree():
    written = 'Name\n"DE LA CRUZ, ANA"\n"Van Roth, TJ"\n"Cho, MA"\n"Roth Jr., Leo A."'
    assert [name for name, _ in read(written)] == [
        "ANA DE LA CRUZ",
        "TJ Van Roth",
        "MA Cho",
        "Leo A. Roth Jr.",
    ]


IN_DOUBT = [
    ("Christian,Roth\nLeo,Marsh", "--name-column"),
    ("Sid,Roth,Dealer\nLeo,Marsh,Boxman", "--name-column"),
    ("Ida Roth,Dealer,First\nLeo Marsh,Dealer,Third", "--name-column"),
    ("Ida Roth,Jo Hale\nLeo Marsh,Jo Hale", "--name-column"),
    ("Nimi,Tunnus\nIda Roth,0310", "--heading-row"),
    ("Name,Name\nIda Roth,Jo Hale", "--name-column"),
    ("Ida Roth,0310,88\nLeo Marsh,0311,91", "--id-column"),
    ("Teilnehmer\nIda Roth\nLeo Marsh", "Row 1, .* --keep 1 or --skip 1"),
    ("Riverside Casino\nIda Roth", "Row 1, .* may be a title"),
    ("Week 3\nIda Roth\nLeo Marsh", "Row 1, .* may be a title"),
    ("Ida Roth,0310\nName,ID\nLeo Marsh,0311", "Row 1, .* above the headings"),
    ("Ida Roth\nWaitlist\nLeo Marsh", "Row 2, .* may be a title"),
    ("Ida Roth - Dealer\nLeo Marsh (Boxman)", "Row 1, .* more than a name.* Row 2, "),
    ("Ida Roth 0310\nLeo Marsh 0311", "more than a name"),
    ("0310 Ida Roth\n0311 Leo Marsh", "more than a name"),
    (
        "Name,Badge\nSwing,\nIda Roth,0310\nTable Games,\nLeo Marsh,0311",
        r"the section: Swing \(1\), Table.* Row 4, ",
    ),
    (
        "Respondent,Collector,Date,Your name\n,,,Open-Ended Response\n11,7,10/2/2026,Ida Roth",
        "Row 2, .* a heading",
    ),
    ("Ida Roth, Reno\nLeo Marsh, Reno", "same word after its comma"),
    ("Name,Ida Roth,Leo Marsh\nID,0310,0311", "Row 2, .* a heading"),
]


@pytest.mark.parametrize(("text", "cause"), IN_DOUBT)
def test_doubt_is_refused_with_the_way_to_settle_it(text, cause):
    with pytest.raises(PlainError, match=cause):
        read(text)


def test_columns_and_rows_can_be_chosen():
    text = "Suku;Etu;Tunnus;Koe\nRoth;Ida;0310;9\nHale;Jo;0007;\nMarsh;Leo;0311;8"
    chosen = {"heading_row": 1, "name": "etu", "last": "A", "id": "3", "ticks": {3: False}}
    assert read(text, **chosen) == WITH_IDS
    assert read(text, **chosen | {"id": "none"}) == NAMES
    assert read("Maria Class\nPoints", ticks={1: True, 2: True}) == [
        ("Maria Class", None),
        ("Points", None),
    ]
    assert read("Ida Roth\nIda Roth\nLeo Marsh\n#REF!", ticks={1: False, 4: False}) == NAMES
    for wrong, cause in [
        ({"name": "Nimi"}, r"No column is called “Nimi”. Give a letter: A \(Suku\); B"),
        ({"id": "Etu"}, "One column is chosen for two things"),
        ({"ticks": {9: False}}, "Row 9 is empty"),
        ({"heading_row": 9}, "Row 9 is empty"),
    ]:
        with pytest.raises(PlainError, match=cause):
            read(text, **chosen | wrong)
