"""Adding trainees from a file or pasted names, after a look at how they were read."""

from collections.abc import Mapping, Sequence

import streamlit as st

from trainer.school.accounts.roster import enrolling
from trainer.school.accounts.roster.entries import RosterError
from trainer.school.accounts.roster.matching import Match, Membership
from trainer.school.accounts.roster.reading import (
    RosterLine,
    RowStatus,
    entries_of,
    faults_of,
    settled,
)
from trainer.school.classes.classes import class_taught
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.sheet_input import chosen_sheet, given_list
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.classroom.people.roster_choices import (
    ask_which_rows,
    chosen_columns,
)

_ROWS_WITHOUT_SCROLLING = 7
_LIST_HEIGHT = 280
_MOST_NAMED = 3


@st.dialog("Add trainees", width="medium")
def add_trainees(class_id: int) -> None:
    class_taught(database(), visitor(), class_id)
    with refusals_shown():
        if not (content := given_list("Paste names, one a line", "roster")):
            return
        key = f"roster {hash(content)}"
        sheet, columns = chosen_columns(chosen_sheet(content, key), key)
        if columns.name is not None and (lines := ask_which_rows(sheet, columns.checked(), key)):
            # Keyed by all that was read, so that a click can only ever add what was on show.
            _preview(class_id, lines, f"roster {hash(tuple(lines))}")


def _preview(class_id: int, as_read: Sequence[RosterLine], key: str) -> None:
    db, actor, state = database(), visitor(), st.session_state
    ticks = {
        line.row: not _is_ticked(line)
        for line in as_read
        if state.get(f"{key} {line.row}", _is_ticked(line)) != _is_ticked(line)
    }
    lines = settled(as_read, ticks)
    entries, faults, found = entries_of(lines), faults_of(lines), []
    try:
        found = enrolling.preview(db, actor, class_id, entries)
    except RosterError as error:
        faults += error.faults
    _list(as_read, lines, {match.entry.row: match for match in found}, key)
    if doubts := sum(line.verdict is RowStatus.IN_DOUBT for line in lines):
        rows = "One row is" if doubts == 1 else f"{doubts:,} rows are"
        st.caption(f":orange[{rows} in doubt, and left out unless ticked.]")
    if alike := [plain(match.entry.name) for match in found if match.caution]:
        more = f" and {len(alike) - _MOST_NAMED:,} more" if len(alike) > _MOST_NAMED else ""
        st.warning(
            f"You may have {', '.join(alike[:_MOST_NAMED])}{more} already. To keep their records,"
            " give the name and the ID that they have now."
        )
    if faults:
        listed = "\n".join(f"- {plain(fault)}" for fault in RosterError(faults).faults)
        st.error(f"Untick these rows, or mend the list.\n\n{listed}")
        return
    joining = sum(match.is_joining for match in found)
    label = f"Add {joining:,} to the class" if joining else "Done"
    if st.button(label, type="primary", key=f"{key} enroll"):
        enrolling.import_roster(db, actor, class_id, entries)
        st.rerun()


def _is_ticked(line: RosterLine) -> bool:
    return line.verdict in (RowStatus.PERSON, RowStatus.AT_FAULT)


def _list(
    as_read: Sequence[RosterLine],
    lines: Sequence[RosterLine],
    matches: Mapping[int, Match],
    key: str,
) -> None:
    is_long = len(lines) > _ROWS_WITHOUT_SCROLLING
    with st.container(border=True, height=_LIST_HEIGHT if is_long else "content", gap="xsmall"):
        for before, line in zip(as_read, lines, strict=True):
            st.checkbox(
                _label(line, matches.get(line.row), is_ticked_as_read=_is_ticked(before)),
                _is_ticked(before),
                key=f"{key} {line.row}",
                disabled=not (line.entry or _is_ticked(before)),
                wrap=True,
            )


def _label(line: RosterLine, match: Match | None, *, is_ticked_as_read: bool) -> str:
    who = plain(line.text)
    if line.entry and (line.verdict is not RowStatus.LEFT_OUT or is_ticked_as_read):
        details = filter(None, (line.entry.student_id, line.entry.group))
        who = " · ".join([f"**{plain(line.entry.name)}**", *map(plain, details)])
    standing = match.membership if match and match.membership is not Membership.NEW else ""
    remarks = (standing, line.why, match.caution if match else "")
    said = "; ".join(remark.removesuffix(".") for remark in remarks if remark)
    color = {RowStatus.AT_FAULT: "red", RowStatus.IN_DOUBT: "orange"}.get(line.verdict, "gray")
    return f"{who} :{color}[({plain(said)})]" if said else who
