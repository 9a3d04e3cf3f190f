"""WebKit, which every iPhone's browser is, driven by Debian's webkit2gtk-driver."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import httpx2

from tests.support.programs import require
from tests.support.server import free_port

ENTER = "\ue007"


class WebKit:
    def __init__(self, http):
        self._http = http
        wanted = {"capabilities": {"alwaysMatch": {}}}
        self._session = self._post("/session", wanted)["sessionId"]

    def goto(self, url):
        self._command("url", url=url)

    def run(self, script):
        return self._command("execute/sync", script=f"return {script}", args=[])

    def wait_for(self, script):
        return _soon(lambda: self.run(script), script)

    def type(self, text):
        keys = [{"type": move, "value": key} for key in text for move in ("keyDown", "keyUp")]
        self._command("actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def _command(self, name, **message):
        return self._post(f"/session/{self._session}/{name}", message)

    def _post(self, path, message):
        reply = self._http.post(path, json=message)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextmanager
def webkit(folder):
    advice = "WebKit's driver was not found. Install webkit2gtk-driver, xvfb and xauth."
    screen, driver = (require(shutil.which(n), advice) for n in ("xvfb-run", "WebKitWebDriver"))
    port = free_port()
    with (
        subprocess.Popen(
            [screen, "--auto-servernum", driver, "--host=127.0.0.1", f"--port={port}"],
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"},
            start_new_session=True,
        ) as process,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=90, trust_env=False) as http,
    ):
        try:
            _soon(lambda: _is_up(http), "the driver")
            yield WebKit(http)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _is_up(http):
    try:
        return http.get("/status").is_success
    except httpx2.ConnectError:
        return False


def _soon(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)
    return found
