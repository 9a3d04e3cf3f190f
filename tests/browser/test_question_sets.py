"""Written questions on a phone, where the device marks them."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import Pad
from tests.support.school import classroom, instructor
from tests.support.sets import AMOUNT, ONE, SEVERAL, TRUE_FALSE, write_set


def test_each_sort_is_answered_by_touch_and_a_miss_shows_its_reason(browse, db):
    teacher, klass, (trainee,) = classroom(db, "Set taker", teacher=instructor(db, "Set writer"))
    name = write_set(db, teacher, klass).name
    page = browse(f"/practice?drill={name}", trainee, PHONE)
    pad, taps = (
        Pad(page, db),
        {
            ONE.text: ["2"],
            SEVERAL.text: ["Aces", "Yo", "Choose all that apply, then Enter"],
            TRUE_FALSE.text: ["False"],
            AMOUNT.text: ["1", "0", "0", "Enter"],
        },
    )
    for _ in range(4):
        text = pad.question().prompt
        expect(pad.root.locator("#ask")).to_have_text(text)
        expect(pad.root.locator("#heading")).to_have_text("Procedures")
        expect(pad.root.locator("#felt")).to_be_hidden()
        pad.pause()
        for label in taps[text]:
            pad.root.locator("#keys").get_by_role("button", name=label, exact=True).tap()
        pad.await_verdict()
        if text == SEVERAL.text:
            expect(page.get_by_test_id("verdict")).to_contain_text(SEVERAL.reason)
            pad.go_on()
        pad.await_next_step()
    assert sorted(each.right for each in pad.stored()) == [False, True, True, True]
