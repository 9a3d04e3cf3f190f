"""What the pad's routes share: a cap on requests, a check of the tab's code, and reading JSON."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.ui.pad import assets
from trainer.ui.pad.rate_limit import RateLimit
from trainer.ui.parts.cookies import COOKIE

Model = TypeVar("Model", bound=BaseModel)

_RATE_LIMIT = RateLimit()
_OUTDATED = {"error": "The trainer has been updated, so reload this page.", "isOutdated": True}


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

    `largest` is in bytes. Past `at_once` requests queue, and hold none of the shared threads.
    `from_any_code` is for a message that never changes, and that a reload could lose.
    """
    lane = CapacityLimiter(at_once) if at_once else None

    async def endpoint(request: Request) -> Response:
        _RATE_LIMIT.admit(request.cookies.get(COOKIE, ""))
        if not (from_any_code or request.headers.get("pad-code") == assets.ADDRESS):
            return JSONResponse(_OUTDATED, 503)  # not a refusal, on which a pad drops its answer
        message = await _read(request, model, largest)
        return await to_thread.run_sync(act, request, message, limiter=lane)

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
