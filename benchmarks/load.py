"""A crowd of simulated trainees on one process, while an instructor reloads their class's page.

python -m benchmarks.load [--trainees 500] [--minutes 3]
"""

import asyncio
import tempfile
import time
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from statistics import mean, median

import psutil
import typer
from sqlalchemy import select

from benchmarks.device import GATHER_SECONDS, Device
from benchmarks.figures import judge, percentile
from benchmarks.fill import fill
from benchmarks.visitor import REVIEW_SECTIONS, run_on, visiting
from tests.support import school
from tests.support.server import Server
from trainer.school.access.people import Person
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import attempts

_PACE_SECONDS = 3
_RELOAD_SECONDS = 5
_ALONE_SECONDS = 20
_SEATED_SECONDS, _ARRIVING_SECONDS = 100, 120  # the last to arrive is given time to settle
_A_BATCH = GATHER_SECONDS / _PACE_SECONDS
_ACCURACY = 0.85
_OPEN_FILES = 256  # the limit that macOS starts a program with
_CLASS_SIZE = 60  # the instructor's own, with a term of answers; the rest are in another class


@dataclass
class LoadTest:
    url: str
    db: Database
    closes_at: float = 0
    trips: list[float] = field(default_factory=list)  # milliseconds, to deliver and be dealt more
    pages: list[float] = field(default_factory=list)
    devices: list[Device] = field(default_factory=list)

    def open_for(self, seconds: float) -> None:
        self.closes_at = time.monotonic() + seconds
        self.trips.clear()

    async def trainee(self, token: str, random: Random, arrives_in: float) -> None:
        """Answers keep their pace whatever the server does, so a slow one shows as a backlog."""
        await asyncio.sleep(arrives_in)
        async with visiting(self.url, token) as visitor, visitor.page("practice") as drawn:
            self.devices.append(device := await Device.open(visitor, run_on(drawn)))
            async with device.delivering(self.trips):
                while time.monotonic() < self.closes_at:
                    await asyncio.sleep(_PACE_SECONDS * random.uniform(0.8, 1.2))
                    device.answer(rightly=random.random() < _ACCURACY)

    async def instructor(self, token: str) -> None:
        sections = cycle(REVIEW_SECTIONS)
        while time.monotonic() < self.closes_at:
            async with visiting(self.url, token) as visitor:
                self.pages.append(await visitor.class_page(next(sections)))
            await asyncio.sleep(_RELOAD_SECONDS)


def main(trainees: int = 500, minutes: int = 3) -> None:
    with tempfile.TemporaryDirectory() as home, Server(home, open_files=_OPEN_FILES) as server:
        db = server.database()
        [filled] = fill(db, trainees=_CLASS_SIZE)
        others = (f"Simulated {n}" for n in range(trainees - _CLASS_SIZE))
        teacher, people = filled.teacher, [*filled.trainees, *school.classroom(db, *others)[2]]
        app = psutil.Process(server.process.pid)
        asyncio.run(_measure(LoadTest(server.url, db), teacher, people, minutes, app))


async def _measure(
    test: LoadTest, teacher: Person, people: list[Person], minutes: int, app: psutil.Process
) -> None:
    teaching, *tokens = (school.token_for(test.db, person) for person in (teacher, *people))
    test.open_for(_ALONE_SECONDS)
    await test.trainee(tokens[0], Random(0), 0)
    alone = median(test.trips)
    print(f"Alone: a batch takes {alone:.1f} ms", flush=True)

    test.open_for(_ARRIVING_SECONDS + 60 * minutes)
    backlogs = []
    async with asyncio.TaskGroup() as crowd:
        crowd.create_task(test.instructor(teaching))
        for seat, token in enumerate(tokens):
            arrives_in = _SEATED_SECONDS * seat / len(tokens)
            crowd.create_task(test.trainee(token, Random(seat), arrives_in))
        await asyncio.sleep(_ARRIVING_SECONDS)
        for minute in range(1, minutes + 1):
            test.trips.clear()
            app.cpu_percent()
            backlogs.append(await _backlog(test, test.closes_at - 60 * (minutes - minute)))
            memory, processor = app.memory_info().rss / 2**20, app.cpu_percent()
            print(
                f"Minute {minute}: {backlogs[-1]:.2f} answers waiting a trainee, batches take "
                f"{median(test.trips):.0f} ms (95th {percentile(test.trips, 95):.0f}), "
                f"{memory:.0f} MiB, {processor:.0f}% of a core",
                flush=True,
            )

    print(f"The class page: median {median(test.pages):.0f} ms, {len(test.pages)} loads")
    judge("The last minute's backlog over the first's", backlogs[-1] / backlogs[0], 1.1)
    judge("The largest backlog over a batch's worth", max(backlogs) / _A_BATCH, 1)
    judge("Turns with no question to answer", sum(each.went_short for each in test.devices), 0)
    given = sorted(each for device in test.devices for each in device.given)
    with test.db.reading() as sql:
        found = select(attempts.c["receipt", "typed", "right"]).where(
            attempts.c.receipt.is_not(None)
        )
        assert sorted(map(tuple, sql.execute(found))) == given, "An answer was lost or doubled."
    print(f"All {len(given):,} answers of {len(tokens)} trainees are stored once.")


async def _backlog(test: LoadTest, until: float) -> float:
    """The mean number of answers that wait on a device, from now until then."""
    counts = []
    while time.monotonic() < until:
        counts.append(sum(len(device.waiting) for device in test.devices) / len(test.devices))
        await asyncio.sleep(0.5)
    return mean(counts)


if __name__ == "__main__":
    typer.run(main)
