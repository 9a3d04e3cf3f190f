"""The pieces that these screens are built from."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.ui.parts.markup import plain, tag

STYLE = Path(__file__).with_name("coursework.css")


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    BUSY = "busy"
    QUIET = "quiet"


@dataclass(frozen=True)
class Badge:
    words: str
    tone: Tone = Tone.QUIET


def pass_badge(passed: bool, mark: int | None = None, *, has_lapsed: bool = False) -> Badge:
    figure = "" if mark is None else f" · {mark}%"
    if has_lapsed:
        return Badge(f"Lapsed{figure}", Tone.BAD)
    return Badge(f"Passed{figure}", Tone.GOOD) if passed else Badge(f"Not passed{figure}", Tone.BAD)


def card(key: str) -> DeltaGenerator:
    return st.container(border=True, key=f"work-card-{key}")


def headline(title: str, badge: Badge | None, *lines: str) -> DeltaGenerator:
    """Draw a card's title, badge and lines, and return the place beside them, for buttons."""
    row = st.container(horizontal=True, vertical_alignment="center")
    label = tag("span", badge.words, css=f"badge {badge.tone}") if badge else None
    words = (tag("div", tag("h3", title), label), *(tag("p", line) for line in lines if line))
    row.html(tag("div", *words, css="work-headline"))
    return row


def tiles(key: str) -> DeltaGenerator:
    """Make a grid, to hold a `tile` for each trainee."""
    return st.container(key=f"work-tiles-{key}")


def tile(key: str, name: str, badge: Badge) -> bool:
    label = f"**{plain(name)}** {plain(badge.words)}"
    return st.button(label, key=f"work-{badge.tone}-{key}", width="stretch", wrap=True)
