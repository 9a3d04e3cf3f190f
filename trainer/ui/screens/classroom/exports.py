"""A class's records, as files."""

import streamlit as st

from trainer.school.classes.classes import Class, trainees_of
from trainer.ui.parts import downloads
from trainer.ui.parts.fields import of_people
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor


def show(klass: Class) -> None:
    trainees = trainees_of(database(), visitor(), klass.id)
    st.header("Gradebook")
    st.caption("A row for each trainee: exams, table test, assignments, practice and skills.")
    downloads.sheet_buttons("Gradebook", f"classes/{klass.id}/gradebook")

    st.header("Re-checks")
    st.caption("Who is current, due or lapsed on each qualification that runs out.")
    downloads.sheet_buttons("Re-checks", f"classes/{klass.id}/rechecks")

    st.header("Every answer")
    st.caption("A row for each answer. A term in Excel can take a minute; CSV starts at once.")
    downloads.sheet_buttons("Answers", f"classes/{klass.id}/answers")

    if trainees:
        st.header("Training record")
        st.caption("One trainee's results, for a personnel file.")
        names = of_people(trainees)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = st.selectbox("Trainee", names, format_func=names.__getitem__, width=300)
            downloads.record_button(klass.id, chosen)
