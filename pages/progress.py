"""Progress: am I ready, and how did my class work go?"""

import streamlit as st

from trainer.school.access.people import Role
from trainer.school.access.permissions import exam_under_way
from trainer.ui.pad.courier import redrawn_after_delivery
from trainer.ui.parts import progress
from trainer.ui.parts.downloads import answers_buttons
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.game import mocks
from trainer.ui.screens.my_class import record

person = visitor()
st.title("Progress")
with redrawn_after_delivery():
    progress.show(person.id)
    if not exam_under_way(database(), person):
        mocks.show(person)
        if person.role is Role.TRAINEE:
            record.show(person)
    answers_buttons(person.id)
