"""Small files to download, carried to the browser in the page itself.

`st.download_button` leaves its file in one process's memory, and the browser may then ask another
process for it. Exports, which can be large, are streamed by the routes in `downloads`.
"""

import re
import secrets
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

import streamlit as st

_save = st.components.v2.component(
    "save_file", js=Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
)


def file_button(
    label: str, name: str, make: Callable[[], bytes | str], *, primary: bool = False
) -> None:
    """Offer a file, which is made only when it is asked for. The rest of the page stays as is."""
    with st.container(width="content", gap=None):
        _button(label, name, make, primary=primary)


def send_file(name: str, content: bytes | str) -> None:
    """Have the browser save a file now, as after a form's button."""
    data = b64encode(content.encode() if isinstance(content, str) else content).decode()
    sending = secrets.token_hex(8)
    _save(key=f"saving-{sending}", data={"id": sending, "name": safe_name(name), "base64": data})


def safe_name(name: str) -> str:
    """Replace with spaces the characters that some system forbids in a file's name."""
    return re.sub(r'[\\/:*?"<>|]', " ", name)


@st.fragment
def _button(label: str, name: str, make: Callable[[], bytes | str], *, primary: bool) -> None:
    if st.button(label, type="primary" if primary else "secondary"):
        send_file(name, make())
