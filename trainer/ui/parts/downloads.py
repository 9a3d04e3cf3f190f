"""Exports, streamed from routes that check permission, so that any process can serve them."""

from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import time
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode, urljoin
from zoneinfo import ZoneInfo, available_timezones

import streamlit as st
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import StreamingResponse
from starlette.routing import Route

from trainer.errors import UnreadableError
from trainer.school.access.people import NotAllowedError
from trainer.school.classes.classes import class_taught
from trainer.school.practice import answer_log
from trainer.school.practice.class_work import trainee_in
from trainer.ui.parts.address import as_number
from trainer.ui.parts.navigation import address_of
from trainer.ui.parts.network import public_address
from trainer.ui.parts.services import database
from trainer.ui.parts.small_files import safe_name
from trainer.ui.parts.visitor import time_zone, visitor_of

if TYPE_CHECKING:
    from trainer.reports.sheets import Pieces, Sheet

_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "pdf": "application/pdf",
    "ics": "text/calendar",
}
_SHEETS = {"xlsx": "Excel", "csv": "CSV"}
_LONGEST_REMINDER = 120  # minutes


def answers_buttons(person_id: int) -> None:
    """Offer a person's answers as downloads, to them or their instructor."""
    sheet_buttons("Answers", f"people/{person_id}/answers")


def record_button(class_id: int, person_id: int) -> None:
    button("Training record (PDF)", f"classes/{class_id}/people/{person_id}/record.pdf")


def reminder_button(at: time, minutes: int) -> None:
    button("Add to my calendar", "reminder.ics", at=f"{at:%H:%M}", minutes=str(minutes))


def sheet_buttons(what: str, path: str, **settings: str) -> None:
    with st.container(horizontal=True, width="content"):
        for ending, program in _SHEETS.items():
            button(f"{what} ({program})", f"{path}.{ending}", **settings)


def button(label: str, path: str, **settings: str) -> None:
    address = f"/downloads/{path}?{urlencode({'zone': time_zone().key} | settings)}"
    st.link_button(label, address, icon=":material/download:")


# Each route imports its report when first asked, since spreadsheets and PDFs are slow to load.
def _own_answers(request: Request) -> StreamingResponse:
    from trainer.reports.answer_sheet import answer_sheet

    db, actor = database(), visitor_of(request)
    person = answer_log.owner(db, actor, _id(request, "person"))
    sheet = answer_sheet(db, actor, [person], _zone(request))
    return _spreadsheet(request, f"{person.name} answers", sheet)


def _class_answers(request: Request) -> StreamingResponse:
    from trainer.reports.answer_sheet import class_answer_sheet

    db, actor = database(), visitor_of(request)
    klass = class_taught(db, actor, _id(request, "class"))
    sheet = class_answer_sheet(db, actor, klass, _zone(request))
    return _spreadsheet(request, f"{klass.name} answers", sheet)


def _gradebook(request: Request) -> StreamingResponse:
    from trainer.reports.gradebook import gradebook

    db, actor = database(), visitor_of(request)
    klass = class_taught(db, actor, _id(request, "class"))
    sheet = gradebook(db, actor, klass, _zone(request))
    return _spreadsheet(request, f"{klass.name} gradebook", sheet)


def _rechecks(request: Request) -> StreamingResponse:
    from trainer.reports.recheck_sheet import recheck_sheet

    db, actor = database(), visitor_of(request)
    klass = class_taught(db, actor, _id(request, "class"))
    sheet = recheck_sheet(db, actor, klass, _zone(request))
    return _spreadsheet(request, f"{klass.name} re-checks", sheet)


def _completions(request: Request) -> StreamingResponse:
    from trainer.reports.completion_sheet import completion_sheet

    sheet = completion_sheet(database(), visitor_of(request), _zone(request), _class_id(request))
    return _spreadsheet(request, "Completions", sheet)


def _training_records(request: Request) -> StreamingResponse:
    from trainer.reports.qualification_records import training_records

    records = training_records(database(), visitor_of(request), _zone(request), _class_id(request))
    return _file("Training records", "pdf", records)


def _training_record(request: Request) -> StreamingResponse:
    from trainer.reports.training_record import training_record

    db, actor = database(), visitor_of(request)
    klass = class_taught(db, actor, _id(request, "class"))
    trainee = trainee_in(db, actor, klass.id, _id(request, "person"))
    record = training_record(db, actor, klass, trainee, _zone(request))
    return _file(f"{trainee.listed_as} training record", "pdf", [record])


def _reminder(request: Request) -> StreamingResponse:
    from trainer.reports.reminder import daily_reminder

    try:
        at = time.fromisoformat(request.query_params.get("at", "")).replace(tzinfo=None)
    except ValueError:
        raise UnreadableError("A reminder needs a time of day, such as at=18:30.") from None
    minutes = as_number(request.query_params.get("minutes", "10"))
    if not minutes or minutes > _LONGEST_REMINDER:
        raise UnreadableError(f"A reminder lasts from 1 to {_LONGEST_REMINDER} minutes.")
    link = urljoin(public_address() or str(request.url), address_of("today"))
    file = daily_reminder(at, minutes, link, database().now(), _zone(request))
    return _file("Craps practice", "ics", [file])


def _id(request: Request, name: str) -> int:
    if number := as_number(request.path_params.get(name) or request.query_params[name]):
        return number
    raise NotAllowedError("Those records are not yours to see.")


def _class_id(request: Request) -> int | None:
    return _id(request, "class") if "class" in request.query_params else None


def _zone(request: Request) -> ZoneInfo:
    name = request.query_params.get("zone", "")
    return ZoneInfo(name if name in available_timezones() else "UTC")


def _spreadsheet(request: Request, name: str, sheet: "Sheet") -> StreamingResponse:
    from trainer.reports.sheets import WRITERS

    ending = request.url.path.rpartition(".")[2]
    return _file(name, ending, _one_ahead(WRITERS[ending](sheet)))


def _one_ahead(pieces: "Pieces") -> "Pieces":
    """Make each piece while the one before it is compressed and sent."""
    with closing(pieces), ThreadPoolExecutor(1) as maker:
        coming = maker.submit(next, pieces, None)
        while (piece := coming.result()) is not None:
            coming = maker.submit(next, pieces, None)
            yield piece


def _file(name: str, ending: str, pieces: Iterable[bytes]) -> StreamingResponse:
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(safe_name(name))}.{ending}",
        "Cache-Control": "no-store",  # a classroom's computers are shared
    }
    # Starlette does not close what it stops reading, which would leave its temporary files.
    close = BackgroundTask(pieces.close) if isinstance(pieces, Generator) else None
    return StreamingResponse(pieces, headers=headers, media_type=_TYPES[ending], background=close)


_SPREADSHEETS = {
    "people/{person}/answers": _own_answers,
    "classes/{class}/answers": _class_answers,
    "classes/{class}/gradebook": _gradebook,
    "classes/{class}/rechecks": _rechecks,
    "completions": _completions,
}
ROUTES = [
    *(
        Route(f"/downloads/{path}.{e}", make)
        for path, make in _SPREADSHEETS.items()
        for e in _SHEETS
    ),
    Route("/downloads/classes/{class}/people/{person}/record.pdf", _training_record),
    Route("/downloads/records.pdf", _training_records),
    Route("/downloads/reminder.ics", _reminder),
]
