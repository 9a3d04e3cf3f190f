"""Looks at a page at each small phone's size, and notes what is covered, cut off or too wide.

SCREENSHOTS names a folder in which to keep a picture of each look.
"""

import os
import re
import time
from pathlib import Path

from tests.support.axe import serious_findings

FAULTS = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8")
NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}
# Each size, with what a notch and a home indicator take from its edges.
SCREENS = {
    (360, 640): {"bottom": 34},
    (375, 553): {},
    (667, 331): {},
    (640, 360): {},
    (812, 375): {"left": 44, "right": 44, "bottom": 21},
}
# Moves as Back and Forward do, without loading Streamlit again, and says if it saw the page drawn.
# A busy browser may be told of a run's start and end at once, and then shows neither.
GO_TO = """(address) => new Promise((resolve) => {
  const app = document.querySelector("[data-test-script-state]");
  const check = () => app.dataset.testScriptState === "notRunning" && resolve(true);
  new MutationObserver(check).observe(app, { attributeFilter: ["data-test-script-state"] });
  setTimeout(resolve, 3000, false);
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
})"""
# Painting a table at each size is half the work, and only its box is measured.
BLANK_TABLES = """(isBlank) => {
  window.blank ??= new CSSStyleSheet();
  const css = `#felt .craps-felt > * { display: none } img { object-position: 0 -9999px }
    * { transition: none !important }`;
  if (isBlank !== blank.cssRules.length > 0) blank.replaceSync(isBlank ? css : "");
  const shadows = [...document.querySelectorAll("*")].flatMap((each) => each.shadowRoot ?? []);
  for (const { adoptedStyleSheets: sheets } of [document, ...shadows])
    if (!sheets.includes(blank)) sheets.push(blank);
}"""
IS_DRAWN = """() => {
  const shadows = [...document.querySelectorAll("*")].flatMap((each) => each.shadowRoot ?? []);
  const has = (selector) => [document, ...shadows].some((root) => root.querySelector(selector));
  return has("[data-testid=stElementContainer], #pad")
    && !has("[data-test-script-state]:not([data-test-script-state=notRunning])")
    && !has("[data-testid=stSkeleton], #pad[data-state=loading]");
}"""


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        self.insets = None
        self.devtools = page.context.new_cdp_session(page)
        self._await_page()

    def go_to(self, address):
        if not self.page.evaluate(GO_TO, address):
            self.page.reload()
        self._await_page()

    def _await_page(self):
        self.page.wait_for_function(IS_DRAWN, polling=30)
        assert not self.page.get_by_text("Something went wrong").count(), self.page.url

    def _resize(self, width, height):
        if self.page.viewport_size != (size := {"width": width, "height": height}):
            self.page.set_viewport_size(size)
        if self.insets != (insets := NO_INSETS | SCREENS.get((width, height), {})):
            self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            self.insets = insets

    def look(self, name, screens=SCREENS):
        """Notes the faults of what is showing, at each size."""
        folder = os.environ.get("SCREENSHOTS")
        self.page.evaluate(BLANK_TABLES, not folder)
        # Resizing is what costs, so a look begins where the last one ended.
        is_upright = self.page.viewport_size["width"] < self.page.viewport_size["height"]
        for width, height in screens if is_upright else reversed(screens):
            self._resize(width, height)
            where = f"{name} {width}x{height}"
            # Streamlit fits some parts to a new size some frames later, and a live page redraws.
            deadline = time.monotonic() + 5
            while found := self.page.evaluate(FAULTS, self.insets):
                if time.monotonic() > deadline:
                    break
            self.faults += [f"{where}: {fault}" for fault in found]
            if folder:
                self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", where) + ".png"))

    def audit(self, name, device):
        """Notes what axe-core finds serious in what is showing, at a device's size."""
        self._resize(**device["viewport"])
        self.page.evaluate(BLANK_TABLES, False)
        self._await_page()
        self.faults += [f"{name}: {finding}" for finding in serious_findings(self.page)]
