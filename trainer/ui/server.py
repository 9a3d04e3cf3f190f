"""The web server around the pages: start-up, routes and middleware."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse

from trainer.errors import PlainError
from trainer.school.database import StorageError
from trainer.school.people import NotAllowedError
from trainer.ui.cookies import GuestCookie
from trainer.ui.pad import routes as pad
from trainer.ui.services import database


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    database()
    host, port = st.get_option("server.address"), st.get_option("server.port")
    address = f"http://{'127.0.0.1' if host in ('0.0.0.0', '::') else host}:{port}"
    print(f"Craps Dealer Trainer is at {address}  (Ctrl+C stops it)", flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    yield


def _refuse(_request: Request, error: Exception) -> JSONResponse:
    statuses = {StorageError: 503, NotAllowedError: 403}
    status = next((code for kind, code in statuses.items() if isinstance(error, kind)), 422)
    return JSONResponse({"error": str(error)}, status)


ROUTES = [*pad.ROUTES]
MIDDLEWARE = [Middleware(GuestCookie)]
EXCEPTION_HANDLERS = {PlainError: _refuse}
