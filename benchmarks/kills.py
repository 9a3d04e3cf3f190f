"""Kill the server again and again while a class answers, and then count what it kept.

python -m benchmarks.kills [--kills 200]
"""

import asyncio
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple
from uuid import uuid4

import aiohttp
import typer
from sqlalchemy import Connection, select

from benchmarks.visitor import Visitor, visiting
from drills.catalogue import CATALOGUE
from tests.support import coursework, school
from tests.support.pad import wrong_answer
from tests.support.practice import Practice, as_typed
from tests.support.server import Server
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.coursework import sittings
from trainer.school.practice import totals
from trainer.school.storage.database import Database
from trainer.school.storage.run_rows import find_question
from trainer.school.storage.tables import practice as stored
from trainer.school.storage.tables.totals import quarters, recent_work
from trainer.ui.screens.game.link import open_game

_OF_EACH_MODE = 3
_LIFE_SECONDS = (0.05, 0.5)  # from the first reply to the kill
_PACE_SECONDS = 0.04  # just within the limit on one browser's requests
_ACCURACY = 0.8


class Answer(NamedTuple):
    run: int
    number: int
    typed: str
    right: bool


@dataclass
class Life:
    """One process, from its start to its kill."""

    has_replied: asyncio.Event = field(default_factory=asyncio.Event)
    is_over: bool = False


@dataclass
class Trainee:
    """Like the pad, it sends an answer again until it has a reply."""

    db: Database
    person: Person
    token: str
    begin: Callable[[], int]
    random: Random
    run: int | None = None
    number: int = 1
    outbox: Answer | None = None
    given: dict[tuple[int, int], Answer] = field(default_factory=dict)  # first tries
    told_too_late: int = 0

    async def work(self, url: str, life: Life) -> None:
        async with visiting(url, self.token) as visitor:
            with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                while not life.is_over:
                    await self.send(visitor)
                    life.has_replied.set()
                    await asyncio.sleep(_PACE_SECONDS)

    async def send(self, visitor: Visitor) -> None:
        run, number, typed, _ = self.outbox = self.outbox or self._think()
        self.given.setdefault((run, number), self.outbox)
        millis = 1000 + 7 * number
        _, view = await visitor.pad("answer", run=run, number=number, typed=typed, millis=millis)
        self.told_too_late += view["tooLate"]
        self.outbox, self.run = None, run if view["question"] else None
        self.number = view["question"]["number"] if view["question"] else 1

    def _think(self) -> Answer:
        """The number comes from the last reply, so an answer that was lost is never made good."""
        self.run = self.run or self.begin()
        with self.db.reading() as sql:
            question = find_question(sql, self.run, self.number)
        assert question, "A question that was shown is not stored."
        knows = self.random.random() < _ACCURACY
        typed = as_typed(question.answer if knows else wrong_answer(question))
        return Answer(self.run, self.number, typed, knows)


def main(kills: int = 200) -> None:
    with tempfile.TemporaryDirectory() as home:
        server, random = Server(home), Random(0)
        db = server.database()
        trainees, cut_off = _class(db), Counter[str]()
        for kill in range(1, kills + 1):
            with server:
                cut_off.update(_fate(db, each.outbox) for each in trainees if each.outbox)
                asyncio.run(_work_until_killed(server, db, trainees, random))
            if kill % 20 == 0:
                print(f"{kill} kills", flush=True)
        with server:
            cut_off.update(_fate(db, each.outbox) for each in trainees if each.outbox)
            asyncio.run(_empty_outboxes(server.url, trainees))
        print(f"{kills} kills cut off {cut_off.total():,} requests: {dict(cut_off)}")
        assert "Traceback" not in server.output, server.output
        _check(db, trainees)


def _class(db: Database) -> list[Trainee]:
    names = (f"Simulated {n}" for n in range(3 * _OF_EACH_MODE))
    teacher, klass, people = school.classroom(db, *names)
    ways = cycle((_round, _game, partial(_exam, teacher, klass)))
    return [
        Trainee(db, each, school.token_for(db, each), partial(way, db, each), Random(each.id))
        for each, way in zip(people, ways, strict=False)
    ]


def _round(db: Database, person: Person) -> int:
    return Practice(db, person, Mode.ROUND, count=20).id


def _game(db: Database, person: Person) -> int:
    return open_game(db, person, 2, Form.TEXT, shipped_house("standard"))


def _exam(teacher: Person, klass: Class, db: Database, person: Person) -> int:
    exam = coursework.open_exam(db, teacher, klass, title=uuid4().hex, minutes=60)
    return sittings.sit(db, person, exam.id, CATALOGUE)


async def _work_until_killed(
    server: Server, db: Database, trainees: list[Trainee], random: Random
) -> None:
    life = Life()
    async with asyncio.TaskGroup() as room:
        for each in trainees:
            room.create_task(each.work(server.url, life))
        await asyncio.wait_for(life.has_replied.wait(), 60)
        await asyncio.sleep(random.uniform(*_LIFE_SECONDS))
        life.is_over = True
        db.close()  # so that it is the next server that finds the database as the kill left it
        server.kill()


async def _empty_outboxes(url: str, trainees: list[Trainee]) -> None:
    for each in trainees:
        async with visiting(url, each.token) as visitor:
            await each.send(visitor)


def _fate(db: Database, answer: Answer) -> str:
    with db.reading() as sql:
        row = sql.execute(select(stored.runs).where(stored.runs.c.id == answer.run)).one()
    is_stored = row.answered >= answer.number and not (row.correcting and answer.right)
    return "stored, with no reply" if is_stored else "not yet stored"


def _check(db: Database, trainees: list[Trainee]) -> None:
    db.check_for_damage()
    given = sorted(answer for each in trainees for answer in each.given.values())
    with db.writing() as sql:
        log = sql.execute(select(stored.attempts)).all()
        kept = sorted(Answer(row.run_id, row.number, row.typed, row.right) for row in log)
        assert kept == given, "An answer was lost, doubled or changed."
        print(f"All {len(given):,} answers are stored once: {dict(Counter(r.mode for r in log))}")

        answered, right = Counter(a.run for a in given), Counter(a.run for a in given if a.right)
        for run in sql.execute(select(stored.runs)):
            assert (run.answered, run.right) == (answered[run.id], right[run.id]), run
        rated = {
            (row.person_id, row.drill): row.answers for row in sql.execute(select(stored.ratings))
        }
        assert rated == Counter((row.person_id, row.drill) for row in log if row.mode != Mode.EXAM)
        before = _totals(sql)
        for each in trainees:
            totals.rebuild(sql, each.person.id)
        assert _totals(sql) == before, "The totals are not those of the answers."
    print("Scores and ratings count each answer once, and the totals equal a rebuild.")
    late = sum(each.told_too_late for each in trainees)
    assert not late, f"{late} answers that counted were told that they did not."


def _totals(sql: Connection) -> list[set[tuple[object, ...]]]:
    return [set(map(tuple, sql.execute(select(table)))) for table in (quarters, recent_work)]


if __name__ == "__main__":
    typer.run(main)
