"""Enter to verdict, as a trainee's browser sees it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.support import chromium
from tests.support.dealer import A_SECOND_LOOK_MS, Dealer
from tests.support.pad import Pad, wrong_answer
from trainer.quiz.answers.roll import work_of
from trainer.quiz.roll.log import Gesture

_STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text(encoding="utf-8")
_SETTLING_MS = 150  # a key with no gap before it would queue behind the last one's frame
# While the last action's cheques still slide, a frame comes only on the screen's beat.
_STILL = """(watched) => Promise.allSettled(
    watched.getRootNode().getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < 1000)
        .map((each) => each.finished))"""
_A_FULL_END = 25  # bets
_KEYS = {Gesture.TAKE: "t", Gesture.PAY: "Enter", Gesture.NEXT: "n"}

Lap = Callable[[], float]  # gives one answer, and says how many milliseconds its verdict took


@contextmanager
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


def on_the_pad(
    pad: Pad, *, is_right: bool = True, reading_ms: int = 0, goes_ahead: bool = False
) -> Lap:
    """Time the last key of an answer, until its verdict and any next question are painted.

    Where the pad `goes_ahead` of the verdict, only the next question is timed.
    """
    page, address = pad.page, pad.page.url

    def lap() -> float:
        page.bring_to_front()
        if pad.is_over:
            again = page.get_by_role("button", name="Another round")
            pad.pause(2000)
            again.click() if again.count() else page.goto(address)
        question = pad.question()
        if not is_right and question.kind.name == "choice" and len(question.choices) == 1:
            pad.answer_rightly()  # a lesson's throw of the dice cannot be missed
            return lap()
        page.wait_for_timeout(reading_ms)
        key = pad.lead_up_to(question, question.answer if is_right else wrong_answer(question))
        watched = pad.root if goes_ahead else pad.verdict
        millis, following = _timed(page, watched, key, is_an_action=goes_ahead)
        pad.await_verdict()
        if is_right:
            assert following != str(pad.number), "The next question came in a later paint."
        else:
            pad.go_on()
        return millis

    return lap


def on_the_table(pad: Pad, *gestures: Gesture) -> Lap:
    """Deal hand after hand, and time these gestures on a full end until each is painted."""
    page, dealer = pad.page, Dealer(pad)

    def deal_roll() -> Iterator[float]:
        roll = pad.question()
        for gesture, target, value, _ in work_of(roll).usual_log:
            if len(roll.scene.bets) < _A_FULL_END or gesture not in gestures:
                dealer.do(gesture, target, value)
                continue
            if gesture is Gesture.NEXT:
                pad.pause(A_SECOND_LOOK_MS)
            else:
                dealer.reach("stack", target)
            if gesture is Gesture.PAY:
                dealer.type(value)
            yield _timed(page, pad.root, _KEYS[gesture], is_an_action=True)[0]
        pad.await_next_step()

    def deal_hands() -> Iterator[float]:
        while True:
            while not pad.is_over:
                yield from deal_roll()
            page.get_by_role("button", name="Next shooter").click()
            pad.question()

    laps = deal_hands()

    def lap() -> float:
        page.bring_to_front()
        return next(laps)

    return lap


def delay(page: Page, millis: int) -> None:
    """Add to each of the page's round trips."""
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", unlimited | {"latency": millis})


def on_a_form(page: Page) -> Lap:
    box: Locator = page.get_by_label("Your answer")
    box.wait_for()

    def lap() -> float:
        page.bring_to_front()
        box.fill("7")
        return _timed(page, page.locator("body"), "Enter")[0]

    return lap


def _timed(
    page: Page, watched: Locator, key: str, *, is_an_action: bool = False
) -> tuple[float, str | None]:
    watched.evaluate(_STILL)
    watched.evaluate(_STOPWATCH, is_an_action)
    page.wait_for_timeout(_SETTLING_MS)
    page.keyboard.press(key, delay=_SETTLING_MS)  # polling sooner would compete for the processor
    lap = page.wait_for_function("window.lap").json_value()
    return lap["millis"], lap.get("next")
