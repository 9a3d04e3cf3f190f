"""`craps-trainer --domain`, from the first certificate to Ctrl+C."""

import shutil
import signal
from contextlib import closing
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support import account, chromium
from tests.support.coursework import open_exam
from tests.support.domain import Domain, have_ended
from tests.support.pad import PAUSING, Pad, hurry
from tests.support.school import classroom
from tests.support.widgets import press

_DOWNLOAD = """() => { window.download = fetch("/downloads/completions.csv")
    .then(async (reply) => [reply.status, reply.headers.get("content-type")]) }"""


def test_a_school_is_served_over_https_until_it_is_stopped(browser, tmp_path, empty_school):
    shutil.copy(empty_school, tmp_path / "school.db")
    school = Domain(tmp_path)
    # A service worker needs a trusted certificate, and Pebble makes a new root at each start.
    playwright = SimpleNamespace(chromium=browser.browser_type)
    with (
        school.serving("--processes", "2", seconds_valid=12),
        closing(chromium.launch(playwright, "--ignore-certificate-errors")) as trusting,
    ):
        school.await_words("Got the certificate for classroom.test")
        school.await_words("first instructor")
        assert school.output.count("set-up=") == 1
        assert f"{school.url}/account?set-up=" in school.output
        assert list((tmp_path / "caddy" / "certificates").glob("*/*/classroom.test.crt"))

        db = school.database()
        teacher, klass, (trainee,) = classroom(db, "Trainee A")
        for person in (teacher, trainee):
            account.give_password(db, person)
        open_exam(db, teacher, klass)

        desk = trusting.new_page()
        reply = desk.goto(f"{school.url}/account")
        assert "Pebble" in reply.security_details()["issuer"]
        account.sign_in(desk, teacher.name)
        expect(desk.get_by_label("Name or username")).to_be_hidden()
        desk.goto(f"{school.url}/classes?section=people")
        press(desk, "Add trainees")
        roster = {"name": "roster.csv", "mimeType": "text/csv", "buffer": b"Name\nTrainee B\n"}
        desk.locator("input[type=file]").set_input_files(roster)
        expect(desk.get_by_role("button", name="Add 1 to the class")).to_be_visible()
        secure = {each["name"]: each["secure"] for each in desk.context.cookies()}
        assert secure["craps_process"]
        assert all(secure.values()), secure

        # A download waits on silent processes, for as long as the next renewal takes.
        apps = school.children("--no-browser")
        for app in apps:
            app.suspend()
        try:
            desk.evaluate(_DOWNLOAD)
            school.await_words("Renewed the certificate", school.output.count("Renewed") + 1)
        finally:
            for app in apps:
                app.resume()
        assert desk.evaluate("window.download") == [200, "text/csv; charset=utf-8"]
        assert "ended" not in school.output
        desk.close()

        page = trusting.new_page()
        page.goto(f"{school.url}/account")
        account.sign_in(page, "Trainee A")
        page.get_by_role("button", name="Take the exam").click()
        page.get_by_role("button", name="Start the clock").click()
        pad = Pad(page, db)
        pad.answer_rightly()
        question = pad.question()
        for app in apps:  # both, so that only a restart can take the answer
            app.kill()
        pad.give(question, question.answer)
        pad.await_verdict()
        assert [(row.number, row.right) for row in pad.stored()] == [(1, True), (2, True)]
        school.await_words("ended with status -9, and starts again now", times=2)
        page.close()

        phone = trusting.new_page(**chromium.PHONE)
        hurry(phone, *PAUSING)
        phone.goto(f"{school.url}/pocket?drill=field")
        expect(phone.get_by_test_id("offline-ready")).to_be_visible()
        children = school.children()
        school.process.send_signal(signal.SIGINT)
        assert school.process.wait() == 0
        assert have_ended(children)
        phone.reload()
        expect(phone.get_by_label("Your answer")).to_be_visible()
        db.engine.dispose()

    assert '"level"' not in school.output
    assert [each.name[:12] for each in (tmp_path / "backups").iterdir()] == ["daily-school"]
