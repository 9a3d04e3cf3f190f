"""A live round for a room of phones, half of them on each of two processes.

python -m benchmarks.live [--phones 60] [--questions 5]
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from statistics import median

import typer

from benchmarks.figures import judge
from benchmarks.visitor import run_on, visiting
from drills.catalogue import CATALOGUE
from tests.drills.dealt import STANDARD, deal
from tests.support import school
from tests.support.practice import as_typed
from tests.support.server import Server
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.school.access.people import Person
from trainer.school.live import leading
from trainer.school.storage.database import Database

_ASKS_EVERY = 1.0  # seconds, as the pad does
_REVEALED_FOR = 2.0


def main(phones: int = 60, questions: int = 5) -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as one, Server(home) as other:
        urls, db = (one.url, other.url), one.database()
        alone = asyncio.run(_round(db, urls, 1, questions))
        together = asyncio.run(_round(db, urls, phones, questions))
    for count, waits in ((1, alone), (phones, together)):
        print(f"{count} phones: median {median(waits):.2f} s, last {max(waits):.2f} s")
    print(f"All {phones * questions} answers were counted, each once.")
    judge(
        "The last phone's wait over the time between its requests", max(together) / _ASKS_EVERY, 2
    )


async def _round(db: Database, urls: Sequence[str], phones: int, length: int) -> list[float]:
    """The seconds from each of the instructor's steps until each phone had it."""
    teacher, _, people = school.classroom(db, *(f"Simulated {n}" for n in range(phones)))
    dealt = deal("horn", count=length)
    leading.open_round(db, teacher, Plan(Mode.LIVE), STANDARD, dealt)
    code, stepped = leading.room_of(db, teacher).code, {}
    playing = [
        _phone(urls[n % 2], school.token_for(db, person), code, dealt, random.Random(n))
        for n, person in enumerate(people)
    ]
    *seen, _ = await asyncio.gather(*playing, _lead(db, teacher, phones, stepped))
    assert [each.right for each in leading.room_of(db, teacher).players] == [length] * phones
    leading.close(db, teacher, leading.room_of(db, teacher).id, CATALOGUE)
    return [phone[step] - at for phone in seen for step, at in stepped.items()]


async def _lead(db: Database, teacher: Person, phones: int, stepped: dict[int, float]) -> None:
    async def once(is_ready: Callable[[leading.Room], bool]) -> leading.Room:
        while not is_ready(room := await asyncio.to_thread(leading.room_of, db, teacher)):
            await asyncio.sleep(_ASKS_EVERY)
        return room

    room = await once(lambda room: len(room.players) == phones)
    for step in range(1, 2 * room.state.length + 1):
        stepped[step] = time.perf_counter()
        await asyncio.to_thread(leading.step_to, db, teacher, room.id, step, CATALOGUE)
        await asyncio.sleep(_REVEALED_FOR)
        await once(lambda room: room.answered == phones)
    leading.step_to(db, teacher, room.id, 2 * room.state.length + 1, CATALOGUE)


async def _phone(
    url: str, token: str, code: str, dealt: Sequence[Question], luck: random.Random
) -> dict[int, float]:
    """When it had each step. It answers the moment that it has a question."""
    seen: dict[int, float] = {}
    async with visiting(url, token) as visitor, visitor.page("live", f"code={code}") as drawn:
        run = run_on(drawn)
        await asyncio.sleep(luck.uniform(0, _ASKS_EVERY))
        while (step := (await visitor.pad("live/stage", run=run))[1]["stage"]) != "over":
            if step not in seen:
                _, view = await visitor.pad("live/look", run=run)
                seen[step] = time.perf_counter()
                if "waiting" not in view:
                    number = view["question"]["number"]
                    typed = as_typed(dealt[number - 1].answer)
                    await visitor.pad(
                        "live/answer", run=run, number=number, typed=typed, millis=900
                    )
            await asyncio.sleep(_ASKS_EVERY)
    return seen


if __name__ == "__main__":
    typer.run(main)
