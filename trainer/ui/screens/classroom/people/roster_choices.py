"""How a roster is read: its headings, its columns and which rows to take."""

from dataclasses import replace

import streamlit as st

from trainer.school.accounts.roster.columns import Columns, group_column, proposed
from trainer.school.accounts.roster.reading import RosterLine, read_lines
from trainer.school.accounts.roster.sheet import RosterSheet
from trainer.school.accounts.roster.splits import Certainty, RowSplit, splits_of
from trainer.ui.parts.markup import plain

_HEADINGS_OFFERED = 30  # rows from the top


def chosen_columns(sheet: RosterSheet, key: str) -> tuple[RosterSheet, Columns]:
    """Ask for the heading row and the columns. No name column means a doubt is still unsettled."""
    if sheet.width == 1 and not sheet.heading and not proposed(sheet).name_doubt:
        return sheet, Columns(0)
    with st.container(horizontal=True, key="roster-columns"):
        sheet = sheet.headed_by(_heading_row(sheet, f"{key} {sheet.encoding}"))
        proposal, key = proposed(sheet), f"{key} {hash(sheet.headings)}"
        usual = proposal.columns
        columns = Columns(
            _column(sheet, "Name, or first name", usual.name, "Choose", key),
            _column(sheet, "Last name, if apart", usual.last, "None", key),
            _column(sheet, "ID", usual.id, "None", key),
        )
        if sheet.width > 1:
            group = _column(sheet, "Group", group_column(sheet, usual), "None", key)
            columns = replace(columns, group=group)
    if columns.name is None:
        st.warning(plain(f"{proposal.name_doubt} Choose the column of names."))
    elif proposal.id_doubt and columns.id is None:
        st.warning(plain(f"{proposal.id_doubt} Choose one, or go on with none."))
    return sheet, columns


def ask_which_rows(sheet: RosterSheet, columns: Columns, key: str) -> list[RosterLine]:
    """Ask which rows to take wherever they differ. Return none until that is answered."""
    lines = read_lines(sheet, columns)
    answers = [(split, _taken(split, key)) for split in splits_of(sheet, columns, lines)]
    is_any_answered = any(
        taken for split, taken in answers if split.certainty is not Certainty.POSSIBLE
    )
    for split, taken in answers:
        if taken:
            lines = split.narrowed(lines, taken)
        elif split.certainty is Certainty.CERTAIN or (
            split.certainty is Certainty.LIKELY and not is_any_answered
        ):
            st.info(plain(f"Choose one or more for {split.called}, to see who will be added."))
            return []
    return lines


def _taken(split: RowSplit, key: str) -> list[str]:
    labels = {value: plain(f"{value} ({count:,})") for value, count in split.counts.items()}
    return st.pills(
        plain(f"The rows differ by {split.called}. Which are in the class?"),
        list(labels),
        selection_mode="multi",
        format_func=labels.__getitem__,
        key=f"{key} {split.key} {hash(tuple(labels.items()))}",
    )


def _heading_row(sheet: RosterSheet, key: str) -> int:
    labels = {0: "None"} | {
        row.number: f"Row {row.number} ({', '.join(row.filled)[:40]})"
        for row in sheet.rows[:_HEADINGS_OFFERED]
    }
    at = list(labels).index(sheet.heading.number if sheet.heading else 0)
    return st.selectbox("Headings", labels, at, labels.__getitem__, f"{key} headings")


def _column(sheet: RosterSheet, label: str, usual: int | None, none: str, key: str) -> int | None:
    places = {none: None, **{sheet.label(at): at for at in sheet.filled_columns}}
    at = list(places.values()).index(usual)
    return places[st.selectbox(label, places, at, key=f"{key} {label}")]
