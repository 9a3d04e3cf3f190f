import csv
import re
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.pad import Pad


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def total(page, name):
    return page.locator(".totals div", has_text=name).locator("dd")


def press_continue(page):
    page.get_by_role("button", name="Continue", exact=True).click()


def test_a_new_trainees_first_ten_minutes(db, browse):
    page = browse("/")
    pad = Pad(page, db)
    page.get_by_role("link", name="New to craps").click()
    expect(heading(page, "1. Cheques and dice")).to_be_visible()
    assert page.locator(".lesson img").first.evaluate("img => img.decode().then(() => true)")

    press_continue(page)
    assert {pad.answer_rightly().drill for _ in range(5)} == {"read-cheques"}
    missed = pad.miss()
    expect(pad.verdict).to_contain_text(missed.key)
    pad.go_on()
    assert [pad.answer_rightly() for _ in range(4)][-1] == missed
    expect(pad.root).to_contain_text("9 of 10 right")

    press_continue(page)  # a miss in ten is not yet solid
    assert {pad.answer_rightly().drill for _ in range(10)} == {"read-cheques"}
    press_continue(page)
    assert pad.answer_rightly().drill == "colour-up"

    page.get_by_role("link", name="Course", exact=True).click()
    expect(
        page.get_by_role("link", name=re.compile("Read cheques (Solid|Mastered)"))
    ).to_be_visible()
    page.get_by_role("combobox", name="House").click()
    page.get_by_role("option", name="thirty-for-one").click()
    expect(page.get_by_role("link", name="Fire, Small")).to_have_count(0)
    page.get_by_role("link", name="10. Split bets").click()
    expect(page.get_by_role("row", name="$4 horn 2 or 12 $26")).to_be_visible()
    page.get_by_role("link", name="World Not started").click()
    assert pad.question().drill == "world"


def test_reading_ahead_leaves_continue_where_it_was(server, db, browse):
    page = browse("/course?unit=place")
    expect(heading(page, "6. Place bets")).to_be_visible()
    page.get_by_role("link", name="← The course").click()
    expect(page.get_by_text("Lesson: Cheques and dice")).to_be_visible()
    page.get_by_role("link", name="Read cheques").click()
    pad = Pad(page, db)
    pad.question()
    assert "×" not in pad.root.locator("#question").inner_text()

    page.goto(f"{server.url}/course?unit=rare")
    page.get_by_role("button", name="Take the course from here").click()
    assert pad.question().drill == "big-6-8"
    page.get_by_role("link", name="Course", exact=True).click()
    expect(page.get_by_text("A round of 10: Big 6 and 8")).to_be_visible()
    page.get_by_text("Add these to my course").click()
    expect(page.get_by_text("Lesson: Cheques and dice")).to_be_visible()


def test_answer_reload_and_find_the_chart(server, db, visit):
    page = visit(f"{server.url}/?drill=horn", timezone_id="Pacific/Kiritimati")
    pad = Pad(page, db)
    pad.answer_rightly()
    missed = pad.miss()
    day = pad.stored()[-1].answered_at.astimezone(ZoneInfo("Pacific/Kiritimati")).date()
    page.reload()
    page.get_by_role("link", name="Progress").click()

    expect(total(page, "Answers")).to_have_text("2")
    expect(total(page, "Accuracy")).to_have_text("50%")
    chart = page.locator(".js-plotly-plot").first
    expect(chart.locator(".point").last).to_be_visible()
    assert chart.evaluate("chart => chart.data[0].x.at(-1)") == day.isoformat()
    page.get_by_role("tab", name="By drill").click()
    expect(page.locator(".js-plotly-plot", has_text="Horn")).to_contain_text("50%")
    page.get_by_role("tab", name="Misses").click()
    expect(page.locator(".worked .situation")).to_have_text(missed.situation)

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert len(list(csv.DictReader(file))) == 2
