"""HTML on the class page whose links move about it without loading it again."""

from pathlib import Path

import streamlit as st

from trainer.ui.classroom import address
from trainer.ui.markup import Markup, tag

_panel = st.components.v2.component(
    "class_panel",
    css=Path(__file__).with_name("panel.css").read_text(encoding="utf-8"),
    js=Path(__file__).with_name("panel.js").read_text(encoding="utf-8"),
)


def panel(name: str, *content: Markup | None) -> None:
    key = f"panel-{name}"

    def follow() -> None:
        if isinstance(link := st.session_state[key].get("link"), str):
            address.follow_link(link)

    _panel(key=key, data={"html": str(tag("div", *content, css=name))}, on_link_change=follow)


def bar(part: int, whole: int) -> Markup:
    return tag("div", tag("i", style=f"width: {part / (whole or 1):.1%}"), css="bar")


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "trainee"), counted(1200, "answer")
    ('1 trainee', '1,200 answers')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"
