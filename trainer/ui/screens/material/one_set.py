"""One set: its questions, those that most people miss, and its settings."""

import streamlit as st

from trainer.quiz.written import QuestionSet
from trainer.school.access.names import LONGEST_NAME
from trainer.school.access.people import Person
from trainer.school.sets.editing import (
    change_set,
    copy_set,
    find_set,
    most_missed,
    practiced_by,
    retire_set,
)
from trainer.ui.parts.address import MaterialQuery, PracticeQuery, switch_to
from trainer.ui.parts.markup import plain, tag
from trainer.ui.parts.paging import paged
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.screens.material import importing, question_form
from trainer.ui.screens.material.common import (
    STYLE,
    as_opened,
    class_names,
    leave_for,
    listed,
    move,
)
from trainer.ui.screens.material.set_list import summary, use_fields

_TABS = {None: "Questions", "missed": "Most missed", "settings": "Settings"}


def show(person: Person, set_id: int, here: MaterialQuery) -> None:
    its_set = find_set(database(), person, set_id)
    st.html(STYLE)
    is_inside = here.question or here.view in ("write", "import")
    back = MaterialQuery(set_id if is_inside else None)
    label = "← Back to the set" if is_inside else "← Material"
    st.button(label, type="tertiary", on_click=move, args=(back,))
    st.header(plain(its_set.title), anchor=False)
    st.caption(summary(its_set))
    if here.view == "import":
        importing.show(person, its_set)
    elif is_inside:
        question_form.show(person, its_set, here.question)
    else:
        view = here.view if here.view in _TABS else None
        if its_set.is_for_exams and (seen := _seen(person, its_set)):
            st.warning(f"{seen} Their devices drop its questions when they next connect.")
        _tabs(set_id, view)
        {None: _questions, "missed": _missed, "settings": _settings}[view](person, its_set)


def _seen(person: Person, its_set: QuestionSet) -> str:
    count = practiced_by(database(), person, its_set.id)
    who = "1 trainee has" if count == 1 else f"{count:,} trainees have"
    return f"{who} already practiced this set, and may remember its answers." if count else ""


def _tabs(set_id: int, view: str | None) -> None:
    views = {label: name for name, label in _TABS.items()}
    chosen = st.segmented_control(
        "View",
        views,
        default=_TABS[view],
        required=True,
        key=f"view {view}",  # by what the address says, so that the address always leads
        label_visibility="collapsed",
    )
    if views[chosen] != view:
        leave_for(MaterialQuery(set_id, views[chosen]))


def _questions(_: Person, its_set: QuestionSet) -> None:
    with st.container(horizontal=True):
        write, bring = (MaterialQuery(its_set.id, view) for view in ("write", "import"))
        st.button("Write a question", type="primary", on_click=move, args=(write,))
        st.button("Import", on_click=move, args=(bring,))
        is_open = its_set.questions and not (its_set.is_for_exams or its_set.is_retired)
        if is_open and st.button("Try it"):
            switch_to(PracticeQuery(its_set.name))
    for question in paged(its_set.questions, f"questions {its_set.id}"):
        with st.container(horizontal=True, border=True):
            st.html(listed(question))
            there = MaterialQuery(its_set.id, question=question.id)
            st.button("Edit", f"edit {question.id}", on_click=move, args=(there,))


def _missed(person: Person, its_set: QuestionSet) -> None:
    names: dict[int, str] = {0: "All my classes"} | class_names(person)
    class_id = st.selectbox("Class", names, format_func=names.__getitem__, width=320)
    if not (missed := most_missed(database(), person, its_set.id, class_id or None)):
        st.write("Nobody has missed one of these yet.")
        return
    rows = (
        listed(each.question, f"Missed by {each.missed_by:,} of {each.answered_by:,} who answered.")
        for each in paged(missed, f"missed {its_set.id}")
    )
    st.html(tag("div", *rows))


def _settings(person: Person, its_set: QuestionSet) -> None:
    db, was = database(), as_opened(lambda: its_set)
    names = class_names(person, also=was.class_ids)
    with st.form("settings", border=False):
        ticked = [each for each in names if each in was.class_ids]
        title, class_ids, for_exams = use_fields(
            names, was.title, ticked, for_exams=was.is_for_exams
        )
        if not its_set.is_for_exams and (seen := _seen(person, its_set)):
            st.caption(seen)
        if st.form_submit_button("Save", type="primary"):
            with refusals_shown():
                change_set(db, person, was.id, title, class_ids, for_exams=for_exams, was=was)
                leave_for(MaterialQuery(was.id))
    with st.container(horizontal=True):
        if st.button("Make a copy"):
            title = f"Copy of {its_set.title}"[:LONGEST_NAME]
            leave_for(MaterialQuery(copy_set(db, person, its_set.id, title).id, "settings"))
        if st.button("Bring it back" if its_set.is_retired else "Retire the set"):
            retire_set(db, person, its_set.id, retired=not its_set.is_retired)
            leave_for(MaterialQuery())
    st.caption("A retired set is offered nowhere. Its results stay, and work already set goes on.")
