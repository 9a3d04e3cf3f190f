"""Serves Streamlit's scripts from copies that are compressed once, not for each new browser."""

import gzip
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.file_util import get_static_dir

_FOLDER = Path(get_static_dir(), "static", "js")
_SCRIPTS = {f"/static/js/{file.name}": file for file in _FOLDER.glob("*.js")}
_HEADERS = {
    "Cache-Control": "public, immutable, max-age=31536000",  # each name holds its file's hash
    "Content-Encoding": "gzip",
    "Vary": "Accept-Encoding",
}


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


class CompressedScripts:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = _SCRIPTS.get(scope["path"]) if scope.get("method") == "GET" else None
        if file and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            reply = Response(_compressed(file), headers=_HEADERS, media_type="text/javascript")
            await reply(scope, receive, send)
        else:
            await self.app(scope, receive, send)
