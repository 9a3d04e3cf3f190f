from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import Pad

# The browser here has no voices, so it is given some that note what they are asked to say.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-US", localService: %s }];
speechSynthesis.speak = (speech) => speech.text && spoken.push(speech.text) && speech.onstart();
"""


def test_a_roll_is_called_by_keys_and_by_taps(db, browse):
    pad = Pad(browse("/?drill=call-the-roll&tier=3"), db)
    pad.answer_rightly()
    pad.miss()
    expect(pad.verdict).to_contain_text("is not true of this roll")
    assert [each.right for each in pad.stored()] == [True, False]

    page = browse("/?drill=call-the-roll&tier=3", device=PHONE)
    pad = Pad(page, db)
    total, *parts = pad.question().answer
    page.get_by_role("button", name=total, exact=True).tap()
    for part in parts:
        pad.pause()
        page.locator(f'button[value="{part}"]').tap()
    page.get_by_role("button", name="Call it").tap()
    expect(pad.verdict).to_contain_text("Last one right")


def test_by_ear_hides_the_words_until_the_verdict(server, db, visit):
    page = visit("about:blank")
    pad, call = Pad(page, db), page.locator("#call")
    page.add_init_script(VOICES % "true")
    page.goto(f"{server.url}/?drill=horn")
    question = pad.question()
    page.get_by_role("button", name="By ear").click()
    expect(call).to_be_hidden()
    page.keyboard.press("?")
    page.wait_for_function("spoken.length === 2")
    assert page.evaluate("spoken") == [question.talk] * 2

    pad.miss()
    expect(call).to_have_text(question.talk)
    expect(call).to_be_visible()
    expect(pad.verdict).to_contain_text("Stick: “")

    pad.go_on()
    page.add_init_script(VOICES % "false")
    page.reload()
    expect(pad.root).to_contain_text("no English voice of its own")
    expect(call).to_be_visible()
    assert page.evaluate("spoken") == []
