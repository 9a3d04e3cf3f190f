"""Enter to the painted verdict: practice against a plain st.form quiz, a slow line and a game.

python -m benchmarks.rhythm
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import typer

from benchmarks import chromium
from benchmarks.figures import judge, medians
from tests.support.chromium import DESKTOP
from tests.support.coursework import assign
from tests.support.school import classroom, signed_in
from tests.support.server import Server, answers_soon, free_port

_SLOW_MS = 300
_HANDS = 5  # a crowded table takes longer than a bare one, so one hand is no sample


def main(rounds: int = 40) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        _plain_form(home) as form_url,
        chromium.browser() as browser,
    ):
        db = server.database()
        teacher, klass, [trainee] = classroom(db, "Simulated trainee")
        work = assign(db, teacher, klass, drills=("place", "come", "horn"), count=200)

        def on_the_pad(path: str, latency: int = 0, **visitor: Any) -> chromium.Lap:
            page = browser.new_page(**DESKTOP, **visitor)
            page.goto(server.url + path)
            if path == "/pocket":
                page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
            lap = chromium.on_the_pad(page, db)
            chromium.delay(page, latency)
            return lap

        form = browser.new_page(**DESKTOP)
        form.goto(form_url)
        hands = cycle([on_the_pad("/table?level=5") for _ in range(_HANDS)])
        laps = {
            "st.form": chromium.on_a_form(form),
            "practice": on_the_pad("/"),
            "practice, slow line": on_the_pad("/", _SLOW_MS),
            "pocket": on_the_pad("/pocket"),
            "assignment": on_the_pad(f"/my-class?assignment={work.id}", **signed_in(db, trainee)),
            "game": lambda: next(hands)(),
        }
        took = medians(laps, rounds)
    for name in ("practice", "pocket"):
        judge(f"An answer in {name} over st.form", took[name] / took["st.form"], 0.2)
    slowed = took["practice, slow line"] / took["practice"]
    judge(f"Practice with {_SLOW_MS} ms on the line over practice", slowed, 1.2)
    for name, marker in (("assignment", "server"), ("practice", "device")):
        judge(f"A game's step over an answer that the {marker} marks", took["game"] / took[name], 2)


@contextmanager
def _plain_form(elsewhere: str) -> Iterator[str]:
    """Started in another folder, so that the trainer's settings do not apply to it."""
    port, script = free_port(), Path(__file__).with_name("plain_form.py")
    quiet = ["--server.headless=true", "--browser.gatherUsageStats=false"]
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", *quiet]
    command = [sys.executable, "-m", "streamlit", "run", str(script), *flags]
    with subprocess.Popen(command, cwd=elsewhere, stdout=subprocess.DEVNULL) as process:
        try:
            assert answers_soon(f"http://127.0.0.1:{port}", process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


if __name__ == "__main__":
    typer.run(main)
