"""My class: what is due, and how it went. An exam that is being sat comes before all else."""

import streamlit as st

from trainer.school.access.permissions import exam_under_way
from trainer.ui.parts import address
from trainer.ui.parts.coursework.cards import STYLE
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.my_class import agenda, notices, work

person = visitor()
st.html(STYLE)
if run_id := exam_under_way(database(), person):
    work.sit_exam(person, run_id)
elif run_id := address.number("sitting"):
    work.review(person, run_id)
elif assignment_id := address.number("assignment"):
    work.do_assignment(person, assignment_id)
elif change_id := address.number("check"):
    notices.take_check(person, change_id)
else:
    agenda.show(person)
