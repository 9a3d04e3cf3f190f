"""The web server around the pages: start-up, routes and middleware."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.middleware import Middleware
from streamlit import net_util

from trainer.errors import PlainError
from trainer.ui.pad import routes as pad
from trainer.ui.parts import downloads
from trainer.ui.shell import demo, door
from trainer.ui.shell.announcement import announce
from trainer.ui.shell.refusal import refuse
from trainer.ui.visit.cookies import GuestCookie
from trainer.ui.visit.services import database


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    keep_to_this_machine()
    announce(database())
    _collect_garbage_less_often()
    yield


def keep_to_this_machine() -> None:
    """Streamlit asks outside hosts for its own address when a socket comes from a strange page."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


def _collect_garbage_less_often() -> None:
    """By default a full class sets off a full collection twice a minute, and all of them wait."""
    gc.freeze()
    gc.set_threshold(10_000)


ROUTES = [*pad.ROUTES, *door.ROUTES, *downloads.ROUTES, *demo.ROUTES]
MIDDLEWARE = [Middleware(GuestCookie)]
EXCEPTION_HANDLERS = {PlainError: refuse}
