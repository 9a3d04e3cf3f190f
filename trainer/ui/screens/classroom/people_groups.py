"""Putting trainees into groups, such as shifts."""

import streamlit as st

from trainer.school.access.names import LONGEST_NAME, folded
from trainer.school.classes.classes import trainees_of
from trainer.school.classes.groups import groups_of, set_group
from trainer.ui.parts.labels import of_people
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor


@st.dialog("Groups")
def edit_groups(class_id: int, key: str) -> None:
    db, actor = database(), visitor()
    groups, names = groups_of(db, actor, class_id), of_people(trainees_of(db, actor, class_id))
    st.caption("Work can be set for one group. A roster's Shift or Group column fills them too.")
    known, was = sorted(set(groups.values())), None
    if known:
        was = st.selectbox("Group", known, None, key=f"group {key}", placeholder="A new group")
    with st.form(f"group {was} {key}", border=False):
        name = st.text_input("Name", was or "", LONGEST_NAME, placeholder="Swing shift")
        before = [person_id for person_id in names if was and groups.get(person_id) == was]
        members = st.multiselect("Who is in it", names, before, names.__getitem__)
        if st.form_submit_button("Save", type="primary"):
            if not was:  # typing a name that is in use adds to that group
                members += [who for who, group in groups.items() if folded(group) == folded(name)]
            with refusals_shown():
                set_group(db, actor, class_id, name, members, was=was)
                st.rerun()
