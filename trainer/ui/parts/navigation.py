"""The pages, and who is offered which."""

from dataclasses import dataclass
from urllib.parse import urlencode

import streamlit as st

from trainer import paths
from trainer.school.access.people import GuestsOffError, Person, Role
from trainer.school.access.permissions import ExamOpenError, exam_under_way
from trainer.ui.parts.markup import plain
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_LONGEST_TITLE = 20
_EVERYONE = frozenset(Role)
_LEARNERS = frozenset({Role.GUEST, Role.TRAINEE})
_INSTRUCTORS = frozenset({Role.INSTRUCTOR})
_TRAINEES = frozenset({Role.TRAINEE})


@dataclass(frozen=True)
class _PageEntry:
    title: str
    offered_to: frozenset[Role] = _EVERYONE
    open_to: frozenset[Role] = _EVERYONE
    refusal: str = ""
    open_in_exam: bool = False  # any other page might help with one


_PAGES = {
    "classes": _PageEntry("Classes", _INSTRUCTORS, _INSTRUCTORS, "This page is for instructors."),
    "practice": _PageEntry("Practice"),
    "my_class": _PageEntry(
        "My class", _TRAINEES, _TRAINEES, "This page is for trainees in a class.", open_in_exam=True
    ),
    "course": _PageEntry("Course"),
    "placement": _PageEntry("Placement round", offered_to=frozenset()),
    "table": _PageEntry("Deal a game"),
    "progress": _PageEntry("Progress", _LEARNERS, open_in_exam=True),
    "houses": _PageEntry("Houses"),
    "projector": _PageEntry("Projector", _INSTRUCTORS),
    "live": _PageEntry("Live round", _LEARNERS),
    "account": _PageEntry("Account", open_in_exam=True),
}


def page(name: str, *, offered: bool = True, title: str = "") -> st.Page:
    """Give a page, for the menu, `st.page_link` or `st.switch_page`."""
    return st.Page(
        paths.ROOT / "pages" / f"{name}.py",
        title=title or _PAGES[name].title,
        url_path=name.replace("_", "-"),
        default=name == "practice",
        visibility="visible" if offered else "hidden",
    )


def address_of(name: str, /, **query: int | str) -> str:
    """Give the address of a page.

    >>> address_of("my_class", check=3), address_of("practice")
    ('/my-class?check=3', '/')
    """
    path = "" if name == "practice" else name.replace("_", "-")
    return f"/{path}?{urlencode(query, safe=',')}".removesuffix("?")


def current_page() -> st.Page:
    try:
        person = visitor()
    except GuestsOffError:
        return _only_the_way_in()
    titles = {"account": _account_title(person)}
    pages = [
        page(name, offered=person.role in entry.offered_to, title=titles.get(name, ""))
        for name, entry in _PAGES.items()
    ]
    chosen = st.navigation(pages, position="top")
    entry = _PAGES[chosen.url_path.replace("-", "_") or "practice"]
    if person.role not in entry.open_to:
        st.info(entry.refusal)
        if person.role is Role.GUEST:
            st.page_link(page("account"), label="Sign in, or join a class")
        st.stop()
    if not entry.open_in_exam and exam_under_way(database(), person):
        raise ExamOpenError
    return chosen


def _account_title(person: Person) -> str:
    """Name who is signed in, which whoever sits down at a shared computer must see."""
    if person.role is Role.GUEST:
        return "Sign in"
    is_long = len(person.name) > _LONGEST_TITLE
    return plain(person.name[:_LONGEST_TITLE] + ("…" if is_long else ""))


def _only_the_way_in() -> st.Page:
    chosen = st.navigation([page(name) for name in _PAGES], position="hidden")
    if chosen.url_path != "account":
        st.switch_page(page("account"))
    return chosen
