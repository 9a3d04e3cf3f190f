"""Draws a page of the manual: its paragraphs as they were typed, with web addresses as links."""

import re
from collections.abc import Iterator
from pathlib import Path

import streamlit as st

from trainer.ui.parts.markup import Markup, tag

_ADDRESS = re.compile(r"\bhttps?://[^\W_][^\s<>\"“”]*", re.IGNORECASE)
_ENDS_A_SENTENCE = ".,;:!?'\u2019"
_OPENERS = {")": "(", "]": "["}


def show_text(text: str) -> None:
    st.html(Path(__file__).with_suffix(".css"))
    st.html(as_html(text))


def as_html(text: str) -> Markup:
    paragraphs = (tag("p", *_linked(each), dir="auto") for each in text.split("\n\n"))
    return tag("article", *paragraphs, css="manual-text")


def _linked(paragraph: str) -> Iterator[str]:
    done = 0
    for found in _ADDRESS.finditer(paragraph):
        address = _trimmed(found[0])
        yield paragraph[done : found.start()]
        yield tag("a", address, href=address, target="_blank", rel="noopener noreferrer")
        done = found.start() + len(address)
    yield paragraph[done:]


def _trimmed(address: str) -> str:
    """Drop the punctuation that belongs to the sentence around an address."""
    spare = {end: address.count(end) - address.count(start) for end, start in _OPENERS.items()}
    length = len(address)
    while (last := address[length - 1]) in _ENDS_A_SENTENCE or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        length -= 1
    return address[:length]
