"""Who is visiting. Ask again in every fragment and callback: those skip the frame."""

from zoneinfo import ZoneInfo, available_timezones

import streamlit as st
from starlette.requests import Request

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.craps.house.rules import House
from trainer.school.access import people
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.access.permissions import ExamOpenError, exam_under_way
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes.houses import houses_for
from trainer.school.classes.standards import standards_for
from trainer.ui.visit.cookies import COOKIE, token_in
from trainer.ui.visit.services import database

_ZONES = available_timezones()
MISPRINT = "classic-as-printed"  # it shows what a wrong pay sheet costs; no table deals it


def browser() -> Browser:
    return Browser(token_in(st.context.cookies), st.context.ip_address or "")


def visitor() -> Person:
    return people.identify_or_admit(database(), browser().token)


def visitor_outside_exam() -> Person:
    """For a fragment or a callback, which skips the frame that closes pages during an exam."""
    person = visitor()
    if exam_under_way(database(), person):
        raise ExamOpenError
    return person


def visitor_of(request: Request) -> Person:
    if person := people.identify(database(), request.cookies.get(COOKIE, "")):
        return person
    raise NotAllowedError("You are no longer signed in here. Reload the page.")


def usual_house(person: Person) -> House:
    """The house that a person last chose, or else their class's."""
    houses = houses_for(database(), person)
    wanted = (person.house, standards_for(database(), person).house)
    return houses[next((name for name in wanted if name and name in houses), DEFAULT_HOUSE)]


def listed_houses(person: Person, *asked: str | None) -> dict[str, House]:
    """Those to choose from. A learner sees the misprinted one only by asking for it."""
    houses = houses_for(database(), person)
    wanted = (*asked, person.house, standards_for(database(), person).house)
    if person.role is not Role.INSTRUCTOR and MISPRINT not in wanted:
        del houses[MISPRINT]
    return houses


def time_zone() -> ZoneInfo:
    name = st.context.timezone
    return ZoneInfo(name if name and name in _ZONES else "UTC")
