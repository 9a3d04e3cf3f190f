"""A term on a fast clock: from the plan, through a holiday and the audition, to a lapsed pass."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from drills.audition import deal_hands
from drills.catalogue import CATALOGUE
from tests.support import school
from tests.support.chromium import PHONE
from tests.support.coursework import work
from tests.support.fast_clock import FastServer
from tests.support.pad import Pad
from tests.support.widgets import choose, open_section, press
from trainer.craps.house.finding import shipped_house
from trainer.quiz.plan import Plan
from trainer.school.coursework import results, sittings
from trainer.school.practice import runs

MONDAY = date(2030, 3, 4)


@pytest.fixture
def app(browser, tmp_path):
    with FastServer(tmp_path, MONDAY) as running:
        yield running


def place_bets(db, person):
    plan = Plan(drills=("place",), count=10)
    return runs.resume_or_start(db, person, plan, shipped_house("standard"), CATALOGUE)


def test_from_the_plan_to_a_lapsed_re_check(app, visit):
    db = app.database()
    teacher, klass, (able, stuck) = school.classroom(db, "Trainee A", "Trainee B")

    def signed_in(person):
        return school.signed_in(db, person, lasts=timedelta(days=400)) | {"timezone_id": "UTC"}

    def on_day(number, *pages):
        app.clock.go_to(MONDAY + timedelta(days=number))
        for page in pages:
            page.reload()

    desk = visit(f"{app.url}/classes?section=assignments", **signed_in(teacher))
    press(desk, "Plan a term")
    press(desk, "Lay out the term")
    expect(desk.locator("summary").last).to_contain_text(re.compile("Week of 6 May.*Audition"))
    expect(desk.get_by_text("Left out")).to_have_count(0)
    press(desk, "Add a holiday")  # next week, unless other days are typed
    press(desk, "Move the work")
    expect(desk.locator("summary").last).to_contain_text(re.compile("Week of 13 May.*Audition"))

    phone = visit(f"{app.url}/my-class", PHONE, **signed_in(able))
    titles = phone.locator(".work-headline h3")
    expect(titles.first).to_have_text("Lesson: Cheques and dice")
    expect(titles).to_have_count(4)
    expect(phone.locator(".work-coming li")).to_have_text(["Week 1 testFri 8 Mar"])
    phone.get_by_role("button", name="Read").first.click()
    press(phone, "See what is due")
    expect(titles.first).to_have_text("Cheques and dice")

    on_day(4, phone)
    press(phone, "Take the exam")
    press(phone, "Start the clock")
    (pad := Pad(phone, db)).answer_rightly()
    work(db, able, pad.run_id, right=23)

    work(db, stuck, place_bets(db, stuck), right=5, wrong=5)
    open_section(desk, "Today")
    press(desk, "Assign Place bets")
    expect(desk.locator(".needs footer")).to_have_text("Assigned Place bets: not begun")
    on_day(5)
    work(db, stuck, place_bets(db, stuck), right=10)
    desk.reload()
    expect(desk.get_by_text("Place bets: 50% right before, 100% since")).to_be_visible()

    on_day(10 * 7 + 4)
    phone.goto(f"{app.url}/my-class")
    expect(titles.first).to_have_text("Audition")
    audition = results.my_exams(db, able, klass.id)[-1].exam
    run_id = sittings.sit(db, able, audition.id, CATALOGUE, deal_hands)
    work(db, able, run_id, right=runs.find(db, able, run_id).length)
    open_section(desk, "Results", "Re-checks")
    press(desk, "How long passes last")
    choose(desk, "Audition", "6 months")
    press(desk, "Save")
    expect(desk.get_by_text("0 lapsed · 0 due within 30 days · 1 current")).to_be_visible()

    on_day(10 * 7 + 4 + 185, desk)
    expect(desk.get_by_text("1 lapsed · 0 due")).to_be_visible()
    press(desk, "Reopen for 1")
    press(desk, "Reopen")
    expect(desk.get_by_text("May sit it now").first).to_be_visible()
    phone.goto(f"{app.url}/my-class")
    expect(phone.get_by_text("Your pass lapsed on")).to_be_visible()
    expect(phone.get_by_role("button", name="Take the exam")).to_be_visible()
