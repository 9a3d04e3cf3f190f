"""What the pad's routes share: a cap on requests, a check of the tab's code, and reading JSON."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from anyio import CapacityLimiter, Semaphore, move_on_after, to_thread
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.ui.pad import assets
from trainer.ui.pad.rate_limit import RateLimit
from trainer.ui.parts.cookies import COOKIE

Model = TypeVar("Model", bound=BaseModel)

_RATE_LIMIT = RateLimit(30, 1, "That is more than 30 answers a second.")
_OUTDATED = {"error": "The trainer has been updated, so reload this page.", "isOutdated": True}
_BUSY = {"error": "The trainer is busy. Trying again in a moment.", "isBusy": True}
LONGEST_WAIT = 5.0  # seconds in a queue: far less than a proxy or the pad waits for a reply


class QuickJSONResponse(JSONResponse):
    """A reply with cards in it. The standard library takes several times as long to write those."""

    def render(self, content: object) -> bytes:
        return to_json(content)


class _Lane:
    """Runs a few requests at once on threads of its own, and turns away any that wait too long."""

    def __init__(self, width: int) -> None:
        self._turns, self._threads = Semaphore(width), CapacityLimiter(width)

    async def run(self, work: Callable[[], Response]) -> Response:
        with move_on_after(LONGEST_WAIT) as wait:
            await self._turns.acquire()
        if wait.cancelled_caught:
            return JSONResponse(_BUSY, 503)
        try:
            return await to_thread.run_sync(work, limiter=self._threads)
        finally:
            self._turns.release()


def posted(
    name: str,
    model: type[Model],
    act: Callable[[Request, Model], Response],
    *,
    largest: int = 16_000,
    at_once: int | None = None,
    from_any_code: bool = False,
) -> Route:
    """Make a route under /pad. A tab whose code is out of date is told to load the new.

    `largest` is in bytes. Past `at_once` requests queue, up to `LONGEST_WAIT`.
    `from_any_code` is for a message that never changes, and that a reload could lose.
    """
    lane = _Lane(at_once) if at_once else None

    async def endpoint(request: Request) -> Response:
        _RATE_LIMIT.admit(request.cookies.get(COOKIE, ""))
        if not (from_any_code or request.headers.get("pad-code") == assets.ADDRESS):
            return JSONResponse(_OUTDATED, 503)  # not a refusal, on which a pad drops its answer
        work = partial(act, request, await _read(request, model, largest))
        return await (lane.run(work) if lane else to_thread.run_sync(work))

    return Route(f"/pad/{name}", endpoint, methods=["POST"])


async def _read(request: Request, model: type[Model], largest: int) -> Model:
    # Another site's page cannot send this type without the browser asking us first.
    if request.headers.get("content-type") != "application/json":
        raise NotAllowedError("The pad speaks JSON.")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise RefusedError("That is too long to be an answer.")
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise RefusedError("That answer could not be read.") from error
