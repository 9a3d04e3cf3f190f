"""The course: its units, or one unit's lesson."""

import streamlit as st

from drills.lessons.syllabus import units_for
from trainer.ui.pad.courier import redrawn_after_delivery
from trainer.ui.parts.address import CourseQuery
from trainer.ui.parts.markup import plain
from trainer.ui.parts.visitor import usual_house, visitor
from trainer.ui.screens.course import contents, lesson

person = visitor()
house = usual_house(person)
units, wanted = units_for(house), CourseQuery.here().unit
if wanted in units:
    lesson.show(person, house, units[wanted], list(units).index(wanted) + 1)
else:
    if wanted:
        st.info(plain(f"House {house.name} has no lesson “{wanted[:40]}”. These are its units."))
    with redrawn_after_delivery():
        contents.show(person, house, units.values())
