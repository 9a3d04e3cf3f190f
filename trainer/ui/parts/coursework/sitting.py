"""A sitting that has ended, for its trainee and their instructor alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta

import streamlit as st

from trainer.dates import day_and_time
from trainer.quiz.summary import Attempt
from trainer.quiz.wording import typed_in_words
from trainer.school.coursework.marks import Override, Sitting
from trainer.ui.parts import attempt
from trainer.ui.parts.coursework.cards import pass_badge
from trainer.ui.parts.coursework.words import counted, drill_title, facts
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.visitor import time_zone


def show_mark(sitting: Sitting, *, has_lapsed: bool) -> None:
    badge = pass_badge(sitting.passed, has_lapsed=has_lapsed)
    left = sitting.out_of - sitting.answered
    allowed = sitting.exam.terms.minutes + sitting.extra_minutes
    score = facts(
        f"{sitting.right} of {sitting.out_of} right"
        + (f" ({sitting.earned}%)" if _changed(sitting) else ""),
        f"{left} not answered" if left else None,
        f"pass mark {sitting.exam.terms.pass_mark}%",
    )
    time = facts(
        day_and_time(sitting.started_at, time_zone()),
        f"{_clock(sitting.ends_at - sitting.started_at)} of {counted(allowed, 'minute')}",
        absence(sitting),
    )
    words = tag("div", tag("h2", badge.words), tag("p", score), tag("p", time))
    st.html(tag("div", tag("b", f"{sitting.mark}%"), words, css=f"work-mark {badge.tone}"))
    if sitting.hands and (parts := sitting.parts):
        rows = (tag("div", tag("dt", part), tag("dd", f"{mark}%")) for part, mark in parts.items())
        st.html(tag("dl", *rows, css="work-parts"))
        if why := sitting.hands.why_lower(parts):
            st.caption(why)
    if sitting.overrides:
        st.html(signed((f"Mark changed to {o.mark}%", o.reason, o) for o in sitting.overrides))


def absence(sitting: Sitting) -> str | None:
    return f"{_clock(sitting.out_of_sight)} out of sight" if sitting.out_of_sight else None


def _clock(span: timedelta) -> str:
    minutes, seconds = divmod(int(span.total_seconds()), 60)
    return f"{minutes}:{seconds:02}"


def signed(entries: Iterable[tuple[str, str, Override]]) -> Markup:
    """List what was decided and why, each over the name of whoever decided it."""
    items = (
        tag(
            "li",
            tag("b", f"{decided}. "),
            why,
            tag(
                "small", facts(signature.signed_by, day_and_time(signature.signed_at, time_zone()))
            ),
        )
        for decided, why, signature in entries
    )
    return tag("ul", *items, css="work-signed")


def show_answers(sitting: Sitting, answers: Sequence[Attempt]) -> None:
    st.subheader("By skill", anchor=False)
    st.html(_by_skill(sitting, answers))
    if not answers:
        return
    st.subheader("Answers", anchor=False)
    misses = [each for each in answers if not each.right]
    if 0 < len(misses) < len(answers) and st.toggle("Misses only", value=True):
        answers = misses
    with st.container(gap="xsmall"):
        for each in answers:
            key = f"answer {each.run_id} {each.number}"
            if (opened := st.expander(plain(_label(each)), key=key, on_change="rerun")).open:
                with opened:
                    attempt.show(each)


def _changed(sitting: Sitting) -> bool:
    return sitting.mark != sitting.earned


def _by_skill(sitting: Sitting, answers: Sequence[Attempt]) -> Markup:
    """List a sitting's score in each skill, the most marks lost first."""
    asked = sitting.asked
    right = Counter(each.question.drill for each in answers if each.right)
    rows = (
        tag(
            "div",
            tag("dt", drill_title(name)),
            tag("dd", f"{right[name]} of {asked[name]}"),
            css="bad" if right[name] < asked[name] else "",
        )
        for name in sorted(asked, key=lambda name: right[name] - asked[name])
    )
    return tag("dl", *rows, css="work-skills")


def _label(answer: Attempt) -> str:
    question = answer.question
    place = f"Roll {question.roll_number}" if question.roll_number else answer.number
    label = f"{'✓' if answer.right else '✗'} {place}. {drill_title(question.drill)}"
    if not question.kind.fits_a_label:
        return label
    given, due = typed_in_words(question, answer.typed), question.in_words(question.answer)
    return f"{label}: {given}" if answer.right else f"{label}: said {given}, answer {due}"
