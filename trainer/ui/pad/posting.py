"""What the pad's routes share: a cap on requests, and reading a message of JSON."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError
from trainer.ui.pad.rate_limit import RateLimit
from trainer.ui.parts.cookies import COOKIE

Count = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")]
Model = TypeVar("Model", bound=BaseModel)

_RATE_LIMIT = RateLimit()


def posted(
    name: str,
    model: type[Model],
    act: Callable[[Request, Model], Response],
    *,
    largest: int = 16_000,
    at_once: int | None = None,
) -> Route:
    """`largest` is in bytes. Past `at_once` requests queue, and hold none of the shared threads."""
    lane = CapacityLimiter(at_once) if at_once else None

    async def endpoint(request: Request) -> Response:
        _RATE_LIMIT.admit(request.cookies.get(COOKIE, ""))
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
