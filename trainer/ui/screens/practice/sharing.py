"""Taking these settings elsewhere: by a copied link, or to /pocket."""

from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

import streamlit as st

from trainer.ui.parts.practice.link import Link

_copy_link = st.components.v2.component(
    "copy_link",
    html='<button type="button" aria-live="polite">Copy link</button>',
    css=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
    js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8"),
)


def copy_link_button(link: Link) -> None:
    """Only the browser knows the address by which it reached the app."""
    _copy_link(key="copy-link", data=urlencode(link.query, safe=","), width="content")


def offer_pocket(
    link: Link, key: str, type: Literal["secondary", "tertiary"] = "secondary"
) -> None:
    address = f"/pocket?{urlencode(link.query, safe=',')}".rstrip("?")
    st.link_button("Practice offline", address, key=key, type=type)
