"""The instructor's page: a class, and one of its sections or trainees."""

import importlib.util

import streamlit as st

from trainer.school.classes import Class, class_taught, classes_taught
from trainer.school.permissions import require_instructor
from trainer.ui.classroom import address
from trainer.ui.markdown import plain
from trainer.ui.services import database
from trainer.ui.visitor import visitor

SECTIONS = {
    "overview": "Overview",
    "skills": "Skills",
    "trends": "Trends",
    "assignments": "Assignments",
    "exams": "Exams",
    "people": "People",
    "exports": "Exports",
    "settings": "Settings",
}


def part(name: str):
    if importlib.util.find_spec(f"trainer.ui.classroom.{name}"):
        return importlib.import_module(f"trainer.ui.classroom.{name}")
    st.stop()


def heading(klass: Class, taught: list[Class]) -> None:
    bar = st.container(horizontal=True, vertical_alignment="center")
    bar.title(plain(klass.name), anchor=False)
    if len(taught) > 1:
        names = {each.id: each.name + " (archived)" * each.archived for each in taught}
        bar.selectbox(
            "Class",
            names,
            format_func=names.__getitem__,
            label_visibility="collapsed",
            width=220,
            **address.bound("class", {str(each): each for each in names}),
        )
    if importlib.util.find_spec("trainer.ui.classroom.settings"):
        with bar.popover("New class"):
            part("settings").new_class()


def sections(klass: Class) -> None:
    tabs = st.tabs(list(SECTIONS.values()), **address.bound("section", SECTIONS))
    for name, tab in zip(SECTIONS, tabs, strict=True):
        if tab.open:
            with tab:
                part(name).show(klass)


db, person = database(), visitor()
require_instructor(person)
taught = classes_taught(db, person)
if not taught:
    st.title("Your first class", anchor=False)
    part("settings").new_class()
    st.stop()

klass = class_taught(db, person, address.number("class") or taught[0].id)
if trainee_id := address.number("trainee"):
    part("trainee").show(klass, trainee_id)
else:
    heading(klass, taught)
    sections(klass)
