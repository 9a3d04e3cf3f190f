"""Draws the day's card: its one button and its list, or at the end what came of it."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import streamlit as st

from trainer.dates import with_weekday
from trainer.quiz.learner.day import Activity, Day, Part
from trainer.school.practice.audition_day import audition_day
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.course.day_words import reason_of, title_of
from trainer.ui.parts.coursework.words import counted, facts
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.screens.today import session

STYLE = Path(__file__).with_name("today.css")


def show(today: Today, day: Day, *, leads: bool) -> None:
    """Draw the card. Its button is the page's main one if it `leads`."""
    with st.container(key="today-session"):
        st.html(_heading(today, day))
        if not day.next_part:
            st.html(_ending(today, day))
        if not day.to_run:
            label = "Practice before the exam" if day.next_part else "Go on a little longer"
            if st.button(label, key="today-more", width="stretch"):
                today.go_on()
                session.go_on(today)
        else:
            label = "Keep going" if any(p.is_done or p.is_begun for p in day.parts) else "Start"
            if st.button(
                label, key="today-go", type="primary" if leads else "secondary", width="stretch"
            ):
                session.go_on(today)
        st.html(tag("ol", *_rows(today, day), css="today-parts"))


def _heading(today: Today, day: Day) -> Markup:
    length = countdown = None
    if day.next_part:
        left = sum(_minutes(part) for part in day.parts if not part.is_done)
        length = f"about {counted(left, 'minute')}" + " left" * any(p.is_done for p in day.parts)
    if audition := audition_day(today.db, today.person, today.zone):
        days = (audition - day.date).days
        countdown = f"{counted(days, 'day')} to your audition" if days else "your audition is today"
    return tag(
        "header",
        tag("h1", "Today" if day.next_part else "Done for today"),
        tag("p", facts(with_weekday(day.date), length, countdown)),
        css="today-heading",
    )


def _rows(today: Today, day: Day) -> Iterator[Markup]:
    """List the parts, with a drill's rounds in one row."""
    titles = dict(zip(day.parts, today.titles(day.parts), strict=True))
    for _, alike in groupby(day.parts, lambda part: (titles[part], part.subject, part.is_done)):
        rounds = list(alike)
        yield _row(rounds, titles[rounds[0]], day)


def _row(rounds: list[Part], title: str, day: Day) -> Markup:
    part = rounds[0]
    return tag(
        "li",
        tag("i", aria_hidden="true"),
        tag("b", f"{title}, {len(rounds)} rounds" if rounds[1:] else title),
        tag("span", "Done" if part.is_done else f"{sum(map(_minutes, rounds))} min"),
        None if part.is_done else tag("small", reason_of(part)),
        css="done" if part.is_done else "next" * (part == day.next_part),
    )


def _minutes(part: Part) -> int:
    return max(1, round(part.seconds / 60))


def _ending(today: Today, day: Day) -> Markup:
    lessons = (title_of(part) for part in day.parts if part.activity is Activity.LESSON)
    said = {
        "You learned": [title.removeprefix("Lesson: ") for title in lessons],
        "Skills passed": [drill.title for drill in today.passed()]
        or ["None today. A skill is passed when your answers are both right and quick."],
        "Tomorrow": _in_brief(today, today.tomorrow()),
    }
    rows = (
        tag("dt", heading) + tag("dd", facts(*dict.fromkeys(names)))
        for heading, names in said.items()
        if names
    )
    return tag("dl", *rows, css="today-ending")


def _in_brief(today: Today, parts: list[Part]) -> list[str]:
    titled = zip(parts, today.titles(parts), strict=True)
    return ["Drills" if part.activity is Activity.DRILL else title for part, title in titled]
