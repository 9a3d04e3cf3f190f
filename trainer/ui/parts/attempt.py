"""A question as it was asked, with its answer and the working."""

from base64 import b64encode
from contextlib import suppress
from pathlib import Path

import streamlit as st

from drills.catalogue import title_for
from trainer import felt
from trainer.craps.house.rules import House
from trainer.dates import day_and_time
from trainer.errors import UnreadableError
from trainer.quiz.drill import TIERS
from trainer.quiz.grading import grade
from trainer.quiz.plan import Form
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene
from trainer.quiz.stats import time_in_words
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import mispay, table_in_words, typed_in_words
from trainer.ui.parts import worked
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.visitor import time_zone

STYLE = Path(__file__).with_name("worked.css")

_MOST_IN_CLOSE_UP = 6


def show(attempt: Attempt) -> None:
    question = attempt.question
    said = typed_in_words(question, attempt.typed)
    given = _figure("Said", said, right=attempt.right)
    cost = mispay(question, said, attempt.mispaid, attempt.both_ways)
    why = " ".join(filter(None, (_slip_in_words(attempt), cost)))
    verdict = (
        tag("p", given, None if attempt.right else _due(question), css="figures"),
        tag("p", why, css="slip"),
    )
    st.html(STYLE)
    st.html(_card(attempt.house, question, verdict, _circumstances(attempt)))


def _picture(house: House, scene: Scene, *, narrow: bool) -> Markup:
    """Draw the table as an image, since `st.html` strips SVG."""
    svg = b64encode(felt.draw(house, scene, narrow=narrow).encode()).decode()
    words = f"The table. {table_in_words(scene)}"
    return tag("img", src=f"data:image/svg+xml;base64,{svg}", alt=words)


def _card(house: House, question: Question, verdict: tuple[Markup, ...], foot: str) -> Markup:
    scene = question.scene
    crowded = len(scene.spotlight or scene.bets) > _MOST_IN_CLOSE_UP
    words = (
        *worked.asking(question),
        *verdict,
        worked.working(question.working),
        worked.key(question),
        tag("p", foot, css="foot"),
    )
    if question.is_written:
        return tag("div", tag("div", *words), css="worked crowded")
    shown = (_picture(house, scene, narrow=not crowded), tag("div", *words))
    return tag("div", *shown, css="worked crowded" if crowded else "worked")


def _slip_in_words(attempt: Attempt) -> str:
    """Word the slip that was named at the time, whatever grading would say today."""
    if not attempt.slip:
        return ""
    with suppress(UnreadableError):
        if (slip := grade(attempt.question, attempt.typed).slip) and slip.id == attempt.slip:
            return slip.says
    return f"{attempt.slip_name}."


def _due(question: Question) -> Markup:
    return _figure("Answer", question.in_words(question.answer), right=True)


def _figure(label: str, figure: str, *, right: bool) -> Markup:
    return tag(
        "span", tag("small", f"{label} "), tag("b", figure), " ", css="" if right else "wrong"
    )


def _circumstances(attempt: Attempt) -> str:
    question = attempt.question
    facts = (
        day_and_time(attempt.answered_at, time_zone()),
        title_for(question),
        "" if question.is_written else TIERS[question.tier],
        f"house {attempt.house.name}",
        "not timed" if attempt.millis is None else time_in_words(attempt.millis),
        "asked from the cheques alone" if attempt.form is Form.PICTURE else "",
        "with the key shown" if attempt.hinted else "",
    )
    return " · ".join(filter(None, facts))
