"""What the class page is drawn with."""

from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.ui.parts import address
from trainer.ui.parts.markup import Markup, plain, tag

_panel = st.components.v2.component(
    "class_panel",
    html='<div id="panel"></div>',
    css=Path(__file__).with_name("panel.css").read_text(encoding="utf-8"),
    js=Path(__file__).with_name("panel.js").read_text(encoding="utf-8"),
)


def panel(name: str, *content: Markup | None) -> str | None:
    """HTML whose links move about the class page without loading it again.

    Returns the value of any button in it that has just been pressed.
    """
    key = f"panel-{name}"

    def follow() -> None:
        if isinstance(link := st.session_state[key].get("link"), str):
            address.follow_link(link)

    data = {"html": str(tag("div", *content, css=name))}
    shown = _panel(key=key, data=data, on_link_change=follow, on_pressed_change=lambda: None)
    return pressed if isinstance(pressed := shown.get("pressed"), str) else None


def title_bar(title: str) -> DeltaGenerator:
    """A title with room beside it."""
    st.html(Path(__file__).with_name("heading.css"))
    row = st.container(horizontal=True, vertical_alignment="center", key="class-heading")
    row.title(plain(title), anchor=False)
    return row


def bar(part: int, whole: int) -> Markup:
    return tag("div", tag("i", style=f"width: {part / (whole or 1):.1%}"), css="bar")
