"""One of a house's settings, as a field."""

import streamlit as st

from trainer.craps.house.keys import KEYS, Written, label_of


def setting_field(key: str, value: Written, widget: str) -> Written:
    label, choices = label_of(key), KEYS[key if key in KEYS else key.rpartition(".")[0]].choices
    if isinstance(value, bool):
        return st.toggle(label, value, key=widget)
    if isinstance(value, tuple):
        chosen = st.pills(
            label, choices, selection_mode="multi", default=value, key=widget, wrap=True
        )
        return tuple(choice for choice in choices if choice in chosen)
    if choices:
        return st.selectbox(label, list(map(str, choices)), choices.index(value), key=widget)
    return st.text_input(label, value, max_chars=30, key=widget)
