"""Signing on through a mock provider, as a trainee's browser does it."""

import shutil

from playwright.sync_api import expect

from tests.support import chromium, school
from tests.support.account import PASSWORD, give_password
from tests.support.forked import ForkedServer
from tests.support.provider import block_stylesheet
from tests.support.widgets import press
from trainer.ui.parts.cookies import COOKIE


def authorize(page, subject):
    page.get_by_placeholder("sub").fill(subject)
    press(page, "Authorize")


def test_a_trainee_links_at_a_computer_and_signs_on_from_a_phone(
    provider, visit, tmp_path, empty_school, monkeypatch
):
    shutil.copy(empty_school, tmp_path / "school.db")
    server = ForkedServer(tmp_path)
    for name, value in provider.register(server.url).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("CRAPS_TRAINER_OIDC_NAME", "Staff <b>ID</b>")
    button = "Sign in with Staff <b>ID</b>"
    provider.know("dealer-7", email="dealer7@school.test")
    with server:
        db = server.database()
        _, _, [trainee] = school.classroom(db, "Trainee A")
        give_password(db, trainee)
        computer = visit(f"{server.url}/account", **school.signed_in(db, trainee))
        block_stylesheet(computer)
        computer.get_by_text(button).click()
        computer.get_by_label("Your password", exact=True).fill(PASSWORD)
        press(computer, "Link")
        authorize(computer, "dealer-7")
        expect(computer.get_by_text("Linked to dealer7")).to_be_visible()

        phone = visit(f"{server.url}/account", chromium.PHONE)
        block_stylesheet(phone)
        phone.get_by_text("This is my own device").click()
        press(phone, button)
        press(phone, "Deny")
        expect(phone.get_by_text("did not sign you in")).to_be_visible()
        phone.go_back()
        phone.reload()
        authorize(phone, "dealer-7")
        expect(phone.get_by_role("link", name=trainee.name)).to_be_visible()
        assert {each["name"]: each["expires"] for each in phone.context.cookies()}[COOKIE] > 0

        phone.go_back()
        authorize(phone, "dealer-7")
        expect(phone.get_by_text("has been used")).to_be_visible()
        phone.get_by_role("link", name="Back to the trainer").click()
        expect(phone.get_by_role("link", name=trainee.name)).to_be_visible()
        db.close()
