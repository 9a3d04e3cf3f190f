"""The time from the command to its first page: on a new school, on that school again, and the demo.

python -m benchmarks.starting
"""

import asyncio
import tempfile
import time

import psutil
import typer

from benchmarks.figures import judge
from benchmarks.visitor import run_on, visiting
from tests.support.server import Server
from trainer.school.access.people import new_token


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        new = _start("A new school", home)
        _start("An existing school", home)
        demo = _start("The demo", home, "demo")
    judge("The demo's CPU time over a new school's", demo / new, 4)


def _start(name: str, home: str, *command: str) -> float:
    """Time a start up to the first page, and return the server's seconds of CPU."""
    began, server = time.perf_counter(), Server(home, *command).start()
    try:
        asyncio.run(_first_page(server.url, has_question=not command))
        cpu = sum(psutil.Process(server.process.pid).cpu_times()[:2])
        print(f"{name}: {time.perf_counter() - began:.1f} s, with {cpu:.1f} s of CPU", flush=True)
        return cpu
    finally:
        server.process.terminate()  # so that the demo removes its folder
        server.process.wait()


async def _first_page(url: str, *, has_question: bool) -> None:
    async with visiting(url, new_token()) as visitor, visitor.page() as drawn:
        assert not any(element.HasField("exception") for element in drawn), drawn
        if has_question:
            _, terms = await visitor.pad("open", run=run_on(drawn))
            assert terms["first"]["cards"], terms


if __name__ == "__main__":
    typer.run(main)
