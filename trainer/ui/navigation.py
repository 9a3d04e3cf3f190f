"""The pages, and who is offered which."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from trainer import paths

_TITLES = {
    "practice": "Practice",
    "course": "Course",
    "table": "Deal a game",
    "progress": "Progress",
    "houses": "Houses",
    "projector": "Projector",
}


def page(name: str) -> StreamlitPage:
    """For `st.page_link` and `st.switch_page` too."""
    script = paths.ROOT / "pages" / f"{name}.py"
    return st.Page(script, title=_TITLES[name], default=name == "practice")


def current_page() -> StreamlitPage:
    names = [name for name in _TITLES if (paths.ROOT / "pages" / f"{name}.py").exists()]
    return st.navigation([page(name) for name in names], position="top")
