import csv
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.pad import Pad


def total(page, name):
    return page.locator(".totals div", has_text=name).locator("dd")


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
