"""The pieces of a worked question, for lessons, reviews, the projector and the calculator."""

from collections.abc import Iterable

from trainer.quiz.question import Question
from trainer.ui.parts.markup import Markup, tag


def asking(question: Question, situation_css: str = "situation") -> tuple[Markup, ...]:
    story = " ".join(question.kind.story(question))
    return (
        tag("p", question.talk, css="call"),
        tag("p", story, css="story") if story else tag("p", question.situation, css=situation_css),
        tag("p", question.prompt),
    )


def working(lines: Iterable[str]) -> Markup:
    return tag("ol", *(tag("li", line) for line in lines))


def key(question: Question) -> Markup:
    return tag("p", tag("b", "Key "), question.key, css="key") if question.key else Markup()
