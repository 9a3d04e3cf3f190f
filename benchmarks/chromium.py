"""Enter to verdict, as a trainee's browser sees it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.support import chromium
from tests.support.dealer import Dealer
from tests.support.pad import Pad
from trainer.quiz.answers.roll import work_of
from trainer.quiz.choices import Choice
from trainer.quiz.roll.log import Gesture
from trainer.school.storage.database import Database

_STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text(encoding="utf-8")
_READING_MS = 350
_A_FULL_END = 25  # bets
_KEY_MS = 80  # as long as a finger holds one; keys with no gap queue behind each other's frames

Lap = Callable[[], float]  # gives one answer, and says how many milliseconds its verdict took


@contextmanager
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


def on_the_pad(page: Page, db: Database) -> Lap:
    pad = Pad(page, db, awaits_delivery=False)
    pad.question()
    pad.verdict.evaluate(_STOPWATCH)

    def lap() -> float:
        if pad.is_over:
            page.reload()
            pad.question()
            pad.verdict.evaluate(_STOPWATCH)
        while (question := pad.question()).kind.name == "choice" or isinstance(
            question.answer, Choice
        ):
            pad.answer_rightly()  # by a letter, with no Enter to time
            if pad.is_over:
                return lap()
        millis, following = _timed(page, lambda: pad.give(question, question.answer, _KEY_MS))
        assert following in ("", str(pad.number + 1)), "The next question came in a later paint."
        return millis

    return lap


def on_the_table(page: Page, db: Database) -> Lap:
    """Deal hand after hand, and time each take and each pay on a full end until it is painted."""
    pad = Pad(page, db, awaits_delivery=False)
    dealer = Dealer(pad, by="touch")

    def finish_with(key: str) -> float:
        return _timed(page, lambda: page.keyboard.press(key, delay=_KEY_MS))[0]

    def deal_hand() -> Iterator[float]:
        pad.question()
        pad.root.locator("#felt").evaluate(_STOPWATCH, True)
        while not pad.is_over:
            roll = pad.question()
            for gesture, target, value, _ in work_of(roll).usual_log:
                if len(roll.scene.bets) < _A_FULL_END or gesture not in (Gesture.TAKE, Gesture.PAY):
                    dealer.do(gesture, target, value)
                    continue
                dealer.reach("stack", target)
                if gesture is Gesture.PAY:
                    dealer.type(value)
                yield finish_with("Enter" if gesture is Gesture.PAY else "t")
            pad.await_next_step()

    def deal_hands() -> Iterator[float]:
        while True:
            yield from deal_hand()
            page.get_by_role("button", name="Next shooter").click()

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
    page.locator("body").evaluate(_STOPWATCH)

    def lap() -> float:
        box.fill("7")
        return _timed(page, lambda: box.press("Enter", delay=_KEY_MS))[0]

    return lap


def _timed(page: Page, answer: Callable[[], None]) -> tuple[float, str | None]:
    page.bring_to_front()
    page.wait_for_timeout(_READING_MS)
    page.evaluate("laps = []")
    answer()
    page.wait_for_timeout(_READING_MS)  # polling sooner would compete for the processor
    lap = page.wait_for_function("laps[0]").json_value()
    return lap["millis"], lap.get("next")
