"""Saying why a form was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from trainer.errors import PlainError
from trainer.ui.parts.markup import plain


@contextmanager
def refusals_shown() -> Iterator[None]:
    """Show the block's refusal in place, so that the form and what was typed in it stay."""
    try:
        yield
    except PlainError as refusal:
        st.error(plain(str(refusal)))
