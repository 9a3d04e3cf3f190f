"""The class page's four tabs, and the sections under each."""

from importlib import import_module

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.ui.screens.classroom.panel import bound

# A section's name is its word in the address, and the module beside this one that shows it.
TABS = {
    "Today": {"overview": "Today"},
    "Plan": {
        "assignments": "Schedule",
        "exams": "Exams",
        "rule_change": "Rules",
        "settings": "Settings",
    },
    "People": {"people": "Trainees", "table_tests": "Table tests"},
    "Results": {
        "skills": "Skills",
        "trends": "Trends",
        "rechecks": "Re-checks",
        "exports": "Exports",
    },
}


def show(klass: Class) -> None:
    """Draw the tabs and the open section, imported only then so Today does not wait for charts."""
    tab_of = {name: title for title, sections in TABS.items() for name in sections}
    tabs = st.tabs(list(TABS), **bound("section", tab_of))
    for (title, sections), tab in zip(TABS.items(), tabs, strict=True):
        if tab.open:
            with tab:
                name = _chosen(title, sections)
                import_module(f"trainer.ui.screens.classroom.{name}").show(klass)


def _chosen(title: str, sections: dict[str, str]) -> str:
    if len(sections) == 1:
        return next(iter(sections))
    return st.segmented_control(
        title,
        sections,
        required=True,
        format_func=sections.__getitem__,
        label_visibility="collapsed",
        **bound("section", {name: name for name in sections}, within=title),
    ) or next(iter(sections))
