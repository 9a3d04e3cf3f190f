"""Finding and starting the Chromium that is already on this machine."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

# A classroom reaches the app by plain HTTP, where browsers withhold things that loopback gets.
CLASSROOM_HOST = "classroom.test"

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# The headless shell comes first because it opens a page with half the work.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge")


def find_chromium(playwright):
    """CHROMIUM names one that is not on the PATH."""
    found = (os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES))
    paths = (*found, playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright, *flags):
    path = find_chromium(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])


def with_profile(browser, folder, device):
    """A browser of its own, which keeps what it has stored when it is closed."""
    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    return browser.browser_type.launch_persistent_context(
        folder, executable_path=path, args=_FLAGS, **device
    )
