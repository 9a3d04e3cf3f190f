import re
import shutil
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.coursework import work
from tests.support.forked import ServerOfDays
from tests.support.hands import STANDARD
from tests.support.pad import Pad, hurry
from tests.support.practice import Device
from trainer.school.access import people
from trainer.school.practice import runs
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.parts.course.day_plan import Today

OPENS_A_RUN = re.compile("/pad/(open|look)$")


@pytest.fixture
def school(browser, tmp_path, empty_school):
    shutil.copy(empty_school, tmp_path / "school.db")
    with ServerOfDays(tmp_path) as running:
        yield running


def zone_at_noon():
    """Names a zone in which the test cannot run into midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


def test_the_first_three_days_on_a_phone(school, visit):
    db = school.database()
    page = visit(school.url, PHONE, timezone_id=(zone := zone_at_noon()))
    hurry(page, "screen")
    pad, today = Pad(page, db), page.get_by_test_id("today")
    parts, way_on = page.locator(".today-parts li"), page.locator("#summary .enter")

    def tap(name):
        page.get_by_role("button", name=name, exact=True).tap()

    def work_through(misses=0):
        """Answers each part from a second device, and goes on from its result with Enter."""

        def answer(run_id):
            nonlocal misses
            if runs.find(db, person, run_id).plan.mode == "round":
                work(db, person, run_id, wrong=misses)
                misses = 0
            device = Device(db, person, run_id)
            while not device.turn.summary:
                device.answer(millis=1500)

        def answer_first(route):
            answer(route.request.post_data_json["run"])
            route.continue_()

        expect(page).to_have_url(re.compile("run="))
        answer(int(re.search(r"run=(\d+)", page.url)[1]))
        page.reload()
        expect(way_on).to_be_focused()
        page.route(OPENS_A_RUN, answer_first)  # which spares each later part a reload
        while way_on.inner_text() != "Finish":
            here, run_id = page.url, pad.run_id
            page.keyboard.press("Enter")
            expect(page).not_to_have_url(here)
            page.locator(f'#pad[data-state=over]:not([data-run="{run_id}"])').wait_for()
            expect(way_on).to_be_focused()
        page.unroute(OPENS_A_RUN)
        page.keyboard.press("Enter")
        expect(today).to_contain_text("Done for today")

    def next_day(days):
        school.next_day()
        db.now = lambda: datetime.now(UTC) + timedelta(days=days)
        page.goto(school.url)

    pad.answer_rightly()
    page.reload()
    page.get_by_role("link", name="New to craps").tap()
    expect(pad.root).to_contain_text("1 of ")
    (token,) = (each["value"] for each in page.context.cookies() if each["name"] == COOKIE)
    person = people.identify(db, token)

    page.goto(school.url)
    expect(parts.first).to_contain_text("Lesson: Your first hand")
    page.get_by_text("Length, audition date and reminder").tap()
    page.get_by_role("radio", name="5", exact=True).tap()
    expect(today).to_contain_text(re.compile(r"about [4-7] minutes"))
    page.get_by_role("radio", name="10", exact=True).tap()
    expect(today).to_contain_text(re.compile(r"about ([89]|1[0-2]) minutes"))
    link = page.get_by_role("link", name="Add to my calendar").get_attribute("href")
    reminder = page.request.get(school.url + link).text()
    assert f"URL:{school.url}/today" in reminder
    assert re.search(r"DTSTART:\d{8}T180000\r", reminder)

    page.get_by_role("button", name="Start").dblclick()
    expect(page.locator(".today-place")).to_contain_text("Part 1 of")
    pad.answer_rightly()
    page.go_back()
    tap("Keep going")
    expect(pad.root).to_contain_text("2 of ")
    work_through(misses=2)
    expect(page.locator(".today-ending")).to_contain_text("You learnedYour first hand")
    expect(page.locator(".today-ending")).to_contain_text("Tomorrow")

    next_day(1)
    expect(parts.first).to_contain_text(re.compile("You missed .* yesterday"))
    expect(parts.last).to_contain_text("Deal a short hand")
    tap("Start")
    work_through()
    done = len(Today(db, person, STANDARD, ZoneInfo(zone)).day().parts)  # a row may hold several
    tap("Go on a little longer")
    expect(page.locator(".today-place")).to_contain_text(f"Part {done + 1} of")

    next_day(2)
    expect(page.locator(".today-days")).to_contain_text("2 days running")
    expect(page.locator(".today-parts .done")).to_have_count(0)
    tap("Start")
    work_through()
    expect(page.locator(".today-days")).to_contain_text("3 days running")
    expect(page.locator(".today-days .practiced")).to_have_count(3)
