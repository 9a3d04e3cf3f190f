"""Getting in and out, on a classroom's plain HTTP."""

import re

import pypdf
from playwright.sync_api import expect

from tests.support import chromium, school
from tests.support.account import choose_password, give_password, set_up_path, sign_in
from tests.support.pad import Pad
from tests.support.widgets import choose, open_section, press
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.school.access import people
from trainer.school.accounts import colleagues, guests, sign_in_slips, sign_ins
from trainer.school.classes import classes, houses
from trainer.ui.parts.cookies import COOKIE


def in_a_classroom(server):
    return server.url.replace("127.0.0.1", chromium.CLASSROOM_HOST)


def cookie(page):
    return next(each for each in page.context.cookies(page.url) if each["name"] == COOKIE)


def change_password(page):
    page.get_by_text("Change password").first.click()
    page.get_by_label("Present password").fill("green felt 77")
    page.get_by_label("New password").fill("brass rail 12")
    page.get_by_label("Type it again").fill("brass rail 12")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your password is changed")).to_be_visible()


def test_from_the_first_link_through_a_roster_to_a_trainees_slip(own_server, visit):
    app = in_a_classroom(own_server)
    page = visit(app + set_up_path(own_server))
    choose_password(page, "Make my account", "Instructor One")
    page.get_by_label("Class name").fill("Dice 101")
    press(page, "Make the class")
    press(page, "Add trainees")
    page.get_by_label("Paste names").fill("Trainee A\nTrainee A")
    press(page, "Preview")
    expect(page.get_by_text("Row 2: Trainee A is in row 1 too")).to_be_visible()
    page.get_by_label("Paste names").fill("")
    page.keyboard.press("Control+Enter")
    listed = "Name\tID\tКод\n<i>Trainee</i> *A*\t1\t007\nАнна Ким\t2\t008".encode("cp1251")
    file = {"name": "class.txt", "mimeType": "text/plain", "buffer": listed}
    page.locator("input[type=file]").set_input_files(file)
    choose(page, "This file is not Unicode", "Cyrillic (Windows-1251)")
    expect(page.get_by_text("Анна Ким · 2")).to_be_visible()
    choose(page, "ID", "C (Код)")
    page.get_by_text("Анна Ким · 008").click()
    press(page, "Add 1 to the class")
    expect(page.locator(".member b")).to_have_text("<i>Trainee</i> *A*")
    expect(page.locator(".member")).to_contain_text("ID 007")
    press(page, "Sign-in slips (1)")
    with page.expect_download() as download:
        press(page, "Download the slips (PDF)")
    slip = pypdf.PdfReader(download.value.path()).pages[0].extract_text()
    assert f"{app}/account" in slip
    page.keyboard.press("Escape")
    open_section(page, "Plan", "Settings")
    press(page, "Switch guests off")
    expect(page.get_by_text("Everyone must sign in")).to_be_visible()

    phone = visit(f"{app}/?drill=horn", chromium.PHONE)
    phone.get_by_label("class or slip code").fill(re.search(r"\w{4}-\w{4}-\w{4}", slip)[0].lower())
    press(phone, "Next")
    expect(phone.get_by_role("heading", name="Welcome, <i>Trainee</i> *A*")).to_be_visible()
    choose_password(phone, "Save and sign in")
    phone.wait_for_url("**/my-class")
    expect(phone.get_by_role("heading", name="Dice 101")).to_be_visible()


def test_a_guest_joins_with_their_history_and_signs_out_for_real(server, db, visit):
    _, klass, _ = school.classroom(db)
    page = visit(in_a_classroom(server))
    Pad(page, db).answer_rightly()
    as_guest = cookie(page)["value"]
    page.goto(f"{in_a_classroom(server)}/account?code={klass.code}")
    choose_password(page, "Join the class", "Joining Guest")
    expect(page.get_by_text("Say whether the practice in this browser is yours")).to_be_visible()
    page.get_by_text("Yes, keep that practice").click()
    press(page, "Join the class")
    page.wait_for_url("**/my-class")

    signed_in = cookie(page)
    assert (signed_in["httpOnly"], signed_in["secure"], signed_in["expires"]) == (True, False, -1)
    assert signed_in["value"] != as_guest
    person = people.identify(db, signed_in["value"])
    answers = f"/downloads/people/{person.id}/answers.csv"
    sheet = page.evaluate("path => fetch(path).then(reply => reply.text())", answers)
    assert sheet.count("Joining Guest") == 1

    page.goto(f"{in_a_classroom(server)}/leave")  # a mere link signs nobody out
    press(page, "Sign out")
    expect(page.get_by_label("Name or username")).to_be_visible()
    assert people.identify(db, signed_in["value"]) is None


