"""Answering, the class page and an export, as the database grows to ten terms of 300,000 answers.

python -m benchmarks.volume [--keep FOLDER] [--casino]

With --casino, it measures each class page and the qualifications page instead, for 2,000 dealers
with five years of records.
Filling takes several minutes and 2 GB. With --keep, the next run uses the same databases.
"""

import asyncio
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psutil
import typer
from sqlalchemy import select

from benchmarks import chromium
from benchmarks.figures import await_rest, judge, medians
from benchmarks.fill import add_past, add_qualifications, fill
from benchmarks.visitor import REVIEW_SECTIONS, visiting
from tests.support import school
from tests.support.chromium import DESKTOP
from tests.support.pad import Pad
from tests.support.server import Server
from trainer.school.access.people import Person, Role, person_from
from trainer.school.classes import classes
from trainer.school.storage.tables.people import people

_CASINO_SECTIONS = (*REVIEW_SECTIONS, "exams", "people", "pays", "settings")


def main(rounds: int = 40, keep: Path | None = None, casino: bool = False) -> None:
    with ExitStack() as running:
        folder = keep or Path(running.enter_context(tempfile.TemporaryDirectory()))
        if casino:
            asyncio.run(_casino_pages(running.enter_context(_casino(folder))))
            return
        empty, one, ten = (running.enter_context(_school(folder, count)) for count in (0, 1, 10))
        for server in (one, ten):
            await_rest(psutil.Process(server.process.pid))
        answer = _answering(empty, ten, rounds)
        for section in REVIEW_SECTIONS:
            alone, among = medians(
                {
                    f"{section}, one class": partial(_class_page, one, _token(one), section),
                    f"{section}, ten classes": partial(_class_page, ten, _token(ten), section),
                },
                rounds // 2,
            ).values()
            judge(f"The {section} page among ten classes, over alone", among / alone, 1.5)
            judge(f"The {section} page, in practice answers", among / answer, 20)
        for ending in ("csv", "xlsx"):
            asyncio.run(_exports(one, ending))


def _school(folder: Path, count: int) -> Server:
    server = Server(folder / f"classes-{count}")
    if count and not (server.home / "school.db").exists():
        fill(server.database(), count)
    return server


def _casino(folder: Path) -> Server:
    server = Server(folder / "casino")
    if not (server.home / "school.db").exists():
        [filled] = fill(db := server.database(), trainees=2000, days=1)
        add_past(db, filled.teacher, filled.klass, years=5)
        add_qualifications(db, filled.teacher, filled.klass, years=5)
    return server


async def _casino_pages(server: Server) -> None:
    """Print what each page sends, and the least CPU time of three loads."""
    await_rest(app := psutil.Process(server.process.pid))
    async with visiting(server.url, _token(server)) as visitor:
        pages = {each: ("classes", f"section={each}") for each in _CASINO_SECTIONS}
        for name, address in (pages | {"qualifications": ("qualifications", "")}).items():
            seconds = []
            for _ in range(3):
                before = sum(app.cpu_times()[:2])
                size = await visitor.bytes_drawn(*address)
                seconds.append(sum(app.cpu_times()[:2]) - before)
            print(f"{name}: {size / 1e3:,.0f} kB, {min(seconds):.2f} s of CPU", flush=True)


def _first(server: Server, role: Role) -> Person:
    with server.database().reading() as sql:
        first = select(people).where(people.c.role == role).order_by(people.c.id).limit(1)
        return person_from(sql.execute(first).one())


def _token(server: Server) -> str:
    return str(school.token_for(server.database(), _first(server, Role.INSTRUCTOR)))


def _answering(empty: Server, full: Server, rounds: int) -> float:
    """Returns a practice answer's milliseconds."""
    school.classroom(empty.database(), "Simulated newcomer")
    laps = {}
    with chromium.browser() as browser:
        for name, server in (("answer, empty", empty), ("answer, ten classes", full)):
            db = server.database()
            page = browser.new_page(**DESKTOP, **school.signed_in(db, _first(server, Role.TRAINEE)))
            page.goto(f"{server.url}/?tier=2")
            laps[name] = chromium.on_the_pad(Pad(page, db, awaits_delivery=False))
        on_empty, on_full = medians(laps, rounds).values()
    judge("An answer among ten classes, over an empty database", on_full / on_empty, 1.2)
    return on_empty


def _class_page(server: Server, token: str, section: str) -> float:
    async def load() -> float:
        async with visiting(server.url, token) as visitor:
            return await visitor.class_page(section)

    return asyncio.run(load())


async def _exports(server: Server, ending: str) -> None:
    """One trainee's answers, and then sixty times as many."""
    app, trainee = psutil.Process(server.process.pid), _first(server, Role.TRAINEE)
    [klass] = classes.classes_taught(server.database(), _first(server, Role.INSTRUCTOR))
    async with visiting(server.url, _token(server)) as visitor:
        for whose in (f"people/{trainee.id}", f"classes/{klass.id}"):
            began, peak = time.monotonic(), 0
            download = asyncio.create_task(visitor.download(f"{whose}/answers.{ending}"))
            while not download.done():
                peak = max(peak, app.memory_info().rss)
                await asyncio.sleep(0.05)
            size, seconds = download.result(), time.monotonic() - began
            print(f"{whose} as {ending}: {size / 1e6:.1f} MB in {seconds:.0f} s", end=", ")
            print(f"with the server at {peak / 2**20:.0f} MiB at most", flush=True)


if __name__ == "__main__":
    typer.run(main)
