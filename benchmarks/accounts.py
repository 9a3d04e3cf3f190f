"""A class signing in at one moment, and a long history deleted while a classmate answers.

python -m benchmarks.accounts signing-in [--trainees 60]
python -m benchmarks.accounts deleting [--answers 500000] [--url DATABASE_URL]
"""

import asyncio
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import typer
from sqlalchemy import update
from streamlit.proto.Element_pb2 import Element

from benchmarks.figures import judge
from benchmarks.fill import fill
from benchmarks.visitor import visiting
from tests.support import school
from tests.support.account import PASSWORD
from tests.support.practice import Practice
from tests.support.server import Server
from trainer.school.access.people import new_token
from trainer.school.accounts import members, passwords
from trainer.school.classes.classes import add_trainee
from trainer.school.storage.tables.people import people
from trainer.school.storage.upgrade import open_database

_ANSWERS_A_DAY = 100

app = typer.Typer()


@app.command()
def signing_in(trainees: int = 60) -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        db, names = server.database(), [f"Simulated {n}" for n in range(trainees)]
        school.classroom(db, *names)
        stored = passwords.hash_of_new(PASSWORD, "")
        with db.writing() as sql:
            sql.execute(update(people).values(password_hash=stored))
        alone = median(asyncio.run(_together(server.url, names[:1]))[0] for _ in range(5))
        waits = asyncio.run(_together(server.url, names))
    print(f"Alone: {alone:.2f} s. Together: median {median(waits):.2f} s, last {max(waits):.2f} s")
    print(f"All {len(waits)} were let in.")
    judge("The last one's wait over all going one by one", max(waits) / (alone * trainees), 2)


async def _together(url: str, names: list[str]) -> list[float]:
    return await asyncio.gather(*(_sign_in(url, name) for name in names))


async def _sign_in(url: str, name: str) -> float:
    """The seconds from opening the page in a new browser to having the account's cookie."""
    began = time.perf_counter()
    async with visiting(url, new_token()) as visitor:
        typed = {"Name or username": name, "Password": PASSWORD}
        drawn = await visitor.submit("account", typed, "Sign in")
        async with visitor.http.get(_sent_to(drawn), allow_redirects=False) as reply:
            assert reply.headers.get("Location") == "/", await reply.text()
    return time.perf_counter() - began


def _sent_to(drawn: list[Element]) -> str:
    for component in (each.bidi_component for each in drawn):
        if component.component_name == "navigate":
            return str(json.loads(component.json or component.mixed.json))
    raise AssertionError(f"Refused: {[each.alert.body for each in drawn if each.alert.body]}")


@app.command()
def deleting(answers: int = 500_000, url: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(1) as beside:
        db = open_database(url or f"sqlite:///{home}/school.db")
        [filled] = fill(db, trainees=1, days=answers // _ANSWERS_A_DAY)
        teacher, [leaver] = filled.teacher, filled.trainees
        classmate = Practice(db, add_trainee(db, teacher, filled.klass.id, "Simulated classmate"))

        def answer() -> float:
            given = classmate.reply(*classmate.cards(1))
            began = time.perf_counter()
            classmate.deliver(given)
            took = time.perf_counter() - began
            time.sleep(0.05)
            return took

        alone = median(answer() for _ in range(20))
        began, meanwhile = time.perf_counter(), []
        deletion = beside.submit(members.delete_person, db, teacher, leaver.id, leaver.name)
        while not deletion.done():
            meanwhile.append(answer())
        deletion.result()
        took = time.perf_counter() - began
        db.engine.dispose()
    print(f"Deleting {answers:,} answers: {took:.1f} s. An answer alone: {alone * 1000:.0f} ms")
    print(
        f"Meanwhile: median {median(meanwhile) * 1000:.0f} ms, most {max(meanwhile) * 1000:.0f} ms"
    )
    judge("The slowest answer over the whole deletion", max(meanwhile) / took, 0.05)


if __name__ == "__main__":
    app()
