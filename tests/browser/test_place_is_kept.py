"""A reload, a second tap or a late key leaves the trainee where they were."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.fingers import stop_the_clock
from tests.support.pad import READING_TIME_MS, Pad


def test_a_round_outlasts_reloads_and_leads_into_just_its_own_misses(server, db, browse):
    page = browse("/?drill=horn")
    pad = Pad(page, db)
    elsewhere = pad.miss()
    page.goto(f"{server.url}/?drill=place&mode=round&count=3", wait_until="commit")
    missed = [pad.miss()]
    pad.go_on()
    pad.answer_rightly()
    missed.append(pad.miss())
    page.reload()
    expect(pad.verdict).to_contain_text(missed[-1].working[-1])
    expect(pad.root.locator("#ask")).to_have_text(missed[-1].prompt)
    pad.go_on()
    expect(pad.root).to_contain_text("1 of 3 right")
    page.reload()
    expect(pad.root).to_contain_text("1 of 3 right")
    expect(browse(page.url.removeprefix(server.url)).locator("#pad")).to_contain_text("3 to go")

    page.get_by_role("button", name="Practice these misses").dblclick(delay=60)
    assert pad.answer_rightly() == missed[0]
    page.reload()
    assert pad.answer_rightly() == missed[1]
    expect(pad.root).to_contain_text("2 of 2 right")

    for _ in range(2):
        page.get_by_role("link", name="Progress").click()
        page.get_by_role("tab", name="Misses").click()
        page.get_by_role("link", name="Practice my misses").click()
        assert pad.miss() == elsewhere
        pad.go_on()
        expect(pad.root).to_contain_text("0 of 1 right")


def test_a_double_tap_on_next_types_nothing(server, db, visit):
    page = visit("about:blank", PHONE)
    page.clock.install()
    page.goto(f"{server.url}/?drill=place")
    pad = Pad(page, db)
    pad.question()
    point = pad.root.get_by_role("button", name=".", exact=True).bounding_box()
    spot = (point["x"] + point["width"] / 2, point["y"] + point["height"] / 2)
    pad.miss()
    stop_the_clock(page)
    page.clock.run_for(READING_TIME_MS)
    for wait in (120, READING_TIME_MS):
        page.touchscreen.tap(*spot)
        page.clock.run_for(wait)
    expect(pad.root).to_have_attribute("data-state", "asking")
    expect(pad.box).to_be_empty()
    pad.pause()
    page.touchscreen.tap(*spot)
    expect(pad.box).to_have_value(".")


def test_a_reload_before_the_place_is_written_down_does_not_ask_again(db, browse):
    page = browse("/?drill=place&mode=round&count=3")
    pad = Pad(page, db, awaits_delivery=False)
    pad.question()
    page.evaluate("() => { window.setTimeout = () => 0; }")
    pad.answer_rightly()
    page.reload()
    expect(pad.root).to_contain_text("1/1 right · 2 to go")
