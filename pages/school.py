"""The school's settings: its instructors, its guests and its backups."""

import streamlit as st

from trainer.school.access.permissions import require_instructor
from trainer.ui.parts.account.forms import use_styles
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.school import access, backups

require_instructor(visitor())
use_styles()
with st.container(key="account"):
    st.title("School settings", anchor=False)
    backups.warn_if_failing()
    access.show_instructors()
    access.show_guests()
    backups.show()
