"""An assignment on a slow line, where the next question does not wait for the verdict."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_sitting import NOTE_THE_NEXT
from tests.support import school
from tests.support.coursework import assign
from tests.support.pad import Pad, wrong_answer

LAG = """{
    const quick = fetch;
    fetch = (...asked) => new Promise((go) => setTimeout(go, 100)).then(() => quick(...asked));
}"""


class SlowAssignment:
    """Holds each answer on the line until the test lets it through."""

    def __init__(self, server, visit, drill):
        db = server.database()
        teacher, klass, (trainee,) = school.classroom(db, "Far away")
        task = assign(db, teacher, klass, drills=(drill,))
        self.page, self.held = visit("about:blank", **school.signed_in(db, trainee)), []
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
        while not self.held:
            self.page.wait_for_timeout(10)
        return question


def test_the_next_question_comes_first_and_keeps_what_is_typed(server, visit):
    slow = SlowAssignment(server, visit, "place")
    page, pad = slow.page, slow.pad
    slow.answer(rightly=True)
    assert (pad.stored(), pad.verdict.text_content()) == ([], "")
    expect(page.locator("#tally")).to_have_text("5 to go")
    page.keyboard.type("12")
    slow.held.pop().continue_()
    expect(pad.verdict).to_contain_text("Last one right")
    expect(page.locator("#tally")).to_have_text("1/1 right · 4 to go")
    assert (pad.root.get_attribute("data-number"), pad.box.input_value()) == ("2", "12")


@pytest.mark.parametrize("drill", ["place", "decisions", "take-losers", "sit-box"])
def test_a_miss_turns_back_and_keys_for_the_next_question_do_not_skip_it(server, visit, drill):
    slow = SlowAssignment(server, visit, drill)
    page, pad = slow.page, slow.pad
    slow.answer(rightly=False)
    pad.pause()
    slow.held.pop().continue_()
    expect(pad.root).to_have_attribute("data-state", "missed")
    page.keyboard.type("5\n")
    expect(pad.verdict).to_contain_text("✗")
    assert pad.root.get_attribute("data-number") == "1"
    pad.pause(1000)
    pad.go_on()

    slow.answer(rightly=True)
    slow.held.pop().continue_()
    pad.await_verdict()
    assert [(row.number, row.right) for row in pad.stored()] == [(1, False), (2, True)]


def test_a_refused_answer_is_asked_again(server, visit):
    slow = SlowAssignment(server, visit, "place")
    slow.answer(rightly=True)
    slow.held.pop().fulfill(status=422, json={"error": "That is no amount."})
    expect(slow.pad.verdict).to_have_text("That is no amount.")
    expect(slow.pad.root).to_have_attribute("data-number", "1")
    assert slow.pad.stored() == []
