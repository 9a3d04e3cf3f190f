"""Saying why a form was refused."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from trainer.errors import PlainError, RefusedError
from trainer.ui.parts.markup import plain


@contextmanager
def refusals_shown() -> Iterator[None]:
    """Show the block's refusal in place, so that the form and what was typed in it stay."""
    try:
        yield
    except PlainError as refusal:
        st.error(plain(str(refusal)))


def guard_against_changes(form: str, stored: object) -> Callable[[], None]:
    """Note what a form is filled from, and return a check that refuses if that has just changed.

    Streamlit resets a field whose default changes, so saving would drop what was typed in it.
    """
    drawn_from = st.session_state.get(key := f"{form} drawn from", stored)
    st.session_state[key] = stored

    def require_unchanged() -> None:
        if drawn_from != stored:
            raise RefusedError("This was changed elsewhere meanwhile. Check it, and save again.")

    return require_unchanged
