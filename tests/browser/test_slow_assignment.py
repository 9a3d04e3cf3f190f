"""An assignment on a slow line, where the next question does not wait for the verdict."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.test_sitting import NOTE_THE_NEXT
from tests.support import school
from tests.support.chromium import DESKTOP, PHONE
from tests.support.coursework import assign, work
from tests.support.pad import Pad, wrong_answer

LAG = """{
    const quick = fetch;
    fetch = (...asked) => new Promise((go) => setTimeout(go, 100)).then(() => quick(...asked));
}"""
PLACES = """(pad) => ["felt", "question", "keys"]
    .map((id) => pad.querySelector(`#${id}`).getBoundingClientRect().toJSON())"""


class SlowAssignment:
    """Holds each answer on the line until the test lets it through."""

    def __init__(self, server, visit, drill, device=DESKTOP):
        db = server.database()
        teacher, klass, (trainee,) = school.classroom(db, "Far away")
        task = assign(db, teacher, klass, drills=(drill,))
        self.trainee, self.held = trainee, []
        self.page = visit("about:blank", device, **school.signed_in(db, trainee))
        self.page.add_init_script(NOTE_THE_NEXT)
        self.page.add_init_script(LAG)
        self.page.route("**/pad/answer", lambda route: self.held.append(route))
        self.page.goto(f"{server.url}/my-class?assignment={task.id}")
        self.pad = Pad(self.page, db, awaits_delivery=False)

    def answer(self, *, rightly):
        question = self.pad.question()
        self.page.wait_for_function("window.hasNext")
        self.page.evaluate("window.hasNext = false")
        self.pad.pause()
        self.pad.give(question, question.answer if rightly else wrong_answer(question))
        self.pad.await_next_step()
        return question

    def on_the_line(self):
        for _ in range(PATIENCE_MS // 10):
            if self.held:
                return self.held.pop()
            self.page.wait_for_timeout(10)
        raise AssertionError("No answer was sent.")


def test_the_next_question_comes_first_and_keeps_what_is_typed(server, visit):
    slow = SlowAssignment(server, visit, "place")
    page, pad = slow.page, slow.pad
    slow.answer(rightly=True)
    assert (pad.stored(), pad.verdict.text_content()) == ([], "")
    expect(page.locator("#tally")).to_have_text("5 to go")
    page.keyboard.type("12")
    slow.on_the_line().continue_()
    expect(pad.verdict).to_contain_text("Last one right")
    expect(page.locator("#tally")).to_have_text("1/1 right · 4 to go")
    assert (pad.root.get_attribute("data-number"), pad.box.input_value()) == ("2", "12")


@pytest.mark.parametrize("drill", ["place", "decisions", "take-losers", "sit-box"])
def test_a_miss_turns_back_and_keys_for_the_next_question_do_not_skip_it(server, visit, drill):
    slow = SlowAssignment(server, visit, drill)
    page, pad = slow.page, slow.pad
    slow.answer(rightly=False)
    pad.pause()
    slow.on_the_line().continue_()
    expect(pad.root).to_have_attribute("data-state", "missed")
    page.keyboard.type("5\n")
    expect(pad.verdict).to_contain_text("✗")
    assert pad.root.get_attribute("data-number") == "1"
    pad.go_on()

    slow.answer(rightly=True)
    slow.on_the_line().continue_()
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, False), (2, True)]


def test_a_refused_answer_is_asked_again(server, visit):
    slow = SlowAssignment(server, visit, "place")
    slow.answer(rightly=True)
    slow.on_the_line().fulfill(status=422, json={"error": "That is no amount."})
    expect(slow.pad.verdict).to_have_text("That is no amount.")
    expect(slow.pad.root).to_have_attribute("data-number", "1")
    assert slow.pad.stored() == []


@pytest.mark.parametrize("drill", ["place", "decisions"])
def test_an_answer_that_comes_before_the_last_verdict_follows_it(server, visit, drill):
    slow = SlowAssignment(server, visit, drill)
    pad = slow.pad
    slow.answer(rightly=True)
    second = pad.question()
    pad.pause()
    pad.give(second, second.answer)
    for _ in range(2):
        slow.on_the_line().continue_()
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, True), (2, True)]
    expect(pad.root).to_have_attribute("data-number", "3")
    assert pad.box.input_value() == ""


def test_an_answer_that_a_miss_overtakes_is_given_to_no_question(server, visit):
    slow = SlowAssignment(server, visit, "place")
    pad = slow.pad
    slow.answer(rightly=False)
    slow.page.keyboard.type("987\n")
    slow.on_the_line().continue_()
    expect(pad.verdict).to_contain_text("$98,765")
    pad.go_on()
    slow.answer(rightly=True)
    slow.on_the_line().continue_()
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, False), (2, True)]


def test_the_key_can_be_asked_for_before_the_last_verdict(server, visit):
    slow = SlowAssignment(server, visit, "field")
    slow.answer(rightly=True)
    second = slow.pad.question()
    slow.page.keyboard.press("h")
    slow.on_the_line().continue_()
    expect(slow.pad.verdict).to_have_text(f"Key {second.key}")


@pytest.mark.parametrize("drill", ["take-losers", "set-the-bet"])
def test_a_verdict_moves_nothing_under_a_thumb(server, visit, drill):
    slow = SlowAssignment(server, visit, drill, PHONE)
    slow.answer(rightly=True)
    before = slow.pad.root.evaluate(PLACES)
    slow.on_the_line().continue_()
    slow.pad.await_verdict()
    assert slow.pad.root.evaluate(PLACES) == before


def test_the_score_follows_an_answer_from_another_tab(server, visit):
    slow = SlowAssignment(server, visit, "place")
    slow.answer(rightly=False)
    work(slow.pad.db, slow.trainee, slow.pad.run_id, right=1)
    slow.on_the_line().continue_()
    expect(slow.pad.verdict).to_contain_text("Not counted")
    expect(slow.page.locator("#tally")).to_have_text("1/1 right · 4 to go")


def test_an_outage_loses_neither_answer_and_claims_to_keep_only_the_first(server, visit):
    slow = SlowAssignment(server, visit, "place")
    pad = slow.pad
    slow.answer(rightly=True)
    slow.on_the_line().abort()
    expect(pad.verdict).to_contain_text("Your answer is kept.")
    second = pad.question()
    pad.give(second, second.answer)
    slow.on_the_line().abort()
    expect(pad.verdict).to_have_text(
        "No connection to the trainer. Keep this page open. Trying again…"
    )
    for _ in range(2):
        slow.on_the_line().continue_()
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, True), (2, True)]


def test_a_refusal_shows_no_cheques_that_the_hand_does_not_hold(server, visit):
    slow = SlowAssignment(server, visit, "field")
    page, pad = slow.page, slow.pad
    page.wait_for_function("window.hasNext")
    page.evaluate("{ const now = performance.now(); performance.now = () => now; }")
    page.keyboard.type("c11\n")
    expect(pad.root).to_have_attribute("data-number", "2")
    slow.on_the_line().fulfill(status=422, json={"error": "Not now."})
    expect(pad.verdict).to_have_text("Not now.")
    assert (pad.root.get_attribute("data-state"), pad.box.input_value()) == ("asking", "")
