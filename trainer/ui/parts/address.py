"""Where an instructor is on the class page. It is all in the address, so Back and Reload work."""

import re
from collections.abc import Callable, Mapping
from typing import TypedDict
from urllib.parse import parse_qsl, urlencode

import streamlit as st

from trainer.ui.parts.fields import fresh_key

# From the widest to the narrowest. Changing one leaves behind all that follow it.
_PARTS = ("class", "section", "trainee", "view", "skill")
TABLE_TEST = "table-test"  # the view of a trainee that is their scorecard


class Binding(TypedDict):
    key: str
    on_change: Callable[[], None]


def go_to(**parts: int | str | None) -> None:
    """For a widget's callback. None takes a part out of the address."""
    wider = _PARTS[: min(map(_PARTS.index, parts))]
    query = {part: st.query_params.get(part) for part in wider} | parts
    st.query_params.from_dict({part: str(value) for part, value in query.items() if value})


def link(class_id: int, **parts: int | str | None) -> str:
    """
    >>> link(3, trainee=12, skill=None)
    '?class=3&trainee=12'
    """
    return f"?{urlencode({'class': class_id} | {part: to for part, to in parts.items() if to})}"


def candidate_view(exam_id: int, person_id: int) -> str:
    return f"{exam_id}-{person_id}"


def follow_link(address: str) -> None:
    parts = parse_qsl(address.removeprefix("?"))
    st.query_params.from_dict({part: value for part, value in parts if part in _PARTS})


def number(part: str) -> int | None:
    return as_number(st.query_params.get(part, ""))


def as_number(text: str) -> int | None:
    """
    >>> as_number("12"), as_number("x"), as_number("9" * 30)
    (12, None, None)
    """
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def bound(part: str, options: Mapping[str, object], within: str = "") -> Binding:
    """Arguments that tie a widget to a part of the address. `options` are by their word in it.

    A second widget on the same part names what it is `within`.
    Streamlit's own binding puts labels in the address, and drops them when the widget is not drawn.
    """
    shown = options.get(st.query_params.get(part, ""), next(iter(options.values())))
    key = _key_showing(shown, f"address-{part}{within}")

    def follow() -> None:
        nonlocal shown
        # Until Back has redrawn the page, any rerun reports the old widgets as just changed.
        if st.session_state[key] != shown:
            shown = st.session_state[key]
            go_to(**{part: next(word for word, option in options.items() if option == shown)})

    return {"key": key, "on_change": follow}


def _key_showing(option: object, widget: str) -> str:
    """A widget that the address left behind is replaced, so its old choice is not taken as new."""
    key: str | None = st.session_state.get(widget)
    if not key or st.session_state.get(key) != option:
        key = st.session_state[widget] = f"{widget}-{fresh_key()}"
    st.session_state[key] = option
    return key
