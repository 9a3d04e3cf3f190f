"""Draws what an instructor's pages share: panels, titles, and widgets tied to the address."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypedDict, TypeVar
from urllib.parse import parse_qsl, urlsplit

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.ui.parts.address import ClassQuery, QualificationsQuery, Query, go_to, switch_to
from trainer.ui.parts.fields import fresh_key
from trainer.ui.parts.markup import Markup, plain, tag

_Value = TypeVar("_Value")

_panel = st.components.v2.component(
    "class_panel",
    html='<div id="panel"></div>',
    css=Path(__file__).with_name("panel.css").read_text(encoding="utf-8"),
    js=Path(__file__).with_name("panel.js").read_text(encoding="utf-8"),
)


def panel(name: str, *content: Markup | None, query: type[Query] = ClassQuery) -> str | None:
    """Draw HTML whose links move about the instructor's pages without loading them again.

    Returns the value of any button in it that has just been pressed.
    """
    key = f"panel-{name}"

    def follow() -> None:
        if isinstance(there := _destination(st.session_state[key].get("link")), query):
            go_to(there)

    data = {"html": str(tag("div", *content, css=name))}
    shown = _panel(key=key, data=data, on_link_change=follow, on_pressed_change=lambda: None)
    if (there := _destination(shown.get("link"))) and not isinstance(there, query):
        switch_to(there)
    return pressed if isinstance(pressed := shown.get("pressed"), str) else None


def _destination(link: object) -> Query | None:
    if not isinstance(link, str):
        return None
    parts = urlsplit(link)
    query = QualificationsQuery if parts.path == QualificationsQuery().address() else ClassQuery
    return query.read(dict(parse_qsl(parts.query)))


def title_bar(title: str) -> DeltaGenerator:
    """Draw a title with room beside it."""
    st.html(Path(__file__).with_name("heading.css"))
    row = st.container(horizontal=True, vertical_alignment="center", key="class-heading")
    row.title(plain(title), anchor=False)
    return row


def bar(part: int, whole: int) -> Markup:
    return tag("div", tag("i", style=f"width: {part / (whole or 1):.1%}"), css="bar")


class Binding(TypedDict):
    key: str
    on_change: Callable[[], None]


def bound(
    setting: str, options: Mapping[str, object], within: str = "", query: type[Query] = ClassQuery
) -> Binding:
    """Give the arguments that tie a widget to a setting. `options` are by their word in it.

    A second widget on the same setting names what it is `within`.
    Streamlit's own binding puts labels in the address, and drops them when the widget is not drawn.
    """
    shown = options.get(str(getattr(query.here(), setting)), next(iter(options.values())))

    def place_of(chosen: object) -> Query:
        return query.at(**{setting: next(w for w, option in options.items() if option == chosen)})

    return tied(f"address-{query.page}-{setting}{within}", shown, place_of)


def tied(widget: str, shown: _Value, place_of: Callable[[_Value], Query]) -> Binding:
    """Give the arguments that make a widget show a value, and go to the place of a new one."""
    key = _key_showing(shown, widget)

    def follow() -> None:
        nonlocal shown
        # Until Back has redrawn the page, any rerun reports the old widgets as just changed.
        if st.session_state[key] != shown:
            shown = st.session_state[key]
            go_to(place_of(shown))

    return {"key": key, "on_change": follow}


def _key_showing(option: object, widget: str) -> str:
    """Key anew a widget that the address left behind, so its old choice is not taken as new."""
    key: str | None = st.session_state.get(widget)
    if not key or st.session_state.get(key) != option:
        key = st.session_state[widget] = f"{widget}-{fresh_key()}"
    st.session_state[key] = option
    return key
