"""Kill the server again and again while a class answers, and then count what it kept.

python -m benchmarks.kills [--kills 200]
"""

import asyncio
import tempfile
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple
from uuid import uuid4

import aiohttp
import typer
from sqlalchemy import Connection, func, select

from benchmarks.device import Device
from benchmarks.visitor import Visitor, visiting
from drills.catalogue import CATALOGUE
from drills.game.script import hand_for
from tests.support import coursework, school
from tests.support.forked import ForkedServer
from tests.support.practice import Practice, typed_for
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.roll.work import ORDER_OF_WORK
from trainer.school.access.people import Person
from trainer.school.classes.classes import Class
from trainer.school.coursework import sittings
from trainer.school.practice import runs, totals
from trainer.school.storage.database import Database
from trainer.school.storage.run_rows import find_question
from trainer.school.storage.tables import practice as stored
from trainer.school.storage.tables.totals import quarters, recent_work

_PRACTICING, _PLAYING, _SITTING = 6, 2, 2
_MOST_IN_A_BATCH = 5
_CHECKED_EVERY = 20  # kills
_LIFE_SECONDS = (0.05, 0.5)  # from the first delivery to the kill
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

    has_delivered: asyncio.Event = field(default_factory=asyncio.Event)
    is_over: bool = False


@dataclass
class Trainee(ABC):
    """Sends each request again until it has a reply, as the pad does."""

    db: Database
    person: Person
    token: str
    begin: Callable[[], int]
    random: Random

    @abstractmethod
    async def send(self, visitor: Visitor) -> None: ...

    @abstractmethod
    def is_stored(self, sql: Connection) -> bool | None:
        """Tell whether the request that awaits its reply is stored, if there is one."""

    async def work(self, url: str, life: Life) -> None:
        async with visiting(url, self.token) as visitor:
            with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                while not life.is_over:
                    await self.send(visitor)
                    if isinstance(self, DealtAhead):
                        life.has_delivered.set()
                    await asyncio.sleep(_PACE_SECONDS)


@dataclass
class DealtAhead(Trainee):
    """Practices: is dealt cards, and delivers their answers a few at a time."""

    device: Device | None = None

    async def send(self, visitor: Visitor) -> None:
        self.device = self.device or await Device.open(visitor, self.begin())
        self.device.visitor = visitor
        if not self.device.waiting:
            await self.device.top_up()
            await asyncio.sleep(_PACE_SECONDS)
            for _ in range(self.random.randint(1, _MOST_IN_A_BATCH)):
                self.device.answer(rightly=self.random.random() < _ACCURACY)
        await self.device.deliver()

    def is_stored(self, sql: Connection) -> bool | None:
        if not (self.device and self.device.waiting):
            return None
        receipts = [each["receipt"] for each in self.device.waiting]
        found = sql.scalar(select(func.count()).where(stored.attempts.c.receipt.in_(receipts)))
        assert found in (0, len(receipts)), "Part of a batch was stored."
        return bool(found)


@dataclass
class OneAtATime(Trainee):
    """Deals a marked hand or sits an exam, where the server marks each answer."""

    run: int | None = None
    number: int = 1
    outbox: Answer | None = None
    given: dict[tuple[int, int], Answer] = field(default_factory=dict)  # first tries
    told_too_late: int = 0

    def is_stored(self, sql: Connection) -> bool | None:
        if not (answer := self.outbox):
            return None
        row = sql.execute(select(stored.runs).where(stored.runs.c.id == answer.run)).one()
        return row.answered >= answer.number

    async def send(self, visitor: Visitor) -> None:
        run, number, typed, _ = self.outbox = self.outbox or self._think()
        self.given.setdefault((run, number), self.outbox)
        millis = 1000 + 7 * number
        _, view = await visitor.pad("answer", run=run, number=number, typed=typed, millis=millis)
        self.told_too_late += view["tooLate"]
        self.outbox, self.run = None, run if view["question"] else None
        self.number = view["question"]["number"] if view["question"] else 1

    def _think(self) -> Answer:
        """Answer the question that the last reply named, so that a lost answer stays lost."""
        self.run = self.run or self.begin()
        with self.db.reading() as sql:
            question = find_question(sql, self.run, self.number)
        assert question, "A question that was shown is not stored."
        knows = self.random.random() < _ACCURACY
        typed = typed_for(question, knows)
        return Answer(self.run, self.number, typed, knows)


