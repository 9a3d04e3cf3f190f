"""One unit's lesson, and then its drills."""

from pathlib import Path

import streamlit as st

from drills.catalogue import CourseUnit
from drills.lessons.part import LessonPart, Rows
from drills.lessons.syllabus import look_up
from trainer.craps.house.rules import House
from trainer.school.access.people import Person
from trainer.school.classes.standards import choose_rare_bets
from trainer.school.coursework.trying import note_lesson_read
from trainer.school.practice.course import open_lesson
from trainer.school.practice.learning import ratings_of
from trainer.ui.parts import attempt
from trainer.ui.parts.course import skills
from trainer.ui.parts.course.continuing import continue_button, go_on, has_reached
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database

_STYLE = Path(__file__).with_name("lesson.css")
_LONGEST_FIGURE = 24  # characters; a longer cell may wrap, and reads better from the left


def show(person: Person, house: House, unit: CourseUnit, number: int) -> None:
    db = database()
    if is_reached := has_reached(person, unit):
        open_lesson(db, person, unit.name)
    is_assigned = note_lesson_read(db, person, unit.name)
    for style in (_STYLE, attempt.STYLE, skills.STYLE):
        st.html(style)
    with st.container(key="lesson"):
        st.page_link(page("course"), label="← The course")
        st.title(plain(f"{number}. {unit.title}"))
        st.caption(plain(f"House: {house.name}"))
        parts = (_table(each.rows) for each in look_up(unit.name, house))
        st.html(tag("div", *parts, css="lesson"))
        st.header("Now practice")
        if is_assigned:
            if st.button("See what is due", type="primary"):
                st.switch_page(page("my_class"))
        elif is_reached:
            continue_button(person)
        else:
            _move_here(person, unit)
        ratings = ratings_of(db, person, person.id)
        st.html(skills.skill_tiles(unit.drills, ratings, db.now(), linked=True))


def _move_here(person: Person, unit: CourseUnit) -> None:
    """Draw the button that moves Continue here. Reading ahead or looking back does not move it."""
    if st.button("Take the course from here", type="primary"):
        if unit.is_rare:
            choose_rare_bets(database(), person, True)
        open_lesson(database(), person, unit.name)
        go_on()


def _part(house: House, part: LessonPart) -> Markup:
    words = tag("div", *map(_paragraph, part.text.splitlines()))
    shown = [tag("h2", part.heading), tag("div", words, _table(part.rows), css="told")]
    if part.scene:
        shown.append(attempt.picture(house, part.scene, narrow=False))
    if part.example:
        worked = attempt.worked_example(house, part.example)
        shown.append(tag("figure", tag("figcaption", "Worked example"), worked))
    return tag("section", *shown)


def _paragraph(text: str) -> Markup:
    pieces = enumerate(text.split("*"))
    return tag("p", *(tag("dfn", piece) if at % 2 else piece for at, piece in pieces))


def _table(rows: Rows) -> Markup | None:
    if not rows:
        return None
    head = tag("tr", *(tag("th", cell, scope="col") for cell in rows[0]))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows[1:])
    has_sentences = any(len(row[-1]) > _LONGEST_FIGURE for row in rows[1:])
    css = "sentences" if has_sentences else "figures"
    return tag("table", tag("thead", head), tag("tbody", *body), css=css)
