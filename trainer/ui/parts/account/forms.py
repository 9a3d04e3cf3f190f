"""What the account forms share."""

from pathlib import Path
from typing import NoReturn

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.accounts.passwords import SHORTEST_PASSWORD
from trainer.ui.parts.network import is_loopback

_HERE = Path(__file__).parent
_navigate = st.components.v2.component(
    "navigate", js=(_HERE / "navigate.js").read_text(encoding="utf-8")
)


def use_styles() -> None:
    st.html(_HERE / "account.css")


def leave_for(path: str) -> NoReturn:
    _navigate(data=path)
    st.stop()


def say_if_not_private() -> None:
    """Say so when what is typed here would cross a network as plain HTTP."""
    address = st.context.url or ""
    if address.startswith("http://") and not is_loopback(address):
        st.caption("This connection is not private, so use a password that you use nowhere else.")


class NewPassword:
    """A new password, typed twice: with no e-mail, a typo costs a trip to the instructor."""

    def __init__(self, label: str = "Choose a password") -> None:
        hint = f"{SHORTEST_PASSWORD} characters or more"
        self._typed = {
            st.text_input(each, type="password", autocomplete="new-password", placeholder=says)
            for each, says in ((label, hint), ("Type it again", None))
        }
        say_if_not_private()

    def confirmed(self) -> str:
        if len(self._typed) > 1:
            raise RefusedError("The two passwords differ.")
        return next(iter(self._typed))
