"""A school's first day, by the browser alone: from first start to the exported gradebook."""

import csv
import re

import openpyxl
import pypdf
from playwright.sync_api import expect

from tests.support.account import choose_password, set_up_path
from tests.support.chromium import CLASSROOM_HOST, PHONE
from tests.support.pad import Pad
from tests.support.widgets import fill, open_section, press

NAME, CLASSMATE = "Zoë Ильина", "+李小龍"
ROSTER = f"Dice school, spring\r\n\r\nStudent ID;Name\r\n007;{NAME}\r\n008;{CLASSMATE}\r\n"


def test_from_first_start_through_roster_assignment_and_exam_to_export(own_server, visit):
    app = own_server.url.replace("127.0.0.1", CLASSROOM_HOST)
    desk = visit(app + set_up_path(own_server))
    choose_password(desk, "Make my account", "Instructor One")
    desk.get_by_label("Class name").fill("Dice 101")
    press(desk, "Make the class")
    code = import_the_roster(desk, app)
    set_the_work(desk)
    open_section(desk, "Settings")
    desk.get_by_role("link", name="School settings").click()
    press(desk, "Switch guests off")
    expect(desk.get_by_text("Everyone must sign in")).to_be_visible()
    desk.get_by_role("link", name="Classes").click()

    phone = visit(f"{app}/?drill=horn", PHONE)
    phone.get_by_label("class or slip code").fill(code.lower())
    press(phone, "Next")
    choose_password(phone, "Save and sign in")
    phone.get_by_test_id("today").wait_for()
    expect(phone.get_by_role("heading", name="Dice 101")).to_be_visible()
    pad = Pad(phone, own_server.database())  # only to look up the right answers
    expect(phone.get_by_text("Horn").first).to_be_visible()
    phone.goto(f"{app}/my-class?assignment=1")  # the session would begin with its lesson
    pad.answer_rightly()
    pad.answer_rightly()
    press(phone, "Back to Today")
    press(phone, "Take the exam")
    press(phone, "Start the clock")
    pad.answer_rightly()
    missed = pad.miss()
    press(phone, "Hand in")
    press(phone, "End my exam")
    expect(phone.get_by_text("1 of 50 right")).to_be_visible()

    desk.reload()
    expect(desk.locator(".needs > li")).to_have_count(2)
    expect(desk.locator(".needs")).to_contain_text("Payout test 2%; the pass mark is 95%")
    expect(desk.locator(".needs")).to_contain_text(f"{CLASSMATE}Not started")
    desk.get_by_role("link", name="Payout test 2%").click()
    expect(desk.get_by_role("button", name="Change the mark")).to_be_visible()
    desk.get_by_role("tab", name="Today").click()
    desk.get_by_role("link", name=NAME).click()
    expect(desk.get_by_role("tab", name="By drill")).to_be_visible()
    desk.get_by_role("tab", name="Answers").click()
    desk.get_by_text("✗ Missed").click()
    expect(desk.locator(".worked")).to_contain_text(missed.prompt)

    record = pypdf.PdfReader(download(desk, "Training record (PDF)")).pages[0].extract_text()
    assert record.startswith(NAME)
    assert "1 of 50 2% 95% Not passed" in " ".join(record.split())
    desk.get_by_role("button", name="← Dice 101").click()
    open_section(desk, "Results")
    desk.get_by_text("Download records").click()
    with download(desk, "Gradebook (Excel)").open("rb") as file:
        _, *rows = openpyxl.load_workbook(file).active.values
    assert {row[:7] for row in rows} == {
        (NAME, "007", 2, "Not passed", None, 100, "Done"),
        (CLASSMATE, "008", None, "Not sat", None, None, "Not started"),
    }
    with download(desk, "Answers (CSV)").open(encoding="utf-8-sig", newline="") as file:
        answers = [(row["Name"], row["Kind"], row["Right"]) for row in csv.DictReader(file)]
    assert answers == [(NAME, "assignment", "1")] * 2 + [(NAME, "exam", "1"), (NAME, "exam", "0")]


def import_the_roster(desk, app):
    """Returns the code on the first trainee's slip."""
    press(desk, "Add trainees")
    desk.get_by_label("Paste names").fill("Trainee A")
    press(desk, "Preview")
    expect(desk.get_by_role("button", name="Add 1 to the class")).to_be_visible()
    desk.get_by_label("Paste names").fill("")
    desk.keyboard.press("Control+Enter")
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("utf-16")}
    desk.locator("input[type=file]").set_input_files(file)
    press(desk, "Add 2 to the class")
    press(desk, "Sign-in slips (2)")
    with desk.expect_download() as slips:
        press(desk, "Download the slips (PDF)")
    desk.keyboard.press("Escape")
    text = pypdf.PdfReader(slips.value.path()).pages[0].extract_text()
    assert f"{app}/account" in text
    return re.search(r"\w{4}-\w{4}-\w{4}", text[text.index(NAME) :])[0]


def set_the_work(desk):
    open_section(desk, "Plan")
    press(desk, "Set an assignment")
    press(desk, "Horn")
    fill(desk, "Questions", "2")
    press(desk, "Set it")
    expect(desk.get_by_text("0 of 2 have done it")).to_be_visible()
    open_section(desk, "Exams")
    press(desk, "Set an exam")
    press(desk, "Open it now")
    expect(desk.get_by_text("50 questions · 15 minutes")).to_be_visible()


def download(page, label):
    with page.expect_download() as file:
        page.get_by_role("link", name=label).click()
    return file.value.path()
