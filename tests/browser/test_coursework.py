"""Setting an assignment, and pages that keep up with an exam."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from tests.support import widgets
from tests.support.chromium import PHONE
from tests.support.coursework import open_exam, work
from tests.support.school import classroom, signed_in
from tests.support.widgets import fill
from trainer.school.coursework import sittings, standings

NAME = "*Trainee* <b>$5 & $6</b>"


@pytest.fixture
def room(db):
    return classroom(db, NAME, "Trainee B")


def press(page, words):
    widgets.press(page, words, exact=False)


def type_date(page, day):
    page.get_by_test_id("stDateInput").last.get_by_role("spinbutton").first.click()
    page.keyboard.type(f"{day:%m%d%Y}")


def test_a_field_that_is_unfinished_or_out_of_range_stops_its_form(db, room, browse):
    teacher, klass, _ = room
    page = browse("/classes?section=assignments", teacher)
    press(page, "Set an assignment")
    widgets.press(page, "Horn")
    fill(page, "Questions", "250")
    press(page, "Set it")
    expect(page.get_by_text("The number of questions must be from 1 to 200.")).to_be_visible()
    for unfinished in ("7.5", ""):
        page.get_by_label("Questions", exact=True).fill(unfinished)
        press(page, "Set it")
        expect(page.get_by_text("Type a whole number.")).to_be_visible()
        expect(page.get_by_label("Questions", exact=True)).to_have_value(unfinished)
    fill(page, "Questions", "2")
    page.get_by_role("spinbutton", name="year").last.click()
    for _ in range(4):
        page.keyboard.press("Backspace")
    press(page, "Set it")
    expect(page.get_by_text("Type a full date.")).to_be_visible()
    type_date(page, due := db.now().date() + timedelta(days=3))
    press(page, "Set it")
    expect(page.get_by_role("button", name=f"{NAME} Not started")).to_be_visible()
    ((task, _),) = standings.class_standings(db, teacher, klass.id)
    assert (task.due_at.date(), task.plan.count) == (due, 2)


def test_open_pages_learn_of_a_new_exam_and_of_its_end(server, db, visit, room):
    teacher, klass, (trainee, _) = room
    phone = visit("about:blank", PHONE, **signed_in(db, trainee))
    phone.clock.install()
    phone.goto(f"{server.url}/")
    expect(phone.get_by_text("Nothing is due.")).to_be_visible()
    exam = open_exam(db, teacher, klass)
    phone.clock.fast_forward(5_000)
    expect(phone.get_by_role("button", name="Take the exam")).to_be_visible()

    run_id = sittings.sit(db, trainee, exam.id, CATALOGUE)
    desk = visit("about:blank", **signed_in(db, teacher))
    desk.clock.install()
    desk.goto(f"{server.url}/classes?section=exams&view={exam.id}-{trainee.id}")
    expect(desk.get_by_role("button", name="Give extra time")).to_be_visible()
    work(db, trainee, run_id, right=10)
    desk.clock.fast_forward(10_000)
    expect(desk.get_by_role("button", name="Change the mark")).to_be_visible()
