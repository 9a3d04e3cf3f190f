"""Working the answer pad as a trainee does."""

import json
import re
from random import Random

from sqlalchemy import select

from tests.support.dealer import Dealer
from tests.support.device import IS_KEPT, SEALED, question_in
from trainer.craps.money import plain_figure
from trainer.quiz.answers.stick_call import ROWS
from trainer.quiz.choices import Choice
from trainer.school.storage.run_rows import find_question
from trainer.school.storage.tables.practice import attempts

READING_TIME_MS = 400  # the pad takes anything sooner for a bounced key
SURPRISE_MS = 1000  # the same, when it has turned back to a miss, as it may on a slow server

# Puts forward the clocks by which the pad tells a stray press from one that is meant.
PAUSE = """(millis) => {
    if (!("paused" in window)) {
        window.paused = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + paused;
        const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
        Object.defineProperty(Event.prototype, "timeStamp", {
            get() { return get.call(this) + paused; },
        });
    }
    paused += millis;
    // The browser pairs taps by a clock that no page can set.
    const unpair = (click) => click.detail && Object.defineProperty(click, "detail", { value: 1 });
    addEventListener("click", unpair, { capture: true, once: true });
}"""
# Brings forward the page's timers, of up to four seconds, that the named scripts set.
HURRY = """((scripts) => {
    const wait = setTimeout;
    window.setTimeout = (act, millis, ...rest) => {
        const caller = new Error().stack.split("\\n")[2] ?? "";
        const isHurried = millis <= 4000 && scripts.some((each) => caller.includes(`/${each}.js`));
        return wait(act, isHurried ? Math.min(millis, 200) : millis, ...rest);
    };
})(%s);"""
PAUSING = ("local_run", "outbox", "pocket")  # before they fill, copy or try again
# A locator would search every shape of the picture, and at ever longer intervals.
_PAD = """[...document.querySelectorAll("div, main")]
    .map((host) => host.shadowRoot?.getElementById("pad")).find(Boolean)"""
_ASKED = f"""pad.dataset.state === "asking" && pad.getClientRects().length && ({IS_KEPT})(pad)
    && JSON.stringify([Number(pad.dataset.number), ({SEALED})(pad)])"""
_NAMES = "keys => keys.map((key) => key.ariaLabel)"
# For each pile, in the right arrow's order: its bets' tags, and how it is marked.
_PILES = "(keys) => keys.map((key) => [key.value.split(','), key.ariaPressed])"
_TAPS_TO = ("false", "true", "mixed")  # each tap takes a pile to the next of these
# Where a pile is on the phone's map of the table, or on the layout if that shows it all.
_ON_THE_WHOLE_TABLE = """(hit) => {
    const pane = hit.closest(".slot").querySelector(".pane:has(.map)");
    const map = pane.clientWidth ? pane.querySelector(".map > g") : null;
    const { x, y, width, height } = hit.getBBox();
    const at = new DOMPoint(x + width / 2, y + height / 2);
    const onScreen = at.matrixTransform((map ?? hit).getScreenCTM());
    return [onScreen.x, onScreen.y];
}"""


