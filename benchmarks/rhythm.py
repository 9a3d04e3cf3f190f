"""Enter to the painted verdict: practice against a plain st.form quiz, a slow line and a table.

python -m benchmarks.rhythm [--only-table]
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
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
_FULL_END = "/table?level=5"


def main(rounds: int = 40, only_table: bool = False) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        chromium.browser() as browser,
        ExitStack() as others,
    ):
        db = server.database()

        def timing(path: str, latency: int = 0, **visitor: Any) -> chromium.Lap:
            page = browser.new_page(**DESKTOP, **visitor)
            page.goto(server.url + path)
            if path == "/pocket":
                page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
            lap = (chromium.on_the_table if path == _FULL_END else chromium.on_the_pad)(page, db)
            chromium.delay(page, latency)
            return lap

        laps = {
            "practice": timing("/"),
            "practice, slow line": timing("/", _SLOW_MS),
            "table": timing(_FULL_END),
            "table, slow line": timing(_FULL_END, _SLOW_MS),
        }
        if not only_table:
            teacher, klass, [trainee] = classroom(db, "Simulated trainee")
            work = assign(db, teacher, klass, drills=("place", "come", "horn"), count=200)
            form = browser.new_page(**DESKTOP)
            form.goto(others.enter_context(_plain_form(home)))
            laps |= {
                "st.form": chromium.on_a_form(form),
                "pocket": timing("/pocket"),
                "assignment": timing(f"/my-class?assignment={work.id}", **signed_in(db, trainee)),
            }
        took = medians(laps, rounds)
    for name in () if only_table else ("practice", "pocket"):
        judge(f"An answer in {name} over st.form", took[name] / took["st.form"], 0.2)
    slowed = took["practice, slow line"] / took["practice"]
    judge(f"Practice with {_SLOW_MS} ms on the line over practice", slowed, 1.2)
    for line in ("", ", slow line"):
        ratio = took[f"table{line}"] / took[f"practice{line}"]
        judge(f"An action on a full end over a practice answer{line}", ratio, 1.2)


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
