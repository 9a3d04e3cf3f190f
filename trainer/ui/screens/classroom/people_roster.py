"""Adding trainees from a file or pasted names, after a look at how they were read."""

from collections.abc import Sequence

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.accounts.roster import enrolling
from trainer.school.accounts.roster.enrolling import Match, Membership
from trainer.school.accounts.roster.entries import RosterError
from trainer.school.accounts.roster.reading import LARGEST_FILE, read_roster
from trainer.school.classes.classes import class_taught
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

_NOTES_SHOWN = 20


@st.dialog("Add trainees", width="medium")
def add_trainees(class_id: int) -> None:
    class_taught(database(), visitor(), class_id)
    pasting, uploading = st.columns(2)
    pasted = pasting.text_area("Paste names, one a line")
    largest = LARGEST_FILE // 10**6
    file = uploading.file_uploader("Or choose a CSV or Excel file", max_upload_size=largest)
    if not (file or pasted.strip()):
        st.button("Preview", type="primary")  # leaving the box is what sends its text
        return
    with refusals_shown():
        if file and pasted.strip():
            raise RefusedError("There are pasted names and a file. Clear one of them.")
        try:
            _preview(class_id, file.getvalue() if file else pasted.encode())
        except RosterError as error:
            faults = "\n".join(f"- {plain(fault)}" for fault in error.faults)
            st.error(f"Nobody was added.\n\n{faults}")


def _preview(class_id: int, content: bytes) -> None:
    db, actor, roster = database(), visitor(), read_roster(content)
    found = enrolling.preview(db, actor, class_id, roster.entries)
    st.html(_table(found))
    if roster.notes:
        st.caption("  \n".join(map(plain, roster.notes[:_NOTES_SHOWN])))
    joining = sum(match.membership is not Membership.MEMBER for match in found)
    label = f"Add {joining:,} to the class" if joining else "Done"
    # Keyed by the content, so that a click can only ever add what was on show.
    if st.button(label, type="primary", key=f"enroll {hash(content)}"):
        enrolling.import_roster(db, actor, class_id, roster.entries)
        st.rerun()


def _table(found: Sequence[Match]) -> Markup:
    head = tag("tr", *(tag("th", each) for each in ("Name", "ID", "Match")))
    cells = ((m.entry.name, m.entry.student_id, m.membership.capitalize()) for m in found)
    rows = (tag("tr", *(tag("td", cell) for cell in row)) for row in cells)
    table = tag("table", tag("thead", head), tag("tbody", *rows))
    return tag("section", table, css="roster", tabindex="0", aria_label="The people as read")
