"""The progress page for a trainee with 500,000 answers, beside one with 5,000.

python -m benchmarks.history
"""

import asyncio
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psutil
import typer

from benchmarks.figures import await_rest, judge, medians
from benchmarks.fill import fill
from benchmarks.visitor import visiting
from tests.support import school
from tests.support.server import Server


def main(rounds: int = 15, days: int = 5000) -> None:
    """The longer history has 100 answers on each of `days`."""
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        laps, apps = {}, []
        for length in (50, days):
            server = Server(folder / str(length))
            [filled] = fill(server.database(), trainees=1, days=length)
            token = str(school.token_for(server.database(), filled.trainees[0]))
            running.enter_context(server)
            apps.append(psutil.Process(server.process.pid))
            await_rest(apps[-1])
            laps[f"CPU for {length * 100:,} answers"] = partial(_cost, server, apps[-1], token)
        short, long = medians(laps, rounds).values()
        judge("The page's CPU, long history over short", long / short, 2)
        small, large = (app.memory_info().rss for app in apps)
        judge("The server's memory, long history over short", large / small, 2)


def _cost(server: Server, app: psutil.Process, token: str) -> float:
    async def load() -> None:
        async with visiting(server.url, token) as visitor, visitor.page("progress") as drawn:
            assert any(element.HasField("plotly_chart") for element in drawn), drawn

    before = sum(app.cpu_times()[:2])
    asyncio.run(load())
    return (sum(app.cpu_times()[:2]) - before) * 1000


if __name__ == "__main__":
    typer.run(main)
