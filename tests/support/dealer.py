"""Working the live table as a dealer does, by touch alone or by keyboard alone."""

import json
import re

from trainer.craps.money import plain_figure
from trainer.quiz.answers.roll import work_of
from trainer.quiz.answers.stick_call import ROWS
from trainer.quiz.roll.log import Action

A_SECOND_LOOK_MS = 700  # the table takes a sooner Next roll for half of a double tap
A_SHORT_STROKE_PX = 10

_CALL_KEYS = {part: key for row in ROWS.values() for part, (key, _) in row.items()}
# The screen reader's list has every target. Reading it changes nothing that is seen.
_FIND = """const find = (pad, sort, tag) => {
    const listed = () => [...pad.querySelectorAll(".targets button")]
        .map((key) => key.target).filter((each) => each?.sort === sort);
    if (sort === "spot" && !listed().length) pad.querySelector(".targets button").click();
    const its = listed();
    return its.find((each) => each.tags.includes(tag)) ?? its.find(({ at }) => at === tag);
};"""
_SAYS = f"(pad, [sort, tag]) => {{ {_FIND} return find(pad, sort, tag)?.says; }}"
# Where a target is on the screen, or null if it is out of view; and where it is on the map.
_PLACE = f"""(pad, [sort, tag]) => {{ {_FIND}
    const {{ frame, puckPlaces }} = JSON.parse(pad.querySelector(".places").textContent);
    const area = sort === "puck place"
        ? puckPlaces.find(([point]) => point === tag)[2] : find(pad, sort, tag).area;
    const box = (part) => pad.querySelector(part).getBoundingClientRect();
    const within = (part) => [
        box(part).x + box(part).width * (area.x + area.width / 2 - frame.x) / frame.width,
        box(part).y + box(part).height * (area.y + area.height / 2 - frame.y) / frame.height,
    ];
    const [[x, y], pane] = [within(".live-world"), box(".live-pane")];
    const isSeen = Math.min(x - pane.left, pane.right - x, y - pane.top, pane.bottom - y) > 3;
    return [isSeen ? [x, y] : null, within(".live-map")];
}}"""
_IS_HELD = f"""(pad, [sort, tag]) => {{ {_FIND}
    return pad.querySelector(".targets [aria-current]")?.target === find(pad, sort, tag);
}}"""


