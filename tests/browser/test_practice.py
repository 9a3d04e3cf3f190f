from contextlib import contextmanager

from playwright.sync_api import expect
from sqlalchemy import update

from tests.support.chromium import CLASSROOM_HOST, PHONE
from tests.support.pad import Pad
from trainer.craps.cheques import cut
from trainer.craps.money import dollars, plain_figure
from trainer.quiz.choices import NO_ACTION
from trainer.school.storage.tables.practice import runs

STOP_TIME = """() => {
    const [running, at] = [performance.now, performance.now()];
    performance.now = () => at;
    return () => (performance.now = running);
}"""


def until_it_pays(pad):
    """Works on to a question whose answer is an amount."""
    while not isinstance(pad.question().answer, int):
        pad.answer_rightly()
    return pad.question()


@contextmanager
def time_stopped(page):
    """Stops the pad's clock, so that two keys are a bounce however busy the machine is."""
    start_again = page.evaluate_handle(STOP_TIME)
    yield
    start_again.evaluate("(start) => { start(); }")


def test_the_keyboard_loop_on_a_classrooms_plain_http(server, db, visit):
    page = visit(f"http://{CLASSROOM_HOST}:{server.port}/?drill=horn&house=bar-two")
    pad = Pad(page, db)
    expect(pad.box).to_be_focused()
    expect(pad.root).to_contain_text("bar-two")
    assert not page.evaluate("isSecureContext")

    question = until_it_pays(pad)
    answered = pad.number - 1
    page.keyboard.type("\n\n0\n")
    expect(pad.verdict).to_contain_text("Loses (L) or No action (N)")
    page.keyboard.type("1.036\n")
    expect(pad.verdict).to_contain_text("more than one amount")
    assert len(pad.stored()) == answered

    page.keyboard.type(f" ${plain_figure(question.answer)}.00 \n\n42")
    pad.await_verdict()
    expect(pad.box).to_have_value("42")
    pad.box.clear()

    missed = until_it_pays(pad)
    page.keyboard.press("h")
    expect(pad.verdict).to_contain_text(missed.key)
    with time_stopped(page):
        page.keyboard.type("98765\n\n")
    expect(pad.verdict).to_contain_text(f"You said $98,765 Answer {dollars(missed.answer)}")
    expect(pad.verdict).to_contain_text(missed.working[-1])
    pad.go_on()
    following = pad.question()
    expect(pad.box).to_be_focused()

    page.reload()
    assert pad.question() == following
    *earlier, last = pad.stored()
    assert all(row.right and not row.hinted for row in earlier)
    assert (last.typed, last.right, last.hinted) == ("98765", False, True)


def test_typing_a_choice_in_full_answers_one_question(db, browse):
    page = browse("/?drill=place")
    pad = Pad(page, db)
    while pad.question().answer != NO_ACTION:
        pad.answer_rightly()
    page.keyboard.type("no action\n", delay=60)
    pad.await_verdict()
    expect(pad.box).to_be_empty()
    assert len(pad.stored()) == pad.number


def test_a_phone_has_its_own_keypad_and_never_scrolls(db, browse):
    page = browse("/?drill=several-propositions&tier=3&form=picture", device=PHONE)
    pad = Pad(page, db)

    def tap(name):
        pad.root.get_by_role("button", name=name, exact=True).tap()

    def assert_it_fits():
        main = page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollHeight <= main.clientHeight")
        expect(pad.root.locator("#keys .enter")).to_be_in_viewport(ratio=1)

    question = until_it_pays(pad)
    expect(pad.box).to_have_attribute("inputmode", "none")
    expect(pad.root.locator("#situation")).to_be_empty()
    assert_it_fits()
    for key in ("7", "Delete", *str(plain_figure(question.answer)), "Enter"):
        tap(key)
    pad.await_verdict()

    question = until_it_pays(pad)
    tap("Cheques")
    for cheque in cut(question.answer):
        tap(f"{dollars(cheque)} cheque")
    assert_it_fits()
    tap("Enter")
    pad.await_verdict()
    assert all(row.right for row in pad.stored())

    tap("Cheques")
    until_it_pays(pad)
    tap("Loses")
    expect(pad.verdict).to_contain_text("shorts the player")
    assert_it_fits()


def test_time_in_a_hidden_tab_is_not_counted(server, db, visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto(f"{server.url}/?drill=place")
    pad = Pad(page, db)
    pad.question()
    for hidden, seconds in ((False, 5), (True, 90), (False, 0)):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.clock.fast_forward(seconds * 1000)
    pad.answer_rightly()
    assert 5000 <= pad.stored()[0].millis < 90_000


def test_a_sprint_starts_on_enter_and_ends_by_itself(db, browse):
    page = browse("/?drill=field&mode=sprint")
    pad = Pad(page, db)
    expect(pad.root).to_contain_text("60 seconds")
    page.keyboard.press("Enter")
    pad.answer_rightly()
    with db.writing() as sql:
        sql.execute(update(runs).where(runs.c.id == pad.run_id).values(ends_at=db.now()))
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60000 }")
    expect(pad.root).to_contain_text("1 of 1 right")
    expect(pad.root).to_contain_text("A personal best")
    for _ in range(3):
        page.keyboard.type("12\n", delay=150)
    page.reload()
    expect(pad.root).to_contain_text("A personal best")
    page.get_by_role("button", name="Go again").click()
    expect(pad.root).to_contain_text("60 seconds")
