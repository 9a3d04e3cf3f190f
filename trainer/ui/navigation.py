"""The pages, and who is offered which."""

from dataclasses import dataclass

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from trainer import paths
from trainer.school.people import NotAllowedError, Role
from trainer.ui.visitor import visitor

_EVERYONE = frozenset(Role)
_LEARNERS = frozenset({Role.GUEST, Role.TRAINEE})
_INSTRUCTORS = frozenset({Role.INSTRUCTOR})
_TRAINEES = frozenset({Role.TRAINEE})


@dataclass(frozen=True)
class _Entry:
    title: str
    offered_to: frozenset[Role] = _EVERYONE
    open_to: frozenset[Role] = _EVERYONE
    refusal: str = ""


_PAGES = {
    "classes": _Entry("Classes", _INSTRUCTORS, _INSTRUCTORS, "This page is for instructors."),
    "practice": _Entry("Practice"),
    "my_class": _Entry("My class", _TRAINEES, _TRAINEES, "This page is for trainees in a class."),
    "course": _Entry("Course"),
    "table": _Entry("Deal a game"),
    "progress": _Entry("Progress", _LEARNERS),
    "houses": _Entry("Houses"),
    "projector": _Entry("Projector", _INSTRUCTORS),
    "account": _Entry("Account"),
}


def page(name: str, *, offered: bool = True) -> StreamlitPage:
    """For `st.page_link` and `st.switch_page` too."""
    return st.Page(
        paths.ROOT / "pages" / f"{name}.py",
        title=_PAGES[name].title,
        url_path=name.replace("_", "-"),
        default=name == "practice",
        visibility="visible" if offered else "hidden",
    )


def current_page() -> StreamlitPage:
    role = visitor().role
    names = [name for name in _PAGES if (paths.ROOT / "pages" / f"{name}.py").exists()]
    pages = [page(name, offered=role in _PAGES[name].offered_to) for name in names]
    chosen = st.navigation(pages, position="top")
    entry = _PAGES[chosen.url_path.replace("-", "_") or "practice"]
    if role not in entry.open_to:
        raise NotAllowedError(entry.refusal)
    return chosen
