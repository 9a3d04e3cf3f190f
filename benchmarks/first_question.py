"""What a phone with an empty cache is sent for its first question, and how long a slow line takes.

python -m benchmarks.first_question
"""

import tempfile
import time
from pathlib import Path

import typer
from playwright.sync_api import Browser

from benchmarks import chromium
from benchmarks.figures import judge
from tests.support.caddy import caddy
from tests.support.chromium import DESKTOP, PHONE
from tests.support.meter import Meter
from tests.support.server import Server

BUDGETS = {"/": 1_000_000, "/pocket": 150_000}  # bytes

_DEVICES = {"phone": PHONE, "desktop": DESKTOP}
_SLOW_LINE = {
    "offline": False,
    "latency": 300,
    "downloadThroughput": 125_000,
    "uploadThroughput": 125_000,
}
_STRAGGLERS_MS = 1500  # a font is asked for only once its text is on screen
# The pocket copies itself after its first question, which would race with the stragglers.
_NO_OFFLINE_COPY = "navigator.serviceWorker.register = () => new Promise(() => {})"


def main(program: str = "caddy") -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        caddy(program, Path(home, "caddy"), server) as proxy,
        chromium.browser() as browser,
    ):
        for path, budget in BUDGETS.items():
            for way, url in {"direct": server.url, "Caddy": proxy}.items():
                for device in _DEVICES:
                    sent = _bytes_sent(browser, url, path, device)
                    judge(f"{path}, {way}, {device}: {sent:,} bytes, of budget", sent / budget, 1)
            print(f"{path} at 1 Mbit/s and 300 ms: {_seconds(browser, server.url + path):.1f} s")


def _bytes_sent(browser: Browser, url: str, path: str, device: str) -> int:
    with (
        Meter(url) as meter,
        browser.new_context(**_DEVICES[device], ignore_https_errors=True) as context,
    ):
        context.add_init_script(_NO_OFFLINE_COPY)
        page = context.new_page()
        page.goto(meter.url + path)
        page.locator("#pad[data-state=asking]").wait_for()
        page.wait_for_timeout(_STRAGGLERS_MS)
        return meter.received


def _seconds(browser: Browser, url: str) -> float:
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        line = context.new_cdp_session(page)
        line.send("Network.enable")
        line.send("Network.emulateNetworkConditions", _SLOW_LINE)
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.locator("#pad[data-state=asking]").wait_for(timeout=120_000)
        return time.perf_counter() - began


if __name__ == "__main__":
    typer.run(main)
