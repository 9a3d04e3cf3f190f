"""Who is visiting. Ask again in every fragment and callback: those skip the frame."""

from zoneinfo import ZoneInfo, available_timezones

import streamlit as st
from starlette.requests import Request

from trainer.craps.house.finding import why_missing
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.school.access import people
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.accounts.sign_ins import Browser
from trainer.school.classes.houses import class_house, houses_for
from trainer.school.classes.standards import standards_for
from trainer.ui.parts.cookies import COOKIE, token_in
from trainer.ui.parts.services import database

_ZONES = available_timezones()
MISPRINT = "classic-as-printed"  # it shows what a wrong pay sheet costs; no table deals it


def browser() -> Browser:
    return Browser(token_in(st.context.cookies), st.context.ip_address or "")


def visitor() -> Person:
    return people.identify_or_admit(database(), browser().token)


def visitor_of(request: Request) -> Person:
    if person := people.identify(database(), request.cookies.get(COOKIE, "")):
        return person
    raise NotAllowedError("You are no longer signed in here.")


def usual_house(person: Person) -> House:
    """Find the house that a person last chose, or else their class's. Refuse if it is missing."""
    db = database()
    if person.house and (chosen := houses_for(db, person).get(person.house)):
        return chosen
    of_class = standards_for(db, person).house
    if not person.house or person.house == of_class:
        return class_house(db, person, of_class)
    raise RefusedError(
        f"{why_missing(person.house)} It is the house that you last chose. "
        "Pick another under Houses, and press Practice in this house."
    )


def listed_houses(person: Person, *asked: str | None) -> dict[str, House]:
    """Return the houses to choose from. A learner sees the misprinted one only by asking for it."""
    houses = houses_for(database(), person)
    wanted = (*asked, person.house, standards_for(database(), person).house)
    if person.role is not Role.INSTRUCTOR and MISPRINT not in wanted:
        del houses[MISPRINT]
    return houses


def time_zone() -> ZoneInfo:
    return zone_named(st.context.timezone)


def zone_named(name: str | None) -> ZoneInfo:
    return ZoneInfo(name if name and name in _ZONES else "UTC")