def test_on_a_shared_computer_a_guests_history_waits_for_them(server, db, visit):
    _, _, [trainee] = school.classroom(db, "Borrower Of Computer")
    give_password(db, trainee)
    page = visit(in_a_classroom(server))
    Pad(page, db).answer_rightly()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_text("No, it was someone else").click()
    sign_in(page, trainee.name, "a wrong guess")
    expect(page.get_by_text("do not match")).to_be_visible()
    sign_in(page, trainee.name)
    page.get_by_role("link", name=trainee.name).click()
    change_password(page)
    assert cookie(page)["expires"] == -1
    press(page, "Sign out")
    expect(page.get_by_text("A guest gave 1 answer")).to_be_visible()
    assert guests.history_in(db, cookie(page)["value"]).answers == 1


def test_a_guests_house_comes_along_though_they_have_answered_nothing(server, db, visit):
    _, klass, _ = school.classroom(db)
    guest = school.guest(db)
    houses.save_house(db, guest, edited(shipped_house("standard"), {"name": "Saved as a guest"}))
    page = visit(f"{server.url}/account", **school.signed_in(db, guest))
    expect(page.get_by_text("A guest saved “Saved as a guest” in this browser")).to_be_visible()
    page.get_by_label("class or slip code").fill(klass.code)
    press(page, "Next")
    choose_password(page, "Join the class", "Brings A House")
    page.wait_for_url("**/my-class")
    assert "Saved as a guest" in houses.houses_for(db, people.identify(db, cookie(page)["value"]))


def test_a_trainee_joins_a_second_class_and_is_let_back_in_after_a_reset(server, db, visit):
    first, _, [trainee] = school.classroom(db, "In Two Classes", name="Days")
    second, nights, _ = school.classroom(db, name="Nights")
    give_password(db, trainee)
    phone = visit(f"{server.url}/account?code={nights.code}", chromium.PHONE)
    press(phone, "I have an account already")
    phone.get_by_label("Name or username").wait_for()
    phone.get_by_text("This is my own device").click()
    sign_in(phone, trainee.name)
    phone.wait_for_url("**/my-class")
    assert classes.trainees_of(db, second, nights.id) == [trainee]
    phone.goto(f"{server.url}/account")
    change_password(phone)
    assert cookie(phone)["expires"] > 0
    assert sign_ins.is_on_own_device(db, cookie(phone)["value"])

    sign_in_slips.reset_password(db, second, trainee.id)
    give_password(db, trainee)
    phone = visit(f"{server.url}/my-class", chromium.PHONE, **school.signed_in(db, trainee))
    expect(phone.get_by_text("Days is paused")).to_be_visible()
    page = visit(f"{server.url}/classes?section=people", **school.signed_in(db, first))
    expect(page.locator(".member")).to_contain_text("waiting to be let back in")
    press(page, "Manage")
    press(page, "Let them back in")
    expect(phone.get_by_text("Days is paused")).to_be_hidden()


def test_an_instructor_sets_standards_adds_a_colleague_and_deletes_a_trainee(server, db, visit):
    teacher, klass, _ = school.classroom(db, "Trainee A")
    page = visit(f"{server.url}/classes?section=people", **school.signed_in(db, teacher))
    press(page, "Manage")
    page.get_by_role("tab", name="Remove").click()
    page.get_by_label("To confirm").fill("Trainee A")
    press(page, "Delete for good")
    expect(page.get_by_text("No trainees yet")).to_be_visible()

    open_section(page, "Plan", "Settings")
    page.get_by_label("Pass mark").fill("90")
    page.get_by_text("Par times").click()
    page.get_by_label("Horn", exact=True).fill("12")
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    press(page, "Add a colleague")
    page.get_by_label("Their full name").fill("Added Colleague")
    press(page, "Add")
    expect(page.get_by_role("button", name="Print the slip")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="Stop sharing")).to_be_visible()
    press(page, "Archive the class")
    expect(page.get_by_role("button", name="Bring the class back")).to_be_visible()

    saved = classes.class_taught(db, teacher, klass.id)
    assert (saved.pass_mark, saved.pars, saved.archived) == (90, {"horn": 12}, True)
    assert colleagues.teachers_of(db, teacher, klass.id)[0].name == "Added Colleague"
