"""Draws the class page's tabs, and the one that the address names."""

from importlib import import_module

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.ui.parts.panel import bound

# Each tab's sections, by their word in the address. The first is the module that shows them all.
TABS = {
    "Today": ("overview",),
    "Plan": ("assignments",),
    "Exams": ("exams",),
    "People": ("people",),
    "Results": ("results", "skills", "speed", "pays", "trends", "exports"),
    "Settings": ("settings", "rule_change"),
}


def show(klass: Class) -> None:
    """Draw the tabs and the open one, imported only then so Today does not wait for charts."""
    tab_of = {name: title for title, sections in TABS.items() for name in sections}
    tabs = st.tabs(list(TABS), **bound("section", tab_of))
    for (module, *_), tab in zip(TABS.values(), tabs, strict=True):
        if tab.open:
            with tab:
                import_module(f"trainer.ui.screens.classroom.{module}").show(klass)
