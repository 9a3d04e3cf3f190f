"""Progress: am I ready, and what next?"""

import streamlit as st

from trainer.ui.pad.courier import redrawn_after_delivery
from trainer.ui.parts import progress
from trainer.ui.parts.downloads import answers_buttons
from trainer.ui.parts.visitor import visitor

person = visitor()
st.title("Progress")
with redrawn_after_delivery():
    progress.show(person.id)
    answers_buttons(person.id)
