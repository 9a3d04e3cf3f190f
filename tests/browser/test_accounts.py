"""Getting in and out, on a classroom's plain HTTP."""

from playwright.sync_api import expect

from tests.support import chromium, school
from tests.support.account import choose_password, give_password, sign_in
from tests.support.pad import Pad
from tests.support.widgets import press
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.school.access import people
from trainer.school.accounts import guests, sign_in_slips, sign_ins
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


def test_a_guests_house_comes_along_though_they_have_answered_nothing(db, browse):
    _, klass, _ = school.classroom(db)
    guest = school.guest(db)
    houses.save_house(db, guest, edited(shipped_house("standard"), {"name": "Saved as a guest"}))
    page = browse("/account", guest)
    expect(page.get_by_text("A guest saved “Saved as a guest” in this browser")).to_be_visible()
    page.get_by_label("class or slip code").fill(klass.code)
    press(page, "Next")
    choose_password(page, "Join the class", "Brings A House")
    page.wait_for_url("**/my-class")
    assert "Saved as a guest" in houses.houses_for(db, people.identify(db, cookie(page)["value"]))


def test_a_trainee_joins_a_second_class_and_is_let_back_in_after_a_reset(server, db, browse):
    first, _, [trainee] = school.classroom(db, "In Two Classes", name="Days")
    second, nights, _ = school.classroom(db, name="Nights")
    give_password(db, trainee)
    phone = browse(f"/account?code={nights.code}", device=chromium.PHONE)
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
    phone = browse("/my-class", trainee, chromium.PHONE)
    expect(phone.get_by_text("Days is paused")).to_be_visible()
    page = browse("/classes?section=people", first)
    expect(page.locator(".member")).to_contain_text("waiting to be let back in")
    press(page, "Manage")
    press(page, "Let them back in")
    expect(phone.get_by_text("Days is paused")).to_be_hidden()
