"""A class starting an exam at one moment: a short exam, and then the longest that can be set.

python -m benchmarks.exam_burst [--trainees 60] [--rounds 3]
"""

import asyncio
import tempfile
import time
from statistics import median

import typer

from benchmarks.figures import judge
from benchmarks.visitor import run_on, visiting
from tests.support import school
from tests.support.coursework import open_exam
from tests.support.server import Server
from trainer.quiz.blueprint import ExamPart
from trainer.school.coursework.exams import State, set_state
from trainer.school.practice import runs

_SHORT, _LONG, _MINUTES = 20, 200, 10
_ROOMY = ("place", "buy", "lay", "horn")  # each has fifty different questions, and more


def main(trainees: int = 60, rounds: int = 3) -> None:
    waits: dict[int, list[float]] = {_SHORT: [], _LONG: []}
    lost = 0.0
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        db = server.database()
        teacher, klass, people = school.classroom(db, *(f"Simulated {n}" for n in range(trainees)))
        tokens = [school.token_for(db, person) for person in people]
        for number, length in enumerate([_SHORT, *[_SHORT, _LONG] * rounds]):
            parts = [ExamPart(drill, 3, length // len(_ROOMY)) for drill in _ROOMY]
            exam = open_exam(db, teacher, klass, parts, title=f"Exam {number}", minutes=_MINUTES)
            starts = asyncio.run(_together(server.url, tokens))
            for person, (wait, seconds_left, run_id) in zip(people, starts, strict=True):
                waits[length] += [wait] if number else []  # the first warms the server up
                lost = max(lost, 60 * _MINUTES - seconds_left)
                runs.abandon(db, person, run_id)
            set_state(db, teacher, exam.id, State.WITHDRAWN)
    for length, seconds in waits.items():
        print(f"{length} questions: median {median(seconds):.1f} s, last {max(seconds):.1f} s")
    print(f"All {trainees} began each time. The most exam time that anyone lost: {lost:.2f} s")
    ratio = median(waits[_LONG]) / median(waits[_SHORT])
    judge("The wait for a long exam's first question over a short one's", ratio, 2)


async def _together(url: str, tokens: list[str]) -> list[tuple[float, float, int]]:
    return await asyncio.gather(*(_start(url, token) for token in tokens))


async def _start(url: str, token: str) -> tuple[float, float, int]:
    """The seconds from opening Today to the first question, those on its clock, and the run."""
    began = time.perf_counter()
    async with visiting(url, token) as visitor:
        # Take the exam opens in the browser alone, so the server hears only of this press.
        run_id = run_on(await visitor.press("today", "Start the clock"))
        _, view = await visitor.pad("look", run=run_id)
    assert view["question"]["number"] == 1, view
    return time.perf_counter() - began, view["secondsLeft"], run_id


if __name__ == "__main__":
    typer.run(main)
