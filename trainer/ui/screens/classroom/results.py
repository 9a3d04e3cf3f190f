"""Results: one measure of the class's practice at a time, and its records as files."""

from importlib import import_module

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.ui.parts.address import ClassQuery
from trainer.ui.parts.panel import bound
from trainer.ui.screens.classroom import exports, skills

_MEASURES = {"skills": "Accuracy", "speed": "Speed", "pays": "Pays", "trends": "Trends"}


def show(klass: Class) -> None:
    controls = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    measure = controls.segmented_control(
        "Measure",
        _MEASURES,
        required=True,
        format_func=_MEASURES.__getitem__,
        label_visibility="collapsed",
        **bound("section", {name: name for name in _MEASURES}, within="Results"),
    )
    is_asked = ClassQuery.here().section == "exports"
    files = st.expander("Download records", is_asked, key=f"files {is_asked}", on_change="rerun")
    if files.open:
        with files:
            exports.show(klass)
    if measure == "trends":  # imported only now, since its charts are slow to load
        import_module("trainer.ui.screens.classroom.trends").show(klass)
    elif measure == "pays":
        skills.show_pays(klass)
    else:
        skills.show_heat_map(klass, controls, by_speed=measure == "speed")
