"""Progress: am I ready, and what next?"""

import streamlit as st

from trainer.ui.parts import progress
from trainer.ui.parts.downloads import answers_buttons
from trainer.ui.visit.visitor import visitor

person = visitor()
st.title("Progress")
progress.show(person.id)
answers_buttons(person.id)
