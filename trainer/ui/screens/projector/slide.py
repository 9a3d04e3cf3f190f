"""A question as a slide. The browser reveals its answer, and asks for another by number."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import streamlit as st

from drills.catalogue import CATALOGUE, title_for
from trainer import felt
from trainer.craps.house.rules import House
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.wording import table_in_words
from trainer.ui.pad import assets
from trainer.ui.parts import worked
from trainer.ui.parts.markup import Markup, tag

Parts = dict[str, Sequence[Markup]]  # by their ids in slide.html

_LONGEST_FIGURE = 16  # characters; beyond that an answer is a list, set smaller
_FELT_STYLE = (assets.FOLDER / "felt" / "felt.css").read_text(encoding="utf-8")


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


_slide = st.components.v2.component(
    "slide",
    html=_source("slide.html"),
    css=_FELT_STYLE + _source("slide.css") + _source("live.css"),
    js=_source("slide.js"),
)


def show(
    house: House, question: Question, form: Form, number: int, turn_to: Callable[[int], None]
) -> None:
    title = tag("b", f"{number}. {title_for(question)}")
    parts = parts_of(house, question, form) | {"top": (title, tag("span", house.name, css="house"))}
    _mount(parts, turn_to, number=number, onTheFelt=_on_the_felt(question))


def lead(parts: Parts, step: int, way_on: str, step_to: Callable[[int], None]) -> None:
    """Show a live round's slide.

    The school takes every step, the reveal too, and there is no going back.
    """
    _mount(parts, step_to, number=step, onTheFelt={}, wayOn=way_on)


def parts_of(house: House, question: Question, form: Form) -> Parts:
    answer, drill = question.in_words(question.answer), CATALOGUE.get(question.drill)
    in_words = form is Form.TEXT and not (drill and drill.by_eye)
    parts: Parts = {
        "picture": (Markup(felt.draw(house, question.scene)),),
        "room": (),
        "question": (
            *worked.asking(question, "situation" if in_words else "situation later"),
            tag("p", table_in_words(question.scene), css="unseen"),
        ),
        "answer": (tag("p", answer, css="listed" if len(answer) > _LONGEST_FIGURE else "figure"),),
        "why": (worked.key(question), worked.working(question.working)),
    }
    if not question.is_written:
        return parts
    several = question.kind.pad_entry(question).get("options")
    choices = (tag("p", each) for each in several or [each.label for each in question.choices])
    asked = tag("p", question.prompt, " Choose all that apply." if several else "", css="situation")
    return parts | {
        "picture": (),
        "room": (tag("div", *choices, css="choices"),),
        "question": (asked,),
    }


def _on_the_felt(question: Question) -> Mapping[str, object]:
    kind, answer = question.kind, question.answer
    return {"bets": kind.bets_in(answer)} | kind.pad_verdict(question, answer)


def _mount(parts: Parts, turn_to: Callable[[int], None], **data: object) -> None:
    data["parts"] = {name: "".join(each) for name, each in parts.items()}
    data["code"] = assets.ADDRESS
    _slide(key="slide", data=data, on_turn_change=lambda: turn_to(st.session_state.slide.turn))
