from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import Pad


def test_three_calls_are_booked_from_memory_by_keys(db, browse):
    page = browse("/?drill=book-it&tier=3")
    pad, call = Pad(page, db), page.locator("#call")
    question = pad.question()
    expect(call).to_have_text(question.talk)
    page.keyboard.type("9")
    expect(call).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    pad.answer_rightly()
    expect(call).to_be_visible()

    question = pad.miss()
    expect(call).to_be_visible()
    expect(pad.verdict).to_contain_text(question.working[-1])
    assert [each.right for each in pad.stored()] == [True, False]


def test_a_press_is_answered_by_taps_and_the_player_drops_by_a_button(server, db, browse):
    page = browse("/?drill=press-talk&tier=1", device=PHONE)
    pad = Pad(page, db)
    pad.question()
    pad.pause()
    for key in ("7", "1", "Player drops", "3", "Enter"):
        page.get_by_role("button", name=key, exact=True).tap()
    pad.await_verdict()
    expect(pad.verdict).to_contain_text("new bet $71, player drops $3")
    assert [each.typed for each in pad.stored()] == ["71;-3"]

    page.goto(f"{server.url}/?drill=press&tier=1")
    pad.question()
    pad.pause()
    for key in ("9", "Player drops", "7"):
        page.get_by_role("button", name=key, exact=True).tap()
    expect(page.get_by_label("Your answer")).to_have_value("Drop 97")
    page.get_by_role("button", name="Enter", exact=True).tap()
    pad.await_verdict()
    expect(pad.verdict).to_contain_text("You said drop $97")
    assert [each.typed for each in pad.stored()] == ["-97"]
