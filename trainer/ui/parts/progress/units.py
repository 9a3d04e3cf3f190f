"""How far each unit of the course has come. A unit opens to show its skills."""

from collections.abc import Sequence
from datetime import datetime

import streamlit as st

from drills.catalogue import CourseUnit
from trainer.quiz.learner.mastery import Rating, SkillLevel
from trainer.ui.parts.course.skills import shade_of, skill_tiles
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.progress.subject import Subject


def show(subject: Subject, now: datetime) -> None:
    st.header("Units")
    rows = (_unit(number, unit, subject, now) for number, unit in enumerate(subject.units, 1))
    st.html(tag("div", *rows, css="skill-map"))


def _unit(number: int, unit: CourseUnit, subject: Subject, now: datetime) -> Markup:
    ratings = subject.ratings_in(unit)
    face = tag(
        "summary",
        tag("b", f"{number}. {unit.title}"),
        " ",
        tag("small", _standing(ratings, now, has_read=unit.name in subject.lessons)),
        tag("span", *(tag("i", css=shade_of(rating, now)) for rating in ratings)),
    )
    tiles = skill_tiles(unit.drills, subject.ratings, now, linked=subject.is_viewer)
    return tag("details", face, tiles)


def _standing(ratings: Sequence[Rating], now: datetime, *, has_read: bool) -> str:
    solid = sum(rating.holds(now) for rating in ratings)
    if solid:
        return "Solid" if solid == len(ratings) else f"{solid} of {len(ratings)} solid"
    if any(rating.has_faded(now) for rating in ratings):
        return "Fading"
    if any(rating.level is not SkillLevel.NEW for rating in ratings):
        return "Begun"
    return "Lesson done" if has_read else SkillLevel.NEW
