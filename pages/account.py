"""Signing in and joining a class; once in, a person's own account."""

import streamlit as st

from trainer.school.people import Role, identify
from trainer.ui.account import entrance, own, parts
from trainer.ui.services import database
from trainer.ui.visitor import browser

person = identify(database(), browser().token)
parts.use_styles()
with st.container(key="account"):
    if person and person.role is not Role.GUEST:
        own.show(person)
    else:
        entrance.show()
