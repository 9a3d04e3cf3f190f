"""Assignments, exams and table tests from the instructor's side."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from tests.support import widgets
from tests.support.chromium import PHONE
from tests.support.coursework import open_exam, work
from tests.support.pad import Pad
from tests.support.school import classroom, instructor, signed_in
from tests.support.widgets import choose, fill
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.focus import Focus
from trainer.school.classes import classes
from trainer.school.coursework import results, sittings, standings
from trainer.school.coursework.exams import State

NAME = "*Trainee* <b>$5 & $6</b>"


@pytest.fixture
def room(db):
    return classroom(db, NAME, "Trainee B")


@pytest.fixture
def section(server, db, visit, room):
    return lambda name: visit(f"{server.url}/classes?section={name}", **signed_in(db, room[0]))


def press(page, words):
    widgets.press(page, words, exact=False)


def type_date(page, day):
    page.get_by_test_id("stDateInput").last.get_by_role("spinbutton").first.click()
    page.keyboard.type(f"{day:%Y%m%d}")


def test_an_assignment_is_set_done_and_removed(server, db, visit, room, section):
    teacher, klass, (trainee, _) = room
    page = section("assignments")
    press(page, "Set an assignment")
    press(page, "Set it")
    expect(page.get_by_text("Choose at least one drill.")).to_be_visible()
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
    type_date(page, db.now().date() - timedelta(days=2))
    press(page, "Set it")
    expect(page.get_by_text("Choose a due date from today")).to_be_visible()
    type_date(page, due := db.now().date() + timedelta(days=3))
    page.get_by_text("Numbers, amounts and title").click()
    page.get_by_role("button", name="12", exact=True).click()
    fill(page, "Bets up to", "40")
    press(page, "Set it")
    expect(page.get_by_text("0 of 2 have done it")).to_be_visible()
    ((task, _),) = standings.class_standings(db, teacher, klass.id)
    assert task.due_at.date() == due
    assert (task.plan.title, task.plan.count, task.plan.focus) == (
        "Horn",
        2,
        Focus((12,), most=4000),
    )

    phone = visit(f"{server.url}/my-class", PHONE, **signed_in(db, trainee))
    press(phone, "Start")
    pad = Pad(phone, db)
    pad.answer_rightly()
    press(phone, "Back to my class")
    expect(phone.get_by_text("1 of 2 answered")).to_be_visible()
    press(phone, "Keep going")
    pad.answer_rightly()
    press(phone, "See what is due")
    expect(phone.get_by_text("Nothing is due.")).to_be_visible()

    page.reload()
    expect(page.get_by_role("button", name=f"{NAME} Done · 100%")).to_be_visible()
    expect(page.get_by_role("button", name="Trainee B Not started")).to_be_visible()
    press(page, "Change")
    page.get_by_text("Remove it").click()
    press(page, "Remove the assignment")
    expect(page.get_by_text("None yet.")).to_be_visible()


def test_the_payout_test_opens_in_two_clicks_and_a_copy_can_be_changed(db, room, section):
    page = section("exams")
    press(page, "Set an exam")
    press(page, "Open it now")
    expect(page.get_by_text("50 questions · 15 minutes · pass mark 95%")).to_be_visible()

    press(page, "Edit a copy")
    page.get_by_label("Minutes", exact=True).fill("300")
    press(page, "Open it now")
    expect(page.get_by_text("The time limit in minutes must be from 1 to 240.")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()

    press(page, "Edit a copy")
    minutes = page.get_by_label("Minutes", exact=True)
    expect(minutes.first).to_have_value("15")  # the old field stays until the new one is drawn
    expect(minutes).to_have_count(1)
    page.get_by_text("Change the questions").click()
    fill(page, "Field: everyday amounts", "0")
    widgets.press(page, "Hops")
    fill(page, "Hops: awkward amounts", "1")
    expect(page.get_by_text("52 questions on 17 skills")).to_be_visible()
    press(page, "Save for later")
    expect(page.get_by_role("heading", name="Payout test 2")).to_be_visible()

    first, copy = (exam for exam, _ in results.class_results(db, room[0], room[1].id))
    assert (first.state, copy.state) == (State.OPEN, State.DRAFT)
    changed = set(first.blueprint.parts) ^ set(copy.blueprint.parts)
    assert changed == {ExamPart("field", 2, 2), ExamPart("hops", 2, 3), ExamPart("hops", 3, 1)}


def test_extra_time_an_override_and_a_resit(db, room, section):
    teacher, klass, (trainee, _) = room
    exam = open_exam(db, teacher, klass)
    work(db, trainee, run_id := sittings.sit(db, trainee, exam.id, CATALOGUE), right=4, wrong=3)
    page = section("exams")
    press(page, f"{NAME} 7 of 10 ·")
    press(page, "Give extra time")
    press(page, "Give the time")
    expect(page.get_by_text("15 minutes, with 5 extra")).to_be_visible()
    press(page, "Give extra time")
    expect(page.get_by_label("Minutes to add to their 15")).to_have_value("5")
    press(page, "Give the time")
    expect(page.get_by_text("20 minutes, with 10 extra")).to_be_visible()
    expect(page.get_by_text("By skill")).to_have_count(0)
    (sitting,) = results.sittings_of(db, teacher, trainee.id)
    assert sitting.ends_at - sitting.started_at == timedelta(minutes=20)

    work(db, trainee, run_id, right=3)
    page.reload()
    press(page, "Change the mark")
    fill(page, "New mark, %", "80")
    press(page, "Record the change")
    expect(page.get_by_text("Give the reason")).to_be_visible()
    fill(page, "Reason", "A <key> stuck")
    press(page, "Record the change")
    expect(page.locator(".work-mark")).to_contain_text("80%Passed7 of 10 right (70%)")
    expect(page.get_by_text("Mark changed to 80%. A <key> stuck")).to_contain_text(teacher.name)

    press(page, "Allow another sitting")
    expect(page.get_by_text("may resit")).to_be_visible()
    work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=10)
    page.reload()
    expect(page.locator(".work-mark")).to_contain_text("10 of 10 right")
    page.get_by_text("Sitting 1 · 80%").click()
    expect(page.get_by_text(re.compile("^✗"))).to_have_count(3)


def test_open_pages_learn_of_a_new_exam_and_of_its_end(server, db, visit, room):
    teacher, klass, (trainee, _) = room
    phone = visit(f"{server.url}/my-class", PHONE, **signed_in(db, trainee))
    expect(phone.get_by_text("Nothing is due.")).to_be_visible()
    exam = open_exam(db, teacher, klass)
    expect(phone.get_by_role("button", name="Take the exam")).to_be_visible()

    run_id = sittings.sit(db, trainee, exam.id, CATALOGUE)
    theirs = f"{server.url}/classes?section=exams&view={exam.id}-{trainee.id}"
    desk = visit(theirs, **signed_in(db, teacher))
    expect(desk.get_by_role("button", name="Give extra time")).to_be_visible()
    work(db, trainee, run_id, right=10)
    expect(desk.get_by_role("button", name="Change the mark")).to_be_visible()


def test_namesakes_in_exports_and_in_a_trainees_classes(server, db, visit):
    teacher, klass, pair = classroom(db, "Of One Name", "Of One Name")
    page = visit(f"{server.url}/classes?section=exports", **signed_in(db, teacher))
    for person in reversed(pair):
        choose(page, "Trainee", f"Of One Name ({person.username})")
        expect(page.locator(f'a[href*="/people/{person.id}/"]')).to_be_visible()

    other, second, _ = classroom(db, teacher=instructor(db, "Of Nights"))
    with db.writing() as sql:
        classes.enroll(sql, second.id, pair[0].id, db.now())
    open_exam(db, teacher, klass)
    open_exam(db, other, second)
    phone = visit(f"{server.url}/my-class", PHONE, **signed_in(db, pair[0]))
    for each in (teacher, other):
        expect(phone.get_by_text(f"Dice 101 ({each.name}) · 10 questions")).to_be_visible()
