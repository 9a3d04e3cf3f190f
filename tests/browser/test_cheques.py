"""The cheque drills on a phone, answered from nothing but what is on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.felt.reading import Picture
from tests.support.chromium import PHONE
from tests.support.pad import Pad


def dollars_shown(pad):
    pad.question()
    markup = pad.page.locator("#picture > svg").evaluate("svg => svg.outerHTML")
    seen = Picture(markup.replace("twin-", ""))
    return seen.total(seen.groups("data-cheques")["loose"]) // 100


def figures_in(pad, part):
    said = pad.page.locator(part).inner_text().replace(",", "")
    return [int(figure) for figure in re.findall(r"\$(\d+)", said)]


def colored_up(pad, total):
    odd = total % figures_in(pad, "#ask")[0]
    return odd if "left over" in pad.page.locator("#ask").inner_text() else total - odd


WORKINGS = {
    "read-cheques": lambda _pad, total: total,
    "colour-up": colored_up,
    "make-change": lambda pad, total: total - sum(figures_in(pad, "#call")),
}


@pytest.mark.parametrize("drill", WORKINGS)
def test_each_cheque_drill_can_be_answered_from_its_picture(db, browse, drill):
    page = browse(f"/?drill={drill}&form=picture&tier=2", device=PHONE)
    pad = Pad(page, db)
    total = dollars_shown(pad)
    expect(page.locator("#situation")).to_be_hidden()
    expect(page.locator("#felt")).to_be_in_viewport(ratio=1)
    for key in (*str(WORKINGS[drill](pad, total)), "Enter"):
        page.locator("#keys").get_by_role("button", name=key, exact=True).tap()
    pad.await_verdict()
    expect(pad.root).to_contain_text("1/1 right")


def test_a_tap_or_a_key_breaks_cheques_down_until_the_next_question(db, browse):
    page = browse("/?drill=read-cheques&tier=3", device=PHONE)
    pad = Pad(page, db)
    question = pad.question()
    piles, stacks = page.locator("#picture .proved"), page.locator("#picture .stacked")
    expect(piles).to_be_hidden()
    pad.pause()
    page.locator("#felt").tap()
    expect(piles).to_be_visible()
    expect(stacks).to_be_hidden()
    expect(page.locator("#felt [aria-live]")).to_contain_text("Piles of")
    page.get_by_label("Your answer").press("/")
    expect(stacks).to_be_visible()
    page.keyboard.press("/")
    pad.give(question, question.answer)
    pad.await_verdict()
    expect(piles).to_be_hidden()


def test_an_exercise_at_home_is_timed_and_its_best_is_kept(browse):
    page = browse("/course?unit=handling", device=PHONE)
    start = page.get_by_role("button", name="Start")
    expect(start).to_be_in_viewport()
    page.evaluate("window.now = 0; performance.now = () => window.now")
    start.tap()
    expect(page.get_by_role("timer")).to_have_text("3")
    page.evaluate("window.now = 7200")
    page.touchscreen.tap(20, 300)
    expect(page.get_by_text("4.2 s. No best yet")).to_be_visible()
    page.evaluate("window.now = 9000")
    page.get_by_role("button", name="keep it").tap()
    expect(page.get_by_text("Your best is 4.2 s.")).to_be_visible()
    start.press("Space")
    page.evaluate("window.now = 17000")
    page.keyboard.press("x")
    expect(page.get_by_text("5.0 s. Your best is 4.2 s.")).to_be_visible()
    expect(page.get_by_role("button", name="keep it")).to_be_hidden()