class Pad:
    def __init__(self, page, db, *, awaits_delivery=True):
        self.page, self.db, self.awaits_delivery = page, db, awaits_delivery
        self.root = page.locator("#pad")
        self.box = page.get_by_label("Your answer")
        self.verdict = page.get_by_test_id("verdict")
        self._is_marked_by_server = False

    @property
    def run_id(self):
        return int(self.root.get_attribute("data-run"))

    @property
    def is_over(self):
        return self.root.get_attribute("data-state") == "over"

    def question(self):
        """The question on screen, from the device if it was dealt ahead, else the database."""
        self.number, sealed = json.loads(self._await(_ASKED).json_value())
        self._is_marked_by_server = not sealed
        if sealed:
            return question_in(sealed)
        with self.db.reading() as sql:
            return find_question(sql, self.run_id, self.number)

    def stored(self):
        """This run's attempts."""
        mine = select(attempts).where(attempts.c.run_id == self.run_id)
        with self.db.reading() as sql:
            return sql.execute(mine.order_by(attempts.c.number)).all()

    def answer_rightly(self):
        question = self.question()
        if question.kind.name == "roll":
            return Dealer(self).deal_roll()
        self.give(question, question.answer)
        self.await_verdict()
        return question

    def miss(self):
        question = self.question()
        self.give(question, wrong_answer(question))
        self.await_verdict()
        return question

    def pause(self, millis=READING_TIME_MS):
        """Lets the time pass, for the pad alone, in which a trainee reads what is new."""
        self.page.evaluate(PAUSE, millis)

    def go_on(self):
        self.pause(SURPRISE_MS if self._is_marked_by_server else READING_TIME_MS)
        self.page.keyboard.press("Enter")

    def await_verdict(self):
        answered = f"pad.querySelector('#verdict').dataset.answered === '{self.number}'"
        waiting = self._await(f"{answered} && (pad.dataset.waiting ?? 'unknown')")
        if self.awaits_delivery and waiting.json_value() != "0":
            self.await_delivery()

    def await_delivery(self):
        self.page.evaluate("dispatchEvent(new Event('online'))")  # or it would gather more
        self._await("pad.dataset.waiting === '0'")

    def await_next_step(self):
        self._await(f"pad.dataset.number !== '{self.number}'")

    def _await(self, condition):
        """Waits until a JavaScript expression about `pad` is true, and returns its handle."""
        check = f"() => {{ const pad = {_PAD}; return pad && {condition}; }}"
        return self.page.wait_for_function(check, polling=20)

    def give(self, question, answer):
        """By keyboard alone."""
        self.page.keyboard.press(self.lead_up_to(question, answer))

    def lead_up_to(self, question, answer):
        """Presses every key of an answer but the last, and returns that one."""
        keyboard, kind = self.page.keyboard, question.kind.name
        if isinstance(answer, int):
            keyboard.type(str(plain_figure(answer)))
            return "Enter"
        self.pause()
        if kind == "watch":
            self._watch(question, answer)
        elif isinstance(answer, Choice):
            return next(each.key for each in question.choices if each == answer)
        elif kind == "amounts":
            keyboard.type("\n".join(str(plain_figure(each)) for each in answer))
        elif kind == "several":
            keyboard.type(question.kind.typed(answer).replace(",", ""))
        elif kind == "stick_call":
            keys = {part: key for row in ROWS.values() for part, (key, _) in row.items()}
            keyboard.type("".join(keys.get(part, part) for part in answer))
        else:
            self._point(kind, answer)
        return "Enter"

    def _point(self, kind, answer):
        targets = self.root.locator("#felt .unseen button").evaluate_all(_PILES)
        if kind == "spot":
            self._find_spot(next(at for at, (tags, _) in enumerate(targets) if answer[0] in tags))
            return
        for tags, pressed in targets:
            self.page.keyboard.press("ArrowRight")
            if kind == "marks":
                self.page.keyboard.type(" " * taps_to_mark(tags, pressed, answer))
            elif answer[0] in tags:
                break

    def _watch(self, question, answer):
        """Steps through a watched hand to its last beat, or stops it and points."""
        keyboard = self.page.keyboard
        # Going back pauses the hand, which may have played on by itself.
        while self.root.get_by_role(
            "button", name=re.compile("^(Pause|Back)"), disabled=False
        ).count():
            keyboard.press("Backspace")
        if isinstance(answer, Choice):
            keyboard.type("\n" * (len(question.kind.beats) - 1))
            return
        keyboard.type("\n" * answer[0])
        keyboard.press("s")
        tags = self.root.locator("#keys .unseen button").evaluate_all(
            "all => all.map((key) => key.value)"
        )
        for _ in range(tags.index(answer[1]) + 1):
            keyboard.press("ArrowRight")

    def _find_spot(self, wanted):
        """A number or an initial leads to each box that has it in turn, and arrows go along it."""
        says = self.root.locator("#felt .unseen button").evaluate_all(_NAMES)
        names = [each.partition(",")[0] for each in says]
        name = names[wanted]
        figure = re.search(r"\b\d", name)
        key, sought = (figure[0], rf"\b{figure[0]}") if figure else (name[0], f"(?i)^{name[0]}")
        boxes = [each for each in dict.fromkeys(names) if re.search(sought, each)]
        self.page.keyboard.type(key * (boxes.index(name) + 1))
        for _ in range(wanted - names.index(name)):
            self.page.keyboard.press("ArrowRight")

    def pile(self, tag):
        return self.root.locator(f'#picture .layout .pile:has([data-bet="{tag}"]) > .hit')

    def is_marked(self, tag):
        return self.root.locator(f'#picture .layout .marked[data-bet="{tag}"]').count() == 1

    def tap_pile(self, tag):
        """One tap closes in on it, and the next is on it. Gives its least size, in pixels."""
        if (whole := self.root.get_by_role("button", name="Whole table")).is_visible():
            whole.tap()
        self.page.touchscreen.tap(*self.pile(tag).evaluate(_ON_THE_WHOLE_TABLE))
        self.pause()
        box = self.pile(tag).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return min(box["width"], box["height"])

    def mark_by_touch(self, losers, tap=tap_pile):
        for tags, pressed in self.root.locator("#felt .unseen button").evaluate_all(_PILES):
            for _ in range(taps_to_mark(tags, pressed, losers)):
                tap(self, tags[0])
        self.root.locator("#keys .enter").tap()


def hurry(page_or_context, *scripts):
    """Cuts short the pauses that these scripts of the pad make, from the next page on."""
    page_or_context.add_init_script(HURRY % list(scripts))


def taps_to_mark(tags, pressed, losers):
    wanted = "true" if tags[-1] in losers else "mixed" if tags[0] in losers else "false"
    return (_TAPS_TO.index(wanted) - _TAPS_TO.index(pressed or "false")) % (len(tags) + 1)


def wrong_answer(question):
    if question.is_written:
        return question.kind.near_miss(question, Random(0))
    if question.kind.name == "amounts":
        return (9_876_500,) * len(question.kind.labels)
    if question.kind.name in ("watch", "spot", "puck", "next_job", "roll"):
        return question.kind.near_miss(question, Random(0))
    if question.kind.name == "stick_call":
        return (*question.answer, "easy", "hard")
    if isinstance(question.answer, tuple):
        return () if question.answer else tuple(sorted(bet.tag for bet in question.scene.bets))
    if question.kind.name in ("choice", "ruling"):
        right = (question.answer, *question.also_right)
        return next(each for each in question.choices if each not in right)
    return 9_876_500
