"""Choose a drill: what is typed there is what is used, and the question behind it waits."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.chromium import CLASSROOM_HOST, PHONE
from tests.support.pad import Pad
from tests.support.widgets import choose


def open_chooser(page):
    page.get_by_role("button", name="Choose a drill").click()
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()


def open_settings(page):
    open_chooser(page)
    page.get_by_text("More settings").click()
    expect(page.get_by_label("Bets up to", exact=True)).to_be_visible()


def type_into(page, label, text):
    page.get_by_label(label, exact=True).click(click_count=3)
    page.keyboard.type(text)


def pasted(pad):
    pad.box.evaluate("box => box.removeAttribute('maxlength')")
    expect(pad.box).to_be_focused()
    pad.page.keyboard.press("Control+V")
    return pad.box.input_value()


def test_the_chooser_opens_on_what_is_being_practiced(server, visit):
    page = visit(f"{server.url}/?drill=horn")
    open_chooser(page)
    expect(page.get_by_role("radio", name="Horn", exact=True).last).to_be_in_viewport()


def test_nothing_that_is_typed_is_lost_and_the_link_carries_it_all(server, db, visit):
    home = f"http://{CLASSROOM_HOST}:{server.port}/"
    page = visit(f"{home}?drill=place&mode=round")
    pad = Pad(page, db)
    pad.question()
    open_settings(page)
    page.get_by_role("button", name="6", exact=True).click()
    type_into(page, "Bets from", "6")
    page.keyboard.press("Tab")
    page.keyboard.type("120", delay=250)
    page.keyboard.press("Tab")
    expect(page).to_have_url(f"{home}?drill=place&mode=round&numbers=6&least=6&most=120")

    type_into(page, "Questions", "7")
    page.mouse.click(1200, 700)
    expect(pad.root).to_contain_text("7 to go")
    expect(pad.root.locator("#situation")).to_contain_text("place 6")

    open_settings(page)
    type_into(page, "Questions", "250")
    page.get_by_role("button", name="Worksheet").click()
    expect(page.get_by_text("A round can have from 1 to 200 questions.")).to_be_visible()
    type_into(page, "Questions", "7")
    type_into(page, "Bets from", "500")
    page.keyboard.press("Tab")
    expect(page.get_by_text("The smallest bet is more than the largest.")).to_be_visible()
    type_into(page, "Bets from", "120")
    with page.expect_download() as worksheet:
        page.get_by_role("button", name="Worksheet").click()
    asked = PdfReader(worksheet.value.path()).pages[0].extract_text()
    assert re.findall(r"\$(\d+) place", asked) == ["120"] * 7

    type_into(page, "Questions", "9")
    page.get_by_role("button", name="Copy link").click()
    expect(pad.root).to_contain_text("9 to go")
    type_into(page, "Questions", "8")
    page.keyboard.press("Escape")
    expect(pad.root).to_contain_text("8 to go")
    link = "?drill=place&house=standard&mode=round&count=9&numbers=6&least=120&most=120"
    assert pasted(pad) == home + link

    page.go_back()
    expect(pad.root).to_contain_text("9 to go")
    open_settings(page)
    expect(page.get_by_label("Questions", exact=True)).to_have_value("9")


def test_a_tile_starts_its_drill_and_a_group_has_its_skills_under_it(server, db, browse):
    def tile(name):
        return page.get_by_role("radio", name=name, exact=True)

    page = browse("/?drill=horn", device=PHONE)
    pad = Pad(page, db)
    pad.question()
    expect(pad.root.locator("#house")).to_be_hidden()
    for name, link in (
        ("Buy bets and vig", "?drill=buy-and-vig"),
        ("Vig on a buy", "?drill=buy-vig"),
        ("Mixed practice", "?drill=mixed"),
    ):
        open_chooser(page)
        expect(page.get_by_text("Way to practice")).to_be_hidden()
        tile(name).click()
        expect(page).to_have_url(f"{server.url}/{link}")
        expect(tile(name)).to_be_hidden()


def test_by_keyboard_the_panel_is_near_and_the_question_waits(server, db, visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto(f"{server.url}/?drill=place&house=standard")
    pad = Pad(page, db)
    pad.question()
    for role, name in (("button", "By ear"), ("button", "Choose a drill"), ("link", "Today →")):
        expect(page.get_by_role(role, name=name)).to_be_visible()
    chooser = page.get_by_role("button", name="Choose a drill")
    for _ in range(6):  # the felt has a button or two for some questions, and none for others
        page.keyboard.press("Shift+Tab")
        if chooser.evaluate("button => button.matches(':focus')"):
            break
    expect(chooser).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Mixed practice")).to_be_visible()
    page.keyboard.type("l12\n")
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.clock.fast_forward(90_000)
    page.keyboard.press("Escape")
    expect(pad.box).to_be_focused()
    expect(pad.box).to_be_empty()
    pad.answer_rightly()
    (answer,) = pad.stored()
    assert answer.right
    assert answer.millis < 90_000

    open_settings(page)
    choose(page, "House", "bar-two")
    expect(pad.root.locator("#house")).to_have_text("bar-two", use_inner_text=True)
    page.goto(f"{server.url}/?drill=horn")
    expect(page).to_have_url(f"{server.url}/?drill=horn&house=bar-two")

    page.goto(f"{server.url}/?drill=horn&house=classic")
    expect(page.get_by_text("House classic has no bets for “Horn”")).to_be_visible()
