"""Working on the felt itself, by finger, mouse and keyboard, on each shape of screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_findings
from tests.support.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.support.pad import Pad
from tests.support.widgets import press

THUMB_PX = 38
EITHER_WAY_UP = pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
COUNT_SLIDES = """(layer) => {
    window.slides = 0;
    new MutationObserver((changes) => (window.slides += changes[0].addedNodes.length))
        .observe(layer, { childList: true });
}"""
TURNS = (
    "pad.querySelector('#verdict').innerHTML = '<p class=right>Right</p>'",
    "pad.querySelector('#verdict').innerHTML = '<ol class=working></ol>'",
    "pad.dataset.keys = 'keypad'",
    "pad.dataset.state = 'missed'",
)
SHOWS_AT_ITS_FOOT = """(felt) => {
    const { x, width, bottom } = felt.getBoundingClientRect();
    return felt.contains(felt.getRootNode().elementFromPoint(x + width / 2, bottom - 10));
}"""
HALF_SHOWN = """(layout) => {
    const { left, right, top, bottom } = layout.parentNode.getBoundingClientRect();
    return [...layout.parentNode.querySelectorAll(".printing text")].filter((text) => {
        const box = text.getBoundingClientRect();
        const isLevel = top < box.top && box.bottom < bottom;
        const isCut = [left, right].some((edge) => box.left + 2 < edge && edge < box.right - 2);
        return isLevel && isCut && text.checkVisibility({ visibilityProperty: true });
    }).map((text) => text.textContent);
}"""
AROUND = """(shapes) => {
    const sides = (side) => shapes.map((shape) => shape.getBoundingClientRect()[side]);
    return [Math.min(...sides("left")), Math.min(...sides("top")), Math.max(...sides("right"))];
}"""
STRETCH = """(text) => {
    const { a, b, c, d } = text.getScreenCTM();
    return Math.hypot(a, b) / Math.hypot(c, d);
}"""
BORROWED = """(picture) => [...picture.querySelectorAll("use")].map((use) => use.href.baseVal)
    .filter((href) => !picture.contains(picture.getRootNode().querySelector(href)))"""


def restyled_by(pad, turn):
    browser = pad.page.context.browser
    pad.root.evaluate("pad => pad.offsetWidth")
    browser.start_tracing(page=pad.page, categories=["devtools.timeline"])
    pad.root.evaluate(f"(pad) => {{ {turn}; return pad.offsetWidth; }}")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(event.get("args", {}).get("elementCount", 0) for event in events)


def a_roll_with_losers(pad):
    while not (question := pad.question()).answer:
        pad.answer_rightly()
    pad.pause()
    return question


@EITHER_WAY_UP
def test_a_stack_fits_a_thumb_after_one_tap_and_the_keypad_is_on_screen(server, db, browse, device):
    page = browse("/?drill=take-losers&tier=2", device=device)
    pad = Pad(page, db)
    question = a_roll_with_losers(pad)
    sizes = [pad.tap_pile(tag) for tag in question.answer if not pad.is_marked(tag)]
    assert min(sizes) >= THUMB_PX
    pad.mark_by_touch(question.answer)
    pad.await_verdict()
    assert pad.stored()[-1].right

    page.goto(f"{server.url}/?drill=come")
    pad.question()
    for part in (*pad.root.locator("#keys button").all(), page.locator("#felt")):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
def test_a_sweep_takes_what_it_crosses_and_the_money_slides(db, browse, motion, slides):
    page = browse("/?drill=take-losers&tier=2", device=DESKTOP | {"reduced_motion": motion})
    pad = Pad(page, db)
    question = a_roll_with_losers(pad)
    assert page.locator("#felt").bounding_box()["width"] > 0.9 * DESKTOP["viewport"]["width"]
    ends = [question.scene.dealers_own[at].tag for at in (0, -1)]
    for tag in ends:
        box = pad.pile(tag).bounding_box()
        page.mouse.move(box["x"] - 12, box["y"] + box["height"] / 2)
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] + 12, box["y"] + box["height"] / 2)
        page.mouse.up()
    assert all(map(pad.is_marked, ends))

    page.locator("#felt .moving").evaluate(COUNT_SLIDES)
    pad.give(question, question.answer)
    pad.await_verdict()
    assert pad.stored()[-1].right
    assert bool(page.evaluate("slides")) == slides
    expect(page.locator("#felt .moving > *")).to_have_count(0)


@EITHER_WAY_UP
def test_a_phone_closes_in_on_the_spot_that_was_missed(db, browse, device):
    page = browse("/?drill=set-the-bet&tier=3", device=device)
    Pad(page, db).miss()
    expect(page.locator("#picture .window")).to_be_visible()
    expect(page.locator("#picture .layout .due")).to_be_in_viewport(ratio=0.8)


@pytest.mark.parametrize(("drill", "is_filled"), [("set-the-bet", True), ("what-do-you-do", False)])
def test_only_a_table_with_nothing_to_tap_is_cut_short(browse, drill, is_filled):
    page = browse(f"/?drill={drill}", device=PHONE)
    page.locator("#felt [data-spare] .layout").wait_for(state="attached")  # the next picture
    assert page.locator("#felt").evaluate(SHOWS_AT_ITS_FOOT) == is_filled


def test_a_spot_is_found_by_keys_and_by_a_screen_readers_buttons(db, browse):
    page = browse("/?drill=set-the-bet&tier=1")
    pad = Pad(page, db)
    seat, name = pad.question().answer[0].split(":")
    assert not serious_findings(page)
    row, place = ("far", int(seat) + 1) if int(seat) < 4 else ("near", 8 - int(seat))
    label = f"{name}, {row} row, {place} of 4 from the left"
    page.get_by_role("button", name=label, exact=True).dispatch_event("click")
    pad.await_verdict()
    pad.answer_rightly()
    pad.miss()
    expect(page.locator("#picture .layout .due")).to_be_in_viewport()
    assert [row.right for row in pad.stored()] == [True, True, False]


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desk", "upright", "sideways"])
def test_a_turn_of_the_pad_does_not_restyle_the_picture(db, browse, device):
    """Chromium restyles all of the pad if a rule on such a fact ends in no id, class or tag."""
    page = browse("/?drill=take-losers&tier=3", device=device)
    pad = Pad(page, db)
    pad.question()
    page.locator("#felt [data-spare] .layout").wait_for(state="attached")
    for turn in TURNS:
        assert 0 < restyled_by(pad, turn) < page.locator("#picture *").count(), turn


def test_a_new_verdict_restyles_none_of_the_pads_buttons(db, browse):
    page = browse("/?drill=set-the-bet")
    pad = Pad(page, db)
    pad.question()
    page.locator("#felt [data-spare] .layout").wait_for(state="attached")
    assert 0 < restyled_by(pad, TURNS[0]) < pad.root.locator("button").count()


def test_money_slides_from_where_it_stood(db, browse):
    page = browse(
        "/?drill=take-losers&tier=2", device=DESKTOP | {"reduced_motion": "no-preference"}
    )
    pad = Pad(page, db)
    question = a_roll_with_losers(pad)
    key = pad.lead_up_to(question, question.answer)
    stood = page.locator("#picture .layout .marked").evaluate_all(AROUND)
    page.evaluate("() => { Element.prototype.animate = () => ({}); }")
    page.keyboard.press(key)
    pad.await_verdict()
    assert page.locator("#felt .moving > *").evaluate_all(AROUND) == pytest.approx(stood, abs=1)


def test_a_laptops_touch_screen_shows_the_tables_lettering_in_shape(db, browse):
    page = browse("/table?level=3", device=DESKTOP | {"has_touch": True})
    Pad(page, db).question()
    along_and_turned = page.locator(".live-cloth text", has_text="PASS LINE").all()
    stretches = [text.evaluate(STRETCH) for text in along_and_turned]
    assert stretches == pytest.approx([1, 1, 1], abs=0.05)


def test_a_miss_fits_the_picture_to_less_room_and_hides_none_of_it(db, browse):
    page = browse("/?drill=place&tier=2")
    pad, table = Pad(page, db), page.locator("#picture .layout")
    pad.question()
    asked_in = page.locator("#felt").bounding_box()
    assert table.bounding_box()["height"] == pytest.approx(asked_in["height"], abs=1)
    aimed = table.get_attribute("style")
    pad.miss()
    expect(table).not_to_have_attribute("style", aimed)
    room = page.locator("#felt").bounding_box()
    assert room["height"] < asked_in["height"]
    for side in ("y", "height"):
        assert table.bounding_box()[side] == pytest.approx(room[side], abs=1)


def test_a_phones_map_shows_what_is_marked_and_no_cut_lettering_is_shown(db, browse):
    page = browse("/?drill=take-losers&tier=2", device=PHONE)
    pad = Pad(page, db)
    tag = a_roll_with_losers(pad).answer[0]
    pad.tap_pile(tag)
    expect(page.locator(f'#picture .map .marked[data-bet="{tag}"]')).to_be_visible()
    assert page.locator("#picture .layout").evaluate(HALF_SHOWN) == []
    expect(page.locator("#picture .pane:has(.map) .cut")).to_have_count(0)


def test_a_new_run_draws_nothing_from_the_last_runs_picture(db, browse):
    """A phone's map and every cheque refer by id, which finds the first such shape in the pad."""
    page = browse("/?drill=place")
    pad = Pad(page, db)
    pad.question()
    press(page, "Choose a drill")
    page.get_by_text("More settings").click()
    page.get_by_role("radio", name="Sprint").click()
    expect(pad.root).to_have_attribute("data-state", "ready")
    expect(page.locator("#picture use").first).to_be_attached()
    assert page.locator("#picture").evaluate(BORROWED) == []
