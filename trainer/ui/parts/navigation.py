"""The pages, and who is offered which."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode

import streamlit as st

from trainer import paths
from trainer.school.access.people import GuestsOffError, Person, Role
from trainer.school.access.permissions import ExamOpenError, exam_under_way
from trainer.school.live.playing import is_any_round_open
from trainer.school.practice.course import has_begun
from trainer.ui.parts.markup import plain
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor

_LONGEST_TITLE = 20
_EVERYONE = frozenset(Role)
_LEARNERS = frozenset({Role.GUEST, Role.TRAINEE})
_INSTRUCTORS = frozenset({Role.INSTRUCTOR})
_TRAINEES = frozenset({Role.TRAINEE})
_NOBODY = frozenset[Role]()


@dataclass(frozen=True)
class _PageEntry:
    title: str
    offered_to: frozenset[Role] = _EVERYONE
    open_to: frozenset[Role] = _EVERYONE
    refusal: str = ""
    open_in_exam: bool = False  # any other page might help with one


_PAGES = {
    "classes": _PageEntry("Classes", _INSTRUCTORS, _INSTRUCTORS, "This page is for instructors."),
    "qualifications": _PageEntry(
        "Qualifications", _INSTRUCTORS, _INSTRUCTORS, "This page is for instructors."
    ),
    "today": _PageEntry("Today", _LEARNERS),
    "practice": _PageEntry("Practice"),
    "my_class": _PageEntry(
        "My class", _NOBODY, _TRAINEES, "This page is for trainees in a class.", open_in_exam=True
    ),
    "table": _PageEntry("Deal"),
    "course": _PageEntry("Course"),
    "placement": _PageEntry("Placement round", _NOBODY),
    "progress": _PageEntry("Progress", _LEARNERS, open_in_exam=True),
    "material": _PageEntry("Material", _INSTRUCTORS, _INSTRUCTORS, "This page is for instructors."),
    "houses": _PageEntry("Houses", _INSTRUCTORS),
    "projector": _PageEntry("Projector", _NOBODY),
    "school": _PageEntry("School settings", _NOBODY, _INSTRUCTORS, "This page is for instructors."),
    "live": _PageEntry("Live round", _NOBODY),
    "account": _PageEntry("Account", open_in_exam=True),
}
# Any of these in the address makes `/` the practice page. Others, such as a mailer's, do not.
PRACTICE_SETTINGS = frozenset(
    {"drill", "house", "mode", "count", "tier", "form", "numbers", "least", "most", "known"}
    | {"pays", "run", "of", "afresh"}
)


def page(name: str, *, offered: bool = True, title: str = "", at_home: bool = False) -> st.Page:
    """Give a page, for the menu, `st.page_link` or `st.switch_page`. `at_home` puts it at `/`."""
    return copy(_page(name, offered, title, at_home))  # Streamlit marks the one that it may run


@lru_cache(maxsize=1024)  # each looks for its file, and every run lists them all
def _page(name: str, offered: bool, title: str, at_home: bool) -> st.Page:
    return st.Page(
        paths.ROOT / "pages" / f"{name}.py",
        title=title or _PAGES[name].title,
        url_path="home" if at_home else name.replace("_", "-"),
        default=at_home,
        visibility="visible" if offered else "hidden",
    )


def address_of(name: str, /, **query: int | str) -> str:
    """Give the address of a page.

    >>> address_of("my_class", check=3), address_of("practice", drill="horn")
    ('/my-class?check=3', '/?drill=horn')
    """
    path = "" if name == "practice" and query else name.replace("_", "-")
    return f"/{path}?{urlencode(query, safe=',')}".removesuffix("?")


def current_page() -> st.Page:
    """Draw the menu, and give the page that the address names, if it is open to the visitor."""
    try:
        person = visitor()
    except GuestsOffError:
        return _only_the_way_in()
    usual = "today" if has_begun(database(), person, time_zone()) else "practice"
    home = _asked_of_home() or usual
    offered = _offered_to(person) | {usual}
    # The menu's links have no settings, so `/` stands in only for the page that it is bare.
    chosen = _menu(person, offered, home, stands_in=home == usual)
    if chosen.url_path == home == usual:  # the menu marks only the address that was asked for
        chosen = _menu(person, offered, home, stands_in=False)
    entry = _PAGES[chosen.url_path.replace("-", "_") or home]
    if person.role not in entry.open_to:
        st.info(entry.refusal)
        if person.role is Role.GUEST:
            st.page_link(page("account"), label="Sign in, or join a class")
        st.stop()
    if not entry.open_in_exam and exam_under_way(database(), person):
        raise ExamOpenError
    return chosen


def _menu(person: Person, offered: set[str], home: str, *, stands_in: bool) -> st.Page:
    """Draw the menu, which links to the `home` page as `/` if that `stands_in` for it."""
    pages = []
    for name in _PAGES:
        if name == home:
            pages.append(page(name, offered=stands_in, at_home=True))
        title = _account_title(person) if name == "account" else ""
        is_offered = name in offered and not (stands_in and name == home)
        pages.append(page(name, offered=is_offered, title=title))
    return st.navigation(pages, position="top")


def _asked_of_home() -> str | None:
    # Streamlit sets the query before the path, so a reload may find a part, and its run, at `/`.
    if "onward" in st.query_params or "part" in st.query_params:
        return "today"
    return "practice" if PRACTICE_SETTINGS.intersection(st.query_params) else None


def _offered_to(person: Person) -> set[str]:
    """Name the pages in a person's menu. Today links to those that they have no reason for yet."""
    offered = {name for name, entry in _PAGES.items() if person.role in entry.offered_to}
    if person.house:
        offered.add("houses")
    if person.role in _LEARNERS and is_any_round_open(database()):
        offered.add("live")
    return offered


def _account_title(person: Person) -> str:
    """Name who is signed in, which whoever sits down at a shared computer must see."""
    if person.role is Role.GUEST:
        return "Sign in"
    is_long = len(person.name) > _LONGEST_TITLE
    return plain(person.name[:_LONGEST_TITLE] + ("…" if is_long else ""))


def _only_the_way_in() -> st.Page:
    pages = [page("practice", at_home=True), *map(page, _PAGES)]
    chosen = st.navigation(pages, position="hidden")
    if chosen.url_path != "account":
        st.switch_page(page("account"))
    return chosen
