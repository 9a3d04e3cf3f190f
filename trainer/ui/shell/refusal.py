"""How a route says no: with a page to a person, and with JSON to a program."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from trainer.school.access.people import NotAllowedError
from trainer.school.storage.faults import StorageError
from trainer.ui.pad.rate_limit import TooFastError
from trainer.ui.parts.markup import Markup

_PAGE = Markup(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
_STATUSES = {StorageError: 503, NotAllowedError: 403, TooFastError: 429}


def refuse(request: Request, error: Exception) -> Response:
    """Reply with an error. A route may set `request.state.refusal_heading` for its page."""
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
    if "text/html" in request.headers.get("accept", ""):
        heading = getattr(request.state, "refusal_heading", "That cannot be opened")
        return HTMLResponse(_PAGE % {"heading": heading, "reason": str(error)}, status)
    return JSONResponse({"error": str(error)}, status)
