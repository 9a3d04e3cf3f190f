"""Draws a page again when its browser reconnects to a new Streamlit session.

Streamlit would leave the old page up, and hand its next press to a session that never drew it.
"""

from pathlib import Path
from urllib.parse import parse_qsl

import streamlit as st
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse
from streamlit.runtime import get_instance
from streamlit.runtime.scriptrunner import get_script_run_ctx

from trainer.ui.pad.messages import Text
from trainer.ui.pad.posting import posted

_watcher = st.components.v2.component(
    "session", js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
)


class _SessionQuery(BaseModel):
    session: Text


def redraw_if_lost() -> None:
    """Take up the browser's address, which the pad adds to. Call before the page reads it."""
    context = get_script_run_ctx()
    seen = _watcher(key="session", data=context and context.session_id, on_lost_change=lambda: None)
    if lost := seen.get("lost"):
        st.query_params.from_dict(dict(parse_qsl(lost["query"])))


def _is_alive(_request: Request, asked: _SessionQuery) -> JSONResponse:
    return JSONResponse({"isAlive": get_instance().is_active_session(asked.session)})


ROUTES = [posted("session", _SessionQuery, _is_alive, from_any_code=True)]
