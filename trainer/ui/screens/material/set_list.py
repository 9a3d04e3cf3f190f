"""An instructor's sets of questions, and the form for a new one."""

import streamlit as st

from drills.families.rulings import situations_for
from trainer.quiz.written import QuestionSet
from trainer.school.access.people import Person
from trainer.school.sets.editing import create_set, sets_of
from trainer.ui.parts.address import MaterialQuery
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house
from trainer.ui.screens.material.common import class_names, counted, leave_for, move


def show(person: Person) -> None:
    st.title("Material", anchor=False)
    st.subheader("Questions", anchor=False)
    sets = sets_of(database(), person)
    if not sets:
        st.write("Put in your own procedures test. A set of questions is used like any drill.")
    for each in sorted(sets, key=lambda each: each.is_retired):
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(f"**{plain(each.title)}**  \n{summary(each)}", width="stretch")
            st.button("Open", f"open {each.id}", on_click=move, args=(MaterialQuery(each.id),))
    with st.expander("New set", expanded=not sets), st.form("new set", border=False):
        _new_set(person)


def summary(its_set: QuestionSet) -> str:
    facts = (
        counted(len(its_set.questions)),
        "kept for exams" if its_set.is_for_exams else "",
        "" if its_set.class_ids else "for no class yet",
        "retired" if its_set.is_retired else "",
    )
    return " · ".join(filter(None, facts))


def use_fields(
    names: dict[int, str], title: str, class_ids: list[int], *, for_exams: bool
) -> tuple[str, list[int], bool]:
    """Draw the fields for a set's title, its classes and whether it is kept for exams."""
    return (
        st.text_input("Title", title),
        st.multiselect("For these classes", names, class_ids, format_func=names.__getitem__),
        st.checkbox("Keep it for exams: nobody can practice it", for_exams),
    )


def _new_set(person: Person) -> None:
    names = class_names(person)
    title, class_ids, for_exams = use_fields(names, "", list(names), for_exams=False)
    is_copy = st.checkbox("Start with a copy of the “What do you do?” situations")
    if st.form_submit_button("Make the set", type="primary"):
        with refusals_shown():
            questions = situations_for(usual_house(person)) if is_copy else []
            made = create_set(database(), person, title, class_ids, questions, for_exams=for_exams)
            leave_for(MaterialQuery(made.id))
