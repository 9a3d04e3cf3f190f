"""Files to download, streamed from routes: Streamlit's own button holds a file in memory."""

import re
from collections.abc import Iterable
from urllib.parse import quote, urlencode
from zoneinfo import ZoneInfo, available_timezones

import streamlit as st
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route

from trainer.school import answer_log
from trainer.school.people import NotAllowedError
from trainer.ui.classroom.address import as_number
from trainer.ui.services import database
from trainer.ui.visitor import time_zone, visitor_of

_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "pdf": "application/pdf",
}
_SHEETS = {"xlsx": "Excel", "csv": "CSV"}


def answers_buttons(person_id: int) -> None:
    """A person's own answers, for them or their instructor."""
    sheet_buttons("Answers", f"people/{person_id}/answers")


def sheet_buttons(what: str, path: str) -> None:
    with st.container(horizontal=True):
        for ending, program in _SHEETS.items():
            button(f"{what} ({program})", f"{path}.{ending}")


def button(label: str, path: str) -> None:
    address = f"/downloads/{path}?{urlencode({'zone': time_zone().key})}"
    st.link_button(label, address, icon=":material/download:")


def _own_answers(request: Request) -> StreamingResponse:
    from trainer.reports.answer_sheet import answer_sheet
    from trainer.reports.sheets import WRITERS

    db, actor, ending = database(), visitor_of(request), request.url.path.rpartition(".")[2]
    person = answer_log.owner(db, actor, _id(request, "person"))
    sheet = answer_sheet(db, actor, [person], _zone(request))
    return _file(f"{person.name} answers", ending, WRITERS[ending](sheet))


def _id(request: Request, name: str) -> int:
    if number := as_number(request.path_params[name]):
        return number
    raise NotAllowedError("Those records are not yours to see.")


def _zone(request: Request) -> ZoneInfo:
    name = request.query_params.get("zone", "")
    return ZoneInfo(name if name in available_timezones() else "UTC")


def _file(name: str, ending: str, pieces: Iterable[bytes]) -> StreamingResponse:
    name = re.sub(r'[\\/:*?"<>|]', " ", name)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}.{ending}",
        "Cache-Control": "no-store",  # a classroom's computers are shared
    }
    return StreamingResponse(pieces, headers=headers, media_type=_TYPES[ending])


ROUTES = [Route(f"/downloads/people/{{person}}/answers.{e}", _own_answers) for e in _SHEETS]
