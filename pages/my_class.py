"""One piece of class work, or a sitting's result. An exam that is being sat comes first."""

import streamlit as st

from trainer.school.access.permissions import exam_under_way
from trainer.ui.parts.address import MyClassQuery
from trainer.ui.parts.coursework.cards import STYLE
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.my_class import signing, work

person, here = visitor(), MyClassQuery.here()
st.html(STYLE)
if run_id := exam_under_way(database(), person):
    work.sit_exam(person, run_id)
elif here.sitting:
    work.review(person, here.sitting)
elif here.assignment:
    work.do_assignment(person, here.assignment)
elif here.manual:
    signing.show(person, here.manual)
elif here.check:
    work.take_check(person, here.check)
else:
    st.switch_page(page("today"))