class Dealer:
    """Plays logs on a `Pad`. `by` is "touch", which on a desktop is the mouse, or "keys"."""

    def __init__(self, pad, by="keys"):
        self.pad, self.page, self.root = pad, pad.page, pad.root
        self.by_keys = by == "keys"

    def deal_hand(self):
        """Works every roll without a miss, and gives their questions."""
        rolls = []
        while not self.pad.is_over:
            rolls.append(self.deal_roll())
        return rolls

    def deal_roll(self):
        roll = self.pad.question()
        self.play(work_of(roll).usual_log)
        self.pad.await_next_step()
        return roll

    def play(self, log):
        for action in json.loads(log) if isinstance(log, str) else log:
            self.do(*Action(*action)[:3])

    def do(self, gesture, target="", value=None):
        if gesture == "next":
            self.pad.pause(A_SECOND_LOOK_MS)
            self.press("N")
        elif gesture == "call":
            self._call(value.split(","))
        elif gesture == "reply":
            self._reply(target, value)
        elif gesture == "puck":
            self._puck(value)
        elif gesture == "move":
            self._move(target, value)
        elif gesture == "hand":
            self.press("V") if target == "dealers" else self.reach("seat", target)
            self.give(value)
        elif gesture == "set":
            self._set(target, value)
        else:
            self._work(gesture, target, value)

    def touch(self, how, on):
        """Does one of the touches that `benchmarks.gestures` counts, with the mouse."""
        places = zip(on[::2], on[1::2], strict=False)
        if how == "digits":
            self.page.keyboard.type(*on)
        elif how == "tap":
            self._tap(*self.place(*on))
        elif how == "stroke":
            (x, y), *rest = (self.place(*each) for each in places)
            self.stroke((x, y), *(rest or [(x + A_SHORT_STROKE_PX, y)]))
        elif how == "part":
            self._tap_key(f'.parts [value="{on[0]}"]')
        elif how == "reply":
            self._reply(*on)
        elif on == ("N",):
            self.pad.pause(A_SECOND_LOOK_MS)
            self._tap_key(':is(.table-ends [value="N"], .call-and-next):visible')
        elif on[0] in ("Enter", "-"):
            self._tap_key("#keys .drop:visible" if on == ("-",) else "#keys .enter:visible")
        else:
            self.press(*on)

    def press(self, letter):
        """Presses one of the keys under the table."""
        if self.by_keys:
            self.page.keyboard.press(letter.lower())
        else:
            self._tap_key(f':is(.verbs, .table-ends) [value="{letter}"]')

    def type(self, cents):
        """Gives a figure, and leaves it in the box."""
        figure = str(plain_figure(cents))
        if self.by_keys or not self._has_fingers:
            self.page.keyboard.type(figure)
            return
        for key in figure:
            self._tap_key(".digits .drop" if key == "-" else f'.digits button:text-is("{key}")')

    def give(self, cents):
        self.type(cents)
        if self.by_keys or not self._has_fingers:
            self.page.keyboard.press("Enter")
        else:
            self._tap_key(".digits .enter")

    def reach(self, sort, tag, search=None):
        """Puts the hand on a "stack", "spot" or "seat"."""
        if not (self.by_keys or self._ask(_IS_HELD, [sort, tag])):
            self._tap(*self.place(sort, tag))
        if not self.by_keys:
            return
        name = self._ask(_SAYS, [sort, tag]).partition(",")[0]
        search = search or {"stack": "f", "spot": "b", "seat": "r"}[sort]
        self.page.keyboard.type(f"{search}{name[:24]}\n")
        for _ in range(400):
            if self._ask(_IS_HELD, [sort, tag]):
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"The arrows never come to the {sort} {tag}.")

    def place(self, sort, tag):
        """Gives a target's place on the screen, after a tap on the map if it is out of view."""
        seen, on_the_map = self._ask(_PLACE, [sort, tag])
        if not seen:
            self._tap(*on_the_map)
        return seen or self._ask(_PLACE, [sort, tag])[0]

    def stroke(self, *places):
        """Draws the mouse through these places on the screen."""
        mouse = self.page.mouse
        mouse.move(*places[0])
        mouse.down()
        for place in places[1:]:
            mouse.move(*place, steps=2)
        mouse.up()

    def is_up(self, tag):
        return bool(self._ask(_SAYS, ["stack", tag]))

    @property
    def _has_fingers(self):
        return "touch" in (self.root.get_attribute("class") or "")

    def _ask(self, script, argument):
        """Runs a script on the pad, with none of the waiting that `Locator.evaluate` does."""
        return self.root.evaluate_all(f"([pad], its) => ({script})(pad, its)", argument)

    def _work(self, gesture, tag, value):
        says = self._ask(_SAYS, ["stack", tag])
        self.reach("stack", tag)
        if gesture == "pay":
            self.give(value)
        elif gesture == "lammer":
            side = re.search("called (off|on)", says)[1] if value == "none" else value
            self.press("X" if side == "off" else "W")
        else:
            self.press({"take": "T", "size": "S", "down": "D"}[gesture])

    def _set(self, tag, cents):
        flat = tag.replace(" odds", "")
        if self.is_up(tag) or self.is_up(flat):
            self.reach("stack", tag if self.is_up(tag) else flat)
            self.press("G" if self.is_up(tag) else "O")
        else:
            self.reach("spot", tag)
        self.give(cents)

    def _move(self, tag, spot):
        self.reach("stack", tag)
        self.reach("spot", spot, search="m")
        if self.by_keys:
            self.page.keyboard.press("Enter")

    def _puck(self, point):
        if self.by_keys:
            self.page.keyboard.type("px" if point == "off" else f"p{point}\n")
        else:
            self._tap(*self.place("puck", "puck"))
            self._tap(*self.place("puck place", point))

    def _reply(self, remark, reply):
        keys = f'[data-remark="{remark}"] [value="{reply}"]'
        if self.by_keys:
            self.page.keyboard.press(self.root.locator(f"{keys} kbd").text_content().lower())
        else:
            self._tap_key(keys)

    def _call(self, parts):
        if self.by_keys:
            self.page.keyboard.type("".join(_CALL_KEYS.get(part, part) for part in parts) + "\n")
            return
        self.pad.pause()
        self._tap_key(f'.totals button:text-is("{parts[0]}")')
        self.pad.pause()  # or it would be half of a double tap
        for part in parts[1:]:
            self._tap_key(f'.parts [value="{part}"]')
        self._tap_key("#keys .ends .enter")

    def _tap_key(self, selector):
        middle = """(key) => {
            key.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = key.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
        self._tap(*self.root.locator(selector).evaluate(middle))

    def _tap(self, x, y):
        (self.page.touchscreen.tap if self._has_fingers else self.page.mouse.click)(x, y)
