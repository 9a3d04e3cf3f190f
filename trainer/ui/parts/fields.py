"""Fields that give back what is on the screen.

Streamlit keeps a figure or a date that is out of range on the screen, and submits the last good
one in its place. These have no range, so the school gets what was typed, and refuses it by name.
What is no whole number or date at all is stopped in the browser, by `shell/unfinished.js`.
"""

import secrets
from datetime import date
from typing import Literal

import streamlit as st


def number(
    label: str,
    usual: int,
    key: str | None = None,
    *,
    step: int = 1,
    width: int | Literal["stretch"] = "stretch",
    labeled: bool = True,
) -> int:
    shown: Literal["visible", "collapsed"] = "visible" if labeled else "collapsed"
    return st.number_input(
        label, value=usual, step=step, key=key, width=width, label_visibility=shown
    )


def day(label: str, usual: date, key: str) -> date:
    # Year first, since 03/04 is a different day on either side of the Atlantic.
    return st.date_input(label, usual, date.min, date.max, key, format="YYYY-MM-DD")


def fresh_key() -> str:
    """For fields that must start anew: a dialog's would otherwise outlive its being canceled."""
    return secrets.token_hex(4)
