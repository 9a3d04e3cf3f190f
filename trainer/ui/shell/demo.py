"""Changing sides in the demo. Outside `craps-trainer demo` there is no banner and no route."""

from functools import partial
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Route

from trainer import paths
from trainer.school.access.people import Role
from trainer.school.accounts.operator import first_simulated, sign_in_link
from trainer.ui.parts.markup import tag
from trainer.ui.parts.services import database

_STYLE = Path(__file__).with_name("demo.css")
_SIDES = (Role.INSTRUCTOR, Role.TRAINEE)


def way_in(role: Role) -> str:
    return f"/demo/{role}"


def banner() -> None:
    if paths.is_demo():
        instructor, trainee = (tag("a", role, href=way_in(role)) for role in _SIDES)
        words = (
            tag("b", "Demo"),
            ", all simulated. See it as ",
            instructor,
            " or ",
            trainee,
        )
        st.html(_STYLE)
        st.html(tag("p", *words, ".", css="demo"))


def _become(role: Role, _request: Request) -> RedirectResponse:
    link = sign_in_link(database(), first_simulated(database(), role))
    return RedirectResponse(link, 303, {"Cache-Control": "no-store"})


ROUTES = [Route(way_in(role), partial(_become, role)) for role in _SIDES if paths.is_demo()]
