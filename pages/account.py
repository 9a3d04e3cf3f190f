"""Signing in and joining a class; once in, a person's own account."""

import streamlit as st

from trainer.school.access.people import Role, identify
from trainer.ui.pad.courier import deliver_what_waits
from trainer.ui.parts.account import forms
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import browser
from trainer.ui.screens.account import entrance, own

person = identify(database(), browser().token)
forms.use_styles()
with st.container(key="account"):
    if person and person.role is not Role.GUEST:
        deliver_what_waits(says="own")
        own.show(person)
    else:
        deliver_what_waits(says="anyone's")
        entrance.show()
