"""Editing a class's scorecard."""

import streamlit as st

from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying.scorecards import (
    Criterion,
    Scorecard,
    save_scorecard,
    scorecard_of,
)
from trainer.ui.parts import fields
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_SPARE_ROWS = (Criterion("", 1),) * 2
_WEIGHT_WIDTH = 64


@st.dialog("Edit the scorecard")
def edit_scorecard(klass: Class, key: str) -> None:
    card = scorecard_of(database(), visitor(), klass.id)
    with st.form(f"scorecard {key}", border=False, enter_to_submit=False):
        st.caption("Each row, and its weight. Clear a name to take the row out.")
        with st.container(gap="xxsmall"):
            rows = [_row(row, n, key) for n, row in enumerate(card.rows + _SPARE_ROWS, 1)]
        fails = st.text_area("Automatic fails, one to a line", "\n".join(card.fails), height=130)
        pass_mark = fields.number("Pass mark, %", card.pass_mark)
        if st.form_submit_button("Save", type="primary"):
            with refusals_shown():
                kept = tuple(row for row in rows if row.name.strip())
                edited = Scorecard(kept, tuple(filter(str.strip, fails.splitlines())), pass_mark)
                save_scorecard(database(), visitor(), klass.id, edited)
                st.rerun()


def _row(row: Criterion, number: int, key: str) -> Criterion:
    with st.container(horizontal=True, wrap=False, gap="xxsmall"):
        name = st.text_input(
            f"Row {number}",
            row.name,
            LONGEST_NAME,
            f"row {number} {key}",
            placeholder="Another row",
            label_visibility="collapsed",
        )
        label, widget = f"Weight of row {number}", f"weight {number} {key}"
        return Criterion(
            name, fields.number(label, row.weight, widget, width=_WEIGHT_WIDTH, labeled=False)
        )
