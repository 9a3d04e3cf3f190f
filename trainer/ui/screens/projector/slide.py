"""A question as a slide. The browser reveals its answer, and asks for another by number."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer import felt
from trainer.craps.house.rules import House
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.wording import table_in_words
from trainer.ui.parts import worked
from trainer.ui.parts.markup import Markup, tag

PAGE_STYLE = Path(__file__).with_name("page.css")

_LONGEST_FIGURE = 16  # characters; beyond that an answer is a list, set smaller


def _source(suffix: str) -> str:
    return Path(__file__).with_suffix(suffix).read_text(encoding="utf-8")


_slide = st.components.v2.component(
    "slide", html=_source(".html"), css=_source(".css"), js=_source(".js")
)


def show(
    house: House, question: Question, form: Form, number: int, turn_to: Callable[[int], None]
) -> None:
    answer, drill = question.in_words(question.answer), CATALOGUE[question.drill]
    in_words = form is Form.TEXT and not drill.by_eye
    parts = {
        "top": (
            tag("b", f"{number}. {drill.title}"),
            tag("span", house.name, css="house"),
        ),
        "picture": (Markup(felt.draw(house, question.scene, narrow=False)),),
        "question": (
            *worked.asking(question, "situation" if in_words else "situation later"),
            tag("p", table_in_words(question.scene), css="unseen"),
        ),
        "answer": (tag("p", answer, css="listed" if len(answer) > _LONGEST_FIGURE else "figure"),),
        "why": (worked.key(question), worked.working(question.working)),
    }
    data = {
        "number": number,
        "parts": {name: "".join(each) for name, each in parts.items()},
        "losers": question.kind.bets_in(question.answer),
    }
    _slide(key="slide", data=data, on_turn_change=lambda: turn_to(st.session_state.slide.turn))
