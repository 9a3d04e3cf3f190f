"""Who teaches a class."""

import streamlit as st

from trainer.school.access.people import Person
from trainer.school.accounts import colleagues
from trainer.school.classes.classes import Class
from trainer.ui.parts.address import ClassQuery, go_to
from trainer.ui.parts.fields import of_people
from trainer.ui.parts.markup import plain, tag
from trainer.ui.parts.navigation import page
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor


def show(klass: Class) -> None:
    db, actor = database(), visitor()
    st.subheader("Instructors", anchor=False)
    teachers = colleagues.teachers_of(db, actor, klass.id)
    names = of_people(colleagues.instructors(db, actor))
    with st.container(key="members", gap=None):
        for teacher in teachers:
            row = st.container(horizontal=True, vertical_alignment="center", wrap=False)
            row.html(tag("div", tag("b", names[teacher.id]), css="member"))
            if len(teachers) > 1 and row.button(
                "Leave the class" if teacher.id == actor.id else "Stop sharing",
                key=f"stop-sharing-{teacher.id}",
                type="tertiary",
            ):
                _stop_sharing(klass.id, teacher)
    teaching = {each.id for each in teachers}
    others = {person_id: name for person_id, name in names.items() if person_id not in teaching}
    if others:
        with (
            st.form("share", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            chosen = st.selectbox("Share the class with", others, None, others.__getitem__)
            if st.form_submit_button("Share") and chosen:
                colleagues.share_class(db, actor, klass.id, chosen)
                st.rerun()
    st.page_link(page("school"), label="School settings: colleagues, guests and backups →")


@st.dialog("Stop sharing")
def _stop_sharing(class_id: int, teacher: Person) -> None:
    st.markdown(f"{plain(teacher.name)} will no longer see this class or its records.")
    if st.button("Confirm", type="primary"):
        with refusals_shown():
            colleagues.stop_sharing(database(), actor := visitor(), class_id, teacher.id)
            if teacher.id == actor.id:
                go_to(ClassQuery())
            st.rerun()
