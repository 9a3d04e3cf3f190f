"""A Streamlit container takes no attributes, so a script gives Today its test id."""

from pathlib import Path

import streamlit as st

mark_today = st.components.v2.component(
    "today_mark", js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
)
