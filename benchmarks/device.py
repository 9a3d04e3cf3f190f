"""A trainee's device without the drawing. It asks the server just what the pad's scripts do."""

import asyncio
import secrets
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import chain
from typing import Any

from benchmarks.visitor import Visitor
from tests.support.device import question_in
from tests.support.pad import wrong_answer

# As in trainer/ui/pad/static/offline/.
GATHER_SECONDS = 15
_STOCK, _BATCH, _LINES_NAMED = 30, 20, 800


class Device:
    def __init__(self, visitor: Visitor, terms: dict[str, Any]) -> None:
        self.visitor, self._terms = visitor, terms
        self._cards = deque(terms["first"]["cards"])
        self._has_news, self._is_closing = asyncio.Event(), False
        self.waiting: list[dict[str, Any]] = []
        self.given: list[tuple[str, str, bool]] = []  # each answer's receipt, text and verdict
        self.went_short = 0

    @classmethod
    async def open(cls, visitor: Visitor, run: int) -> "Device":
        device = cls(visitor, (await visitor.pad("open", run=run))[1])
        await device.top_up()
        return device

    def answer(self, *, rightly: bool) -> None:
        if not self._cards:
            self.went_short += 1
            return
        sealed = self._cards.popleft()["sealed"]
        question = question_in(sealed)
        typed = question.kind.typed(question.answer if rightly else wrong_answer(question))
        receipt = f"{time.time_ns():x}{secrets.token_hex(4)}"
        whose = {"receipt": receipt, "person": self._terms["person"], "run": self._terms["run"]}
        times = {"millis": 2900, "heldMillis": 3000}
        self.waiting.append(whose | times | {"sealed": sealed, "typed": typed})
        self.given.append((receipt, typed, rightly))
        self._has_news.set()

    @asynccontextmanager
    async def delivering(self, trips: list[float]) -> AsyncIterator[None]:
        """Deliver in the background, adding to `trips` the milliseconds of each, with its deal."""
        courier = asyncio.create_task(self._keep_delivering(trips))
        yield
        self._is_closing = True
        self._has_news.set()
        await courier

    async def deliver(self) -> float:
        """Post the answers that wait, and return the milliseconds that it took."""
        took = 0.0
        for _ in range(0, len(self.waiting), _BATCH):
            batch = self.waiting[:_BATCH]
            millis, reply = await self.visitor.pad("deliver", answers=batch)
            assert all(each["right"] is not None for each in reply["outcomes"]), reply
            del self.waiting[: len(batch)]
            took += millis
        return took

    async def _keep_delivering(self, trips: list[float]) -> None:
        while self.waiting or not self._is_closing:
            await self._has_news.wait()
            took = await self.deliver()
            if not self._is_closing:
                if not self.waiting:
                    self._has_news.clear()
                gathered = asyncio.sleep(GATHER_SECONDS)
                trips.append(took + (await asyncio.gather(self.top_up(), gathered))[0])

    async def top_up(self) -> float:
        """Ask for as many cards as were used, and return the milliseconds that it took."""
        uses = Counter(chain.from_iterable(card["lines"] for card in self._cards))
        took, dealt = await self.visitor.pad(
            "deal",
            run=self._terms["run"],
            first=len(self.given) + 2,
            count=_STOCK - len(self._cards),
            lines=[line for line, _ in uses.most_common(_LINES_NAMED)],
        )
        self._cards.extendleft(reversed(dealt["cards"]))
        return took
