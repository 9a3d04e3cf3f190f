"""What the views of a set share: moving between them, and how a question is listed."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

import streamlit as st

from trainer.quiz.written import Written
from trainer.school.access.people import Person
from trainer.school.classes.classes import classes_taught
from trainer.ui.parts.address import MaterialQuery, go_to
from trainer.ui.parts.fields import told_apart
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.services import database

STYLE = Path(__file__).with_name("material.css")
_OPENED = "material opened"

Thing = TypeVar("Thing")


def move(there: MaterialQuery) -> None:
    st.session_state.pop(_OPENED, None)
    go_to(there)


def leave_for(there: MaterialQuery) -> NoReturn:
    move(there)
    st.rerun()


def as_opened(read: Callable[[], Thing]) -> Thing:
    """Give what a form began with, so that a colleague's change cannot wipe what is being typed."""
    here = MaterialQuery.here()
    if here not in st.session_state.get(_OPENED, {}):
        st.session_state[_OPENED] = {here: read()}
    opened: Thing = st.session_state[_OPENED][here]
    return opened


def class_names(person: Person, *, also: frozenset[int] = frozenset()) -> dict[int, str]:
    """Name an instructor's running classes by id, with any archived one that is asked for."""
    taught = classes_taught(database(), person)
    return told_apart({c.id: c.name for c in taught if not c.archived or c.id in also})


def counted(count: int) -> str:
    return "1 question" if count == 1 else f"{count:,} questions"


def listed(question: Written, aside: str = "") -> Markup:
    """Show a question with its answer, its wrong choices and its reason."""
    wrong = [each for at, each in enumerate(question.choices) if at not in question.right]
    return tag(
        "div",
        tag("p", question.text, css="asks"),
        tag("p", f"Answer: {question.answer_in_words}"),
        tag("p", f"Not: {'; '.join(wrong)}", css="wrong-choices") if wrong else None,
        *(tag("p", each, css="aside") for each in (question.reason, aside) if each),
        css="written",
    )