def main(kills: int = 200) -> None:
    with tempfile.TemporaryDirectory() as home:
        server, random = ForkedServer(home), Random(0)
        db = server.database()
        trainees, cut_off = _class(db), Counter[str]()
        for kill in range(1, kills + 1):
            with server:
                cut_off.update(_fates(db, trainees))
                asyncio.run(_work_until_killed(server, db, trainees, random))
            if kill % _CHECKED_EVERY and kill < kills:
                continue
            with server:
                cut_off.update(_fates(db, trainees))
                asyncio.run(_empty_outboxes(server.url, trainees))
            assert "Traceback" not in server.output, server.output
            _check(db, trainees)
            print(f"{kill} kills cut off {cut_off.total():,} requests: {dict(cut_off)}", flush=True)


def _class(db: Database) -> list[Trainee]:
    names = (f"Simulated {n}" for n in range(_PRACTICING + _PLAYING + _SITTING))
    teacher, klass, people = school.classroom(db, *names)
    ways: list[tuple[type[DealtAhead | OneAtATime], Callable[[Database, Person], int]]] = [
        *[(DealtAhead, _practice), (DealtAhead, _round)] * (_PRACTICING // 2),
        *[(OneAtATime, _game)] * _PLAYING,
        *[(OneAtATime, partial(_exam, teacher, klass))] * _SITTING,
    ]
    return [
        kind(db, each, school.token_for(db, each), partial(begin, db, each), Random(each.id))
        for each, (kind, begin) in zip(people, ways, strict=True)
    ]


def _practice(db: Database, person: Person) -> int:
    return Practice(db, person).id


def _round(db: Database, person: Person) -> int:
    """Start a round. What is answered past its end is stored as plain practice."""
    return Practice(db, person, Mode.ROUND, count=200).id


def _game(db: Database, person: Person) -> int:
    plan = Plan(Mode.GAME, level=3, pass_mark=80)
    return runs.resume_or_start(db, person, plan, shipped_house("standard"), hand_for)


def _exam(teacher: Person, klass: Class, db: Database, person: Person) -> int:
    exam = coursework.open_exam(db, teacher, klass, title=uuid4().hex, minutes=60)
    return sittings.sit(db, person, exam.id, CATALOGUE)


async def _work_until_killed(
    server: ForkedServer, db: Database, trainees: list[Trainee], random: Random
) -> None:
    life = Life()
    async with asyncio.TaskGroup() as room:
        for each in trainees:
            room.create_task(each.work(server.url, life))
        await asyncio.wait_for(life.has_delivered.wait(), 60)
        await asyncio.sleep(random.uniform(*_LIFE_SECONDS))
        life.is_over = True
        db.close()  # so that it is the next server that finds the database as the kill left it
        server.kill()


async def _empty_outboxes(url: str, trainees: list[Trainee]) -> None:
    for each in trainees:
        async with visiting(url, each.token) as visitor:
            await each.send(visitor)


def _fates(db: Database, trainees: list[Trainee]) -> list[str]:
    """Say what became of each request that the last kill cut off."""
    with db.reading() as sql:
        found = [(type(each).__name__, each.is_stored(sql)) for each in trainees]
    return [
        f"{kind}, {'stored with no reply' if is_stored else 'not yet stored'}"
        for kind, is_stored in found
        if is_stored is not None
    ]


def _check(db: Database, trainees: list[Trainee]) -> None:
    db.check_for_damage()
    devices = [each.device for each in trainees if isinstance(each, DealtAhead) and each.device]
    others = [each for each in trainees if isinstance(each, OneAtATime)]
    with db.writing() as sql:
        log = sql.execute(select(stored.attempts)).all()
        delivered = sorted((row.receipt, row.typed, row.right) for row in log if row.receipt)
        sent = (r for r in log if r.mode == Mode.EXAM or r.drill == ORDER_OF_WORK)  # not the jobs
        marked = sorted((r.run_id, r.number, r.typed, r.right) for r in sent if not r.receipt)
        harm = "An answer was lost, doubled or changed."
        assert delivered == sorted(each for device in devices for each in device.given), harm
        assert marked == sorted(answer for each in others for answer in each.given.values()), harm
        print(f"All {len(log):,} answers are stored once: {dict(Counter(r.mode for r in log))}")

        answered, right = Counter(r.run_id for r in log), Counter(r.run_id for r in log if r.right)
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
    late = sum(each.told_too_late for each in others)
    assert not late, f"{late} answers that counted were told that they did not."


def _totals(sql: Connection) -> list[set[tuple[object, ...]]]:
    return [set(map(tuple, sql.execute(select(table)))) for table in (quarters, recent_work)]


if __name__ == "__main__":
    typer.run(main)
