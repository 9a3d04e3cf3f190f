"""Taking these settings elsewhere: by a copied link, or to /pocket."""

from pathlib import Path
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.ui.parts.address import PracticeQuery

_copy_link = st.components.v2.component(
    "copy_link",
    html='<button type="button" aria-live="polite">Copy link</button>',
    css=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
    js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8"),
)


def copy_link_button(link: PracticeQuery) -> None:
    """Draw a button that copies the link. The browser builds it, as only it knows the address."""
    _copy_link(key="copy-link", data=urlencode(link.query, safe=","), width="content")


def offer_pocket(place: DeltaGenerator, link: PracticeQuery, key: str) -> None:
    address = f"/pocket?{urlencode(link.query, safe=',')}".rstrip("?")
    place.link_button("Practice offline", address, key=key, type="tertiary")
