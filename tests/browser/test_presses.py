"""A press does what its button says: in a new session, beside a menu, and made twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import school
from tests.support.chromium import PHONE
from tests.support.coursework import assign, open_exam
from tests.support.fingers import stop_the_clock
from tests.support.pad import READING_TIME_MS, Pad
from tests.support.widgets import fill, press
from trainer.school.practice import runs

NO_CONNECTION = "No connection to the trainer. Press it again"
ALWAYS_HEALTHY = """() => {
    const ask = fetch;
    const healthy = () => new Promise((resolve) => setTimeout(resolve, 0, new Response("ok")));
    window.fetch = (to, ...rest) => (`${to}`.endsWith("/health") ? healthy() : ask(to, ...rest));
}"""


def missed_round(page, db):
    pad = Pad(page, db)
    missed = pad.miss()
    pad.go_on()
    expect(pad.root).to_contain_text("0 of 1 right")
    return pad, missed


def await_connection(page, state="CONNECTED"):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", state)


def test_buttons_mean_the_same_after_a_restart_and_say_when_the_server_is_down(own_server, visit):
    url, db = own_server.url, own_server.database()
    teacher, klass, (worker, sitter) = school.classroom(db, "Trainee A", "Trainee B")
    task = assign(db, teacher, klass, count=1)
    open_exam(db, teacher, klass)
    short = f"{url}/?drill=place&mode=round&count=1"
    misses, missed = missed_round(visit(short), db)
    onward, _ = missed_round(visit(short), db)
    at_work = visit(f"{url}/my-class?assignment={task.id}", **school.signed_in(db, worker))
    again, _ = missed_round(at_work, db)
    exam = visit(f"{url}/my-class", **school.signed_in(db, sitter))
    press(exam, "Take the exam")
    press(exam, "Start the clock")
    Pad(exam, db).question()
    slides = visit(f"{url}/projector?drill=place", **school.signed_in(db, teacher))
    slide = slides.locator("#slide")
    for label in ("Reveal", "Next"):
        slide.get_by_role("button", name=label).click()
    expect(slides).to_have_url(re.compile("slide=2"))

    own_server.kill()
    press(misses.page, "Practice these misses")
    expect(misses.page.get_by_text(NO_CONNECTION)).to_be_visible()
    expect(exam.get_by_role("button", name="Hand in")).to_be_visible()
    exam.get_by_role("link", name="Progress").click(force=True)
    expect(exam.get_by_text(NO_CONNECTION)).to_be_visible()
    own_server.start()

    for page in (misses.page, onward.page, at_work, exam, slides):
        await_connection(page)
    press(misses.page, "Practice these misses")
    assert misses.question() == missed
    press(onward.page, "Choose a drill")
    expect(onward.page.get_by_role("button", name="Copy link")).to_be_visible()
    onward.page.keyboard.press("Escape")
    press(onward.page, "Go on to Today")
    expect(onward.page).to_have_url(re.compile("/today"))
    press(at_work, "Go again")
    expect(again.root).to_contain_text("1 to go")
    press(exam, "Hand in")
    press(exam, "End my exam")
    expect(exam.get_by_text("0 of 10 right")).to_be_visible()
    for label in ("Reveal", "Next"):
        slide.get_by_role("button", name=label).click()
    expect(slides).to_have_url(re.compile("slide=3"))


def test_the_buttons_after_a_hand_lead_on_and_back_returns_to_it(server, db, browse):
    _, _, [dealer] = school.classroom(db, "Between Shooters")
    page = browse("/table?level=1", dealer)
    pad = Pad(page, db)
    pad.answer_rightly()
    pad.await_delivery()
    runs.abandon(db, dealer, ended := pad.run_id)
    page.goto(f"{server.url}/table?level=1&run={ended}")
    for label, level in (("Next shooter", 1), ("Up to level 2", 2)):
        press(page, label)
        pad.question()
        assert runs.find(db, dealer, pad.run_id).plan.level == level
        expect(page).to_have_url(f"{server.url}/table?level={level}")
        page.go_back()
        expect(pad.root).to_have_attribute("data-run", str(ended))


@pytest.mark.parametrize("label", ["Go again", "Practice these misses", "Go on to Today"])
def test_back_and_forward_undo_and_redo_a_double_press_on_a_slow_line(server, db, browse, label):
    page = browse("/?drill=place&mode=round&count=1")
    pad, _ = missed_round(page, db)
    ended, at_summary = pad.run_id, page.url
    summary = page.locator(f'#pad[data-run="{ended}"][data-state=over]')
    page.evaluate(ALWAYS_HEALTHY)
    box = page.get_by_role("button", name=label).bounding_box()
    with server.frozen():
        press(page, label)
        expect(page).not_to_have_url(at_summary)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.keyboard.press("Shift")
    expect(summary).to_have_count(0)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.go_back()
    expect(page).to_have_url(at_summary)
    expect(summary).to_be_visible()
    page.go_forward()
    expect(summary).to_have_count(0)


def test_a_dialog_outlasts_a_short_break_in_the_line(server, db, visit):
    teacher, _, _ = school.classroom(db, "On A Bad Line")
    page = visit("about:blank", **school.signed_in(db, teacher))
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(...all) { self.line = super(...all) } }"
    )
    page.goto(f"{server.url}/school")
    press(page, "Add a colleague")
    page.get_by_label("Their full name").fill("Colleague Cut Off")
    with page.expect_response("**/pad/session") as asked:
        page.evaluate("line.close()")
    assert asked.value.json() == {"isAlive": True}
    press(page, "Add")
    expect(page.get_by_text("Colleague Cut Off: scan this")).to_be_visible()


@pytest.mark.parametrize("opener", ["Menu", "Choose a drill"])
def test_a_tap_that_closes_something_presses_no_key(db, browse, opener):
    page = browse("/?drill=place", device=PHONE)
    pad = Pad(page, db)
    question = pad.question()
    page.keyboard.type("98765")
    enter = pad.root.locator("#keys .enter").bounding_box()
    if opener == "Menu":
        page.get_by_test_id("stExpandSidebarButton").tap()
        opened = page.get_by_role("link", name="Course")
    else:
        page.get_by_role("button", name=opener).tap()
        opened = page.locator(".st-key-tiles")
    expect(opened).to_be_in_viewport()
    page.wait_for_timeout(READING_TIME_MS)
    page.touchscreen.tap(enter["x"] + enter["width"] - 4, enter["y"] + enter["height"] - 4)
    expect(opened).not_to_be_in_viewport()
    expect(pad.box).to_have_value("98765")
    assert pad.question() == question
    pad.root.locator("#keys .enter").tap()
    expect(pad.root).to_have_attribute("data-state", "missed")


def test_a_key_pressed_twice_answers_once(server, db, visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto(f"{server.url}/?drill=place")
    pad = Pad(page, db)
    while pad.question().answer not in pad.question().choices:
        pad.answer_rightly()
    key = pad.question().answer.key
    stop_the_clock(page)
    page.clock.run_for(READING_TIME_MS)
    page.keyboard.press(key)
    expect(pad.verdict).to_have_attribute("data-answered", str(pad.number))
    page.clock.run_for(150)
    page.keyboard.press(key)
    page.clock.resume()
    answered = pad.number
    pad.answer_rightly()
    assert [each.right for each in pad.stored()] == [True] * (answered + 1)


def test_choosing_a_drill_leaves_the_misses(server, db, browse):
    page = browse("/?drill=place&mode=round&count=1")
    pad, _ = missed_round(page, db)
    press(page, "Practice these misses")
    expect(page).to_have_url(re.compile(r"mode=misses&count=1&run=\d+$"))
    press(page, "Choose a drill")
    page.get_by_role("radio", name="Place bets").click()
    expect(page).to_have_url(f"{server.url}/?drill=place&count=1")
    expect(pad.root).not_to_contain_text("to go")


def test_a_range_can_be_cleared_and_ends_with_its_drill(server, db, browse):
    page = browse("/?drill=place&least=6&most=120")
    Pad(page, db).question()
    press(page, "Choose a drill")
    page.get_by_text("More settings").click()
    fill(page, "Bets up to", "")
    expect(page).to_have_url(f"{server.url}/?drill=place&least=6")
    page.get_by_role("radio", name="Proper amounts").click()
    expect(page).to_have_url(f"{server.url}/?drill=proper-amounts")
    expect(page.get_by_text("More settings")).to_be_hidden()
    press(page, "Choose a drill")
    page.get_by_text("More settings").click()
    expect(page.get_by_label("Bets from", exact=True)).to_be_empty()


@pytest.mark.parametrize(("most", "why"), [("120", "smallest bet is more"), ("", "No place")])
def test_a_refused_range_is_told_in_sight(db, browse, most, why):
    page = browse(f"/?drill=place&most={most}", device=PHONE)
    pad = Pad(page, db)
    question = pad.question()
    bar = page.locator(".st-key-bar").bounding_box()
    press(page, "Choose a drill")
    page.get_by_text("More settings").click()
    fill(page, "Bets from", "9000000")
    refusal = page.get_by_test_id("stPopoverBody").get_by_role("alert").filter(has_text=why)
    expect(refusal).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stToast")).to_contain_text(why)
    assert page.locator(".st-key-bar").bounding_box() == bar
    assert pad.question() == question
