"""A key to its painted outcome, for every kind of answer, against a plain st.form quiz.

python -m benchmarks.rhythm [--rounds 15] [--only 'amount|pocket'] [--short] [--phone]
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import typer
from playwright.sync_api import Browser, Page

from benchmarks import chromium
from benchmarks.chromium import Lap
from benchmarks.figures import judge, medians
from drills.catalogue import CATALOGUE
from tests.browser.test_pack import HOUSE, OURS, PackPad
from tests.support.chromium import DESKTOP, PHONE
from tests.support.coursework import assign, open_exam
from tests.support.pad import Pad
from tests.support.school import classroom, signed_in
from tests.support.server import Server, answers_soon, free_port
from trainer.quiz.blueprint import ExamPart
from trainer.quiz.drill import Deal
from trainer.quiz.roll.log import Gesture
from trainer.school.coursework import sittings

_BOUND = 0.15
_SLOW_MS = 300
_READING_MS = 1000  # an exam's next question comes two round trips after the last answer
_FULL_END = "/table?level=5"
_SHORT = "^(amount|picture|choice|marks|lesson|pocket|pack|assignment), right$|^amount, w|^take$"
_SHORT_ROUNDS = 10
_PAGES = {
    "amount": "/?drill=place",
    "picture": "/?drill=come&form=picture",
    "amounts": "/?drill=book-it",
    "choice": "/?drill=decisions",
    "ruling": "/?drill=what-do-you-do",
    "marks": "/?drill=take-losers",
    "spot": "/?drill=set-the-bet",
    "next job": "/?drill=order-of-work",
    "call": "/?drill=call-the-roll",
    "sit box": "/?drill=sit-box",
    "mixed": "/?drill=mixed",
    "lesson": "/course?unit=first-hand",
    "pocket": "/pocket",
}
_PACKS = {"pack": CATALOGUE["come"], "several": OURS.drill}


@dataclass
class _Pads:
    """Opens pads, each in a page of its own."""

    browser: Browser
    server: Server
    folder: Path
    device: Mapping[str, Any]

    def page(self, address: str, **visitor: Any) -> Page:
        page = self.browser.new_page(**self.device, **visitor)
        page.goto(address)
        return page

    def at(self, path: str, latency: int = 0, **visitor: Any) -> Pad:
        page = self.page(self.server.url + path, **visitor)
        if path == "/pocket":
            page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
        pad = Pad(page, self.server.database(), awaits_delivery=False)
        pad.question()
        if latency:
            chromium.delay(page, latency)
        return pad

    def assignment(self, latency: int = 0) -> Pad:
        db = self.server.database()
        teacher, klass, [trainee] = classroom(db, "Simulated trainee")
        work = assign(db, teacher, klass, drills=("place", "come", "horn"), count=200)
        pad = self.at(f"/my-class?assignment={work.id}", latency, **signed_in(db, trainee))
        pad.answer_rightly()  # the first question's trip was made before the lag was added
        return pad

    def exam(self, latency: int = 0) -> Pad:
        db = self.server.database()
        teacher, klass, [trainee] = classroom(db, "Simulated trainee")
        parts = [ExamPart(drill, 3, 25) for drill in ("place", "come", "horn")]
        exam = open_exam(db, teacher, klass, parts, minutes=120)
        sittings.sit(db, trainee, exam.id, CATALOGUE)
        return self.at("/my-class", latency, **signed_in(db, trainee))

    def pack(self, name: str) -> Pad:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        asked = (_PACKS[name].ask(Deal(HOUSE, Random(seed))) for seed in range(20))
        questions = [replace(each, drill=f"{at}", prompt=f"{at}") for at, each in enumerate(asked)]
        pad = PackPad(self.page("about:blank"), folder, questions)
        pad.page.goto((folder / "index.html").as_uri())
        return pad


def _cases(pads: _Pads) -> dict[str, Callable[[], Lap]]:
    """Name everything that can be timed, with how to set it up."""

    def answers(open_pad: Callable[[], Pad], *, is_right: bool = True) -> Callable[[], Lap]:
        return lambda: chromium.on_the_pad(open_pad(), is_right=is_right)

    def actions(gesture: Gesture, latency: int = 0) -> Callable[[], Lap]:
        return lambda: chromium.on_the_table(pads.at(_FULL_END, latency), gesture)

    openers: dict[str, Callable[[], Pad]] = {
        **{name: partial(pads.at, path) for name, path in _PAGES.items()},
        **{name: partial(pads.pack, name) for name in _PACKS},
        "assignment": pads.assignment,
    }
    return {
        **{f"{name}, right": answers(opener) for name, opener in openers.items()},
        **{f"{name}, wrong": answers(opener, is_right=False) for name, opener in openers.items()},
        "exam": answers(pads.exam),
        "take": actions(Gesture.TAKE),
        "pay": actions(Gesture.PAY),
        "next roll": actions(Gesture.NEXT),
        "amount, slow line": answers(partial(pads.at, _PAGES["amount"], _SLOW_MS)),
        "next roll, slow line": actions(Gesture.NEXT, _SLOW_MS),
        "exam, slow line": lambda: chromium.on_the_pad(pads.exam(_SLOW_MS), reading_ms=_READING_MS),
        "assignment, slow line, next question": lambda: chromium.on_the_pad(
            pads.assignment(_SLOW_MS), reading_ms=_READING_MS, goes_ahead=True
        ),
    }


def main(rounds: int = 15, only: str = "", short: bool = False, phone: bool = False) -> None:
    """Time the cases whose names match `only`, or with `short` the commonest few.

    With `phone` the screen is a small phone's, though the processor is still this machine's.
    """
    if short:
        rounds, only = _SHORT_ROUNDS, _SHORT
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        chromium.browser() as browser,
        _plain_form(home) as form,
    ):
        pads = _Pads(browser, server, Path(home), PHONE if phone else DESKTOP)
        laps = {name: set_up() for name, set_up in _cases(pads).items() if re.search(only, name)}
        if not laps:
            raise typer.BadParameter(f"No case matches. They are: {'; '.join(_cases(pads))}.")
        took = medians(laps | {"st.form": chromium.on_a_form(pads.page(form))}, rounds)
    for name in laps:
        judge(f"{name.capitalize()}, over st.form", took[name] / took["st.form"], _BOUND)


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
