"""Everyone's completions and training records, as files."""

import streamlit as st

from trainer.ui.parts import downloads


def show(class_id: int | None) -> None:
    """Offer the files for one class, or for all of an instructor's."""
    which = {"class": str(class_id)} if class_id else {}
    with st.container(horizontal=True):
        downloads.button("Training records (PDF)", "records.pdf", **which)
        downloads.sheet_buttons("Completions", "completions", **which)
