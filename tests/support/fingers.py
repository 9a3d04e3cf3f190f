"""Working the pad by touch alone, on an upright phone."""

from trainer.craps.money import plain_figure
from trainer.quiz.choices import Choice

# Where a target of the felt is on the screen: on the map of the table, or on the layout under it.
_ON_SCREEN = """(key, pane) => {
    const { x, y, width, height } = key.target.area;
    const picture = key.closest("#felt").querySelector(".craps-felt");
    const within = picture.querySelector(pane === "map" ? ".map > .window" : "#table");
    const at = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(within.getScreenCTM());
    return [at.x, at.y];
}"""
_INDEX_OF = "(keys, tag) => keys.findIndex((key) => key.target.tags.includes(tag))"


def stop_the_clock(page):
    """Stops an installed clock without leaping ahead, which would time out what is in flight."""
    now = page.evaluate("Date.now()") // 1000 + 1
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)


def tap(pad, name):
    pad.root.get_by_role("button", name=name, exact=True).tap()


def tap_on_felt(pad, tag):
    """One tap on the map closes in on a stack, a spot or a number, and the next is on it."""
    keys = pad.root.locator("#felt .unseen button")
    key = keys.nth(keys.evaluate_all(_INDEX_OF, tag))
    for pane in ("map", "layout"):
        pad.page.touchscreen.tap(*key.evaluate(_ON_SCREEN, pane))


def give(pad, question, answer):
    pad.pause()
    if isinstance(answer, Choice):
        tap(pad, next(each.label for each in question.choices if each == answer))
    elif isinstance(answer, int):
        _type(pad, answer)
    elif question.kind.name == "amounts":
        for figure in answer:
            if figure < 0:
                tap(pad, "Player drops")
            _type(pad, abs(figure))
    elif question.kind.name == "stick_call":
        tap(pad, answer[0])
        pad.pause()  # or it would be half of a double tap
        for part in answer[1:]:
            pad.root.locator(f'#keys [value="{part}"]').tap()
        tap(pad, "Call it")
    elif question.kind.name == "marks":
        pad.mark_by_touch(answer, tap_on_felt)
    else:
        tap_on_felt(pad, answer[0])


def _type(pad, cents):
    for key in str(plain_figure(cents)) if cents else "":
        pad.root.locator("#keys .figure").get_by_text(key, exact=True).tap()
    pad.root.locator("#keys .enter").tap()
