import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.axe import serious_findings
from tests.support.chromium import PHONE
from tests.support.meter import Meter
from tests.support.pad import Pad
from tests.support.school import classroom, instructor


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_phones_first_screen_is_light_says_what_this_is_and_leads_to_a_class(visit, server, db):
    with Meter(server.url) as meter:
        page = visit("about:blank", PHONE)
        page.route("**/pad/deal", lambda route: route.abort())  # later questions are not counted
        page.goto(meter.url)
        pad = Pad(page, db)
        assert pad.question().drill in ("pass", "field", "place", "take-odds")
        page.evaluate("document.fonts.ready")
        assert 100_000 < meter.received <= 1_000_000

        expect(pad.box).to_be_focused()
        expect(page.get_by_role("heading", name="Craps Dealer Trainer")).to_be_in_viewport()
        expect(page.get_by_role("button", name="Enter", exact=True)).to_be_in_viewport(ratio=1)
        assert serious_findings(page) == []

        _, klass, _ = classroom(db, teacher=instructor(db, "Doorkeeper"), name="Evening dice")
        page.get_by_role("link", name="Join a class").click()
        page.get_by_label("Your class or slip code").fill(klass.code)
        press(page, "Next")
        expect(page.get_by_role("heading", name="Join Evening dice")).to_be_visible()


def test_a_working_dealer_is_placed_and_follows_a_plan_to_an_audition(visit, server, db):
    page = visit(server.url, timezone_id="UTC")
    pad = Pad(page, db)
    page.get_by_role("link", name="Already dealing").click()
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("heading", name="Find your level")).to_be_visible()
    pad.answer_rightly()
    page.reload()
    while pad.question().drill != "horn":
        pad.answer_rightly()
    for _ in range(2):
        pad.miss()
        pad.go_on()
    press(page, "Go to Today")
    page.get_by_text("Length, audition date and reminder").click()
    page.get_by_role("spinbutton", name="month").click()
    page.keyboard.type(f"{datetime.now(UTC) + timedelta(days=5):%m%d%Y}")
    page.keyboard.press("Escape")  # the calendar lies over the button
    press(page, "Plan for this date")
    expect(page.get_by_test_id("today")).to_contain_text("5 days to your audition")
    page.goto(server.url)
    expect(page.locator(".today-parts")).to_contain_text("Lesson: Split bets")

    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".readiness")).to_contain_text(re.compile(r"90% right.* s an answer"))
    page.get_by_role("tab", name="By drill").click()
    expect(page.locator(".skill-map summary", has_text="Place bets")).to_contain_text("Solid")
    expect(page.locator(".skill-map summary", has_text="Split bets")).to_contain_text("Begun")
