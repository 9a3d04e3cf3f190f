"""A practice answer against a plain st.form quiz, and a step of a full game against that answer.

python -m benchmarks.rhythm
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from benchmarks import chromium
from benchmarks.figures import judge, medians
from tests.support.chromium import DESKTOP
from tests.support.server import Server, answers_soon, free_port


def main(rounds: int = 60) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        _plain_form(home) as form_url,
        chromium.browser() as browser,
    ):
        form, practice, game = (browser.new_page(**DESKTOP) for _ in range(3))
        form.goto(form_url)
        practice.goto(server.url)
        game.goto(f"{server.url}/table?level=5")
        db = server.database()
        laps = {
            "st.form": chromium.on_a_form(form),
            "practice": chromium.on_the_pad(practice, db),
            "game": chromium.on_the_pad(game, db),
        }
        took = medians(laps, rounds)
    judge("A practice answer over st.form", took["practice"] / took["st.form"], 0.5)
    judge("A game's step over a practice answer", took["game"] / took["practice"], 2)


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
