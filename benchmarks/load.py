"""A crowd of simulated trainees on one process, while an instructor reloads their class's page.

python -m benchmarks.load [--trainees 200] [--minutes 10]
"""

import asyncio
import tempfile
import time
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from statistics import median

import psutil
import typer
from sqlalchemy import select

from benchmarks.figures import judge, percentile
from benchmarks.fill import fill
from benchmarks.visitor import REVIEW_SECTIONS, run_on, visiting
from tests.support import school
from tests.support.pad import wrong_answer
from tests.support.practice import as_typed
from tests.support.server import Server
from trainer.quiz.modes import Mode
from trainer.school.access.people import Person
from trainer.school.storage.database import Database
from trainer.school.storage.run_rows import find_question
from trainer.school.storage.tables.practice import attempts

_PACE_SECONDS = 3
_RELOAD_SECONDS = 5
_ALONE_SECONDS = 60
_ARRIVING_SECONDS = 30
_ACCURACY = 0.85
_OPEN_FILES = 256  # the limit that macOS starts a program with
_CLASS_SIZE = 60  # the instructor's own, with a term of answers; the rest are in another class


@dataclass
class Room:
    url: str
    db: Database
    closes_at: float = 0
    answers: list[float] = field(default_factory=list)
    pages: list[float] = field(default_factory=list)
    sent: list[tuple[int, int, str]] = field(default_factory=list)

    def open_for(self, seconds: float) -> None:
        self.closes_at, self.answers = time.monotonic() + seconds, []

    async def trainee(self, token: str, random: Random, arrives_in: float) -> None:
        await asyncio.sleep(arrives_in)
        async with visiting(self.url, token) as visitor, visitor.page() as drawn:
            run = run_on(drawn)
            _, view = await visitor.pad("look", run=run)
            while (began := time.monotonic()) < self.closes_at:
                number = view["question"]["number"]
                typed = self._think(run, number, random)
                took, view = await visitor.pad(
                    "answer", run=run, number=number, typed=typed, millis=2900
                )
                assert view["verdict"]
                self.answers.append(took)
                self.sent.append((run, number, typed))
                await asyncio.sleep(
                    began + _PACE_SECONDS * random.uniform(0.8, 1.2) - time.monotonic()
                )

    async def instructor(self, token: str) -> None:
        sections = cycle(REVIEW_SECTIONS)
        while time.monotonic() < self.closes_at:
            async with visiting(self.url, token) as visitor:
                self.pages.append(await visitor.class_page(next(sections)))
            await asyncio.sleep(_RELOAD_SECONDS)

    def _think(self, run: int, number: int, random: Random) -> str:
        with self.db.reading() as sql:
            question = find_question(sql, run, number)
        assert question
        knows = random.random() < _ACCURACY
        return str(as_typed(question.answer if knows else wrong_answer(question)))


def main(trainees: int = 200, minutes: int = 10) -> None:
    with tempfile.TemporaryDirectory() as home, Server(home, open_files=_OPEN_FILES) as server:
        db = server.database()
        [filled] = fill(db, trainees=_CLASS_SIZE)
        others = (f"Simulated {n}" for n in range(trainees - _CLASS_SIZE))
        teacher, people = filled.teacher, [*filled.trainees, *school.classroom(db, *others)[2]]
        app = psutil.Process(server.process.pid)
        asyncio.run(_measure(Room(server.url, db), teacher, people, minutes, app))


async def _measure(
    room: Room, teacher: Person, people: list[Person], minutes: int, app: psutil.Process
) -> None:
    teaching, *tokens = (school.token_for(room.db, person) for person in (teacher, *people))
    room.open_for(_ALONE_SECONDS)
    await room.trainee(tokens[0], Random(0), 0)
    alone = median(room.answers)
    print(f"Alone: median {alone:.1f} ms", flush=True)

    room.open_for(_ARRIVING_SECONDS + 60 * minutes)
    async with asyncio.TaskGroup() as crowd:
        crowd.create_task(room.instructor(teaching))
        for seat, token in enumerate(tokens):
            arrives_in = _ARRIVING_SECONDS * seat / len(tokens)
            crowd.create_task(room.trainee(token, Random(seat), arrives_in))
        await asyncio.sleep(_ARRIVING_SECONDS)
        room.answers.clear()
        app.cpu_percent()
        for minute in range(1, minutes + 1):
            await asyncio.sleep(room.closes_at - 60 * (minutes - minute) - time.monotonic())
            memory, processor = app.memory_info().rss / 2**20, app.cpu_percent()
            print(f"Minute {minute}: {memory:.0f} MiB, {processor:.0f}% of a core", flush=True)

    slow = percentile(room.answers, 95)
    print(f"{len(tokens)} trainees: median {median(room.answers):.1f} ms, 95th {slow:.1f} ms")
    print(f"The class page: median {median(room.pages):.0f} ms, {len(room.pages)} loads")
    judge("The 95th percentile over a lone trainee's median", slow / alone, 10)
    with room.db.reading() as sql:
        given = select(attempts.c.run_id, attempts.c.number, attempts.c.typed)
        kept = sql.execute(given.where(attempts.c.mode == Mode.ENDLESS))
        assert sorted(map(tuple, kept)) == sorted(room.sent), "An answer was lost or doubled."
    print(f"All {len(room.sent):,} answers are stored once.")


if __name__ == "__main__":
    typer.run(main)
