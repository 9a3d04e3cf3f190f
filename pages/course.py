"""The course: its units, one unit's lesson, or that unit's tables."""

from dataclasses import replace

import streamlit as st

from drills.lessons.syllabus import deal_lesson, lesson_plan, units_for
from trainer.school.practice import runs
from trainer.ui.pad.component import answer_pad
from trainer.ui.pad.courier import redrawn_after_delivery
from trainer.ui.parts.address import CourseQuery
from trainer.ui.parts.current_run import run_for
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import address_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house, visitor
from trainer.ui.screens.course import contents, handling, look_up


def open_lesson() -> int:
    return runs.resume_or_start(database(), person, lesson_plan(link.unit), house, deal_lesson)


person, link = visitor(), CourseQuery.here()
house = usual_house(person)
units = units_for(house)
if link.unit == handling.NAME:
    handling.show(person, house)
elif link.unit not in units:
    if link.unit:
        st.info(plain(f"House {house.name} has no lesson “{link.unit[:40]}”. These are its units."))
    with redrawn_after_delivery():
        contents.show(person, house, units.values())
elif link.look_up:
    look_up.show(house, units[link.unit])
else:
    ways = {
        "Go on to Today": address_of("today"),
        "Look things up": replace(link, look_up=True).address(),
    }
    if link.unit == "cheques":
        ways[handling.TITLE] = CourseQuery(handling.NAME).address()
    answer_pad(run_for((person.id, link.unit, house), open_lesson, house), house, ways)
