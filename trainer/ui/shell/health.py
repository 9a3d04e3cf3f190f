"""The routes that tell a monitor whether answers can be stored, and Caddy that a process runs."""

from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from trainer.school.storage.health import check_health
from trainer.ui.parts.services import database

_THREADS = CapacityLimiter(2)  # its own, so that it can answer when all the others are stuck


async def _health(_request: Request) -> JSONResponse:
    await to_thread.run_sync(check_health, database(), limiter=_THREADS)
    return JSONResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})


async def _alive(_request: Request) -> JSONResponse:
    """Reply with no thread and no database, so that a busy process is not taken for a dead one."""
    return JSONResponse({}, headers={"Cache-Control": "no-store"})


ROUTES = [Route("/health", _health), Route("/alive", _alive)]
