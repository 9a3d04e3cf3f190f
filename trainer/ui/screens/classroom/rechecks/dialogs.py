"""Saying how long passes last, and reopening exams."""

from collections.abc import Sequence

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer.errors import RefusedError
from trainer.school.classes.checks import house_of
from trainer.school.classes.classes import Class, class_taught
from trainer.school.coursework.qualifying import rechecks
from trainer.school.coursework.qualifying.rechecks import Qualification, Recheck
from trainer.school.coursework.qualifying.reopening import reopen
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import plain
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_FOR_GOOD = 0
_MONTHS = (_FOR_GOOD, 1, 2, 3, 4, 6, 9, 12, 18, 24, 36, 60)


@st.dialog("How long passes last")
def how_long(klass: Class, key: str) -> None:
    db, actor = database(), visitor()
    listed = rechecks.qualifications(db, actor, klass.id)[::-1]
    with st.form(f"how long {key}", border=False):
        chosen = [(each, _months(each, key)) for each in listed]
        st.caption("The time runs from the day of each pass, those already earned included.")
        if st.form_submit_button("Save", type="primary"):
            with refusals_shown():
                for each, months in (pair for pair in chosen if pair[0].months != pair[1]):
                    if each.exam_id:
                        rechecks.set_validity(db, actor, each.exam_id, months)
                    else:
                        rechecks.set_table_test_validity(db, actor, klass.id, months)
                st.rerun()


def _months(qualification: Qualification, key: str) -> int | None:
    options = sorted({*_MONTHS, now := qualification.months or _FOR_GOOD})
    months = st.selectbox(
        plain(qualification.title),
        options,
        options.index(now),
        format_func=lambda months: counted(months, "month") if months else "For good",
        key=f"months {qualification.exam_id} {key}",
    )
    return months or None


@st.dialog("Reopen for a re-check")
def reopen_for(waiting: Sequence[Recheck], key: str) -> None:
    db, actor = database(), visitor()
    exams = {each.qualification.exams[0].id: each.qualification for each in waiting}
    with st.form(f"reopen {key}", border=False):
        chosen = {
            exam_id: _choose_people([r for r in waiting if r.qualification.exam_id == exam_id], key)
            for exam_id in exams
        }
        if st.form_submit_button("Reopen", type="primary"):
            with refusals_shown():
                if not any(chosen.values()):
                    raise RefusedError("Choose whom to reopen it for.")
                for exam_id, person_ids in chosen.items():
                    if person_ids:
                        reopen(db, actor, exam_id, person_ids, CATALOGUE)
                st.rerun()


def _choose_people(waiting: Sequence[Recheck], key: str) -> list[int]:
    db, actor, qualification = database(), visitor(), waiting[0].qualification
    names = {each.person.id: each.person.listed_as for each in waiting}
    chosen = st.multiselect(
        plain(qualification.title),
        names,
        [each.person.id for each in waiting if each.is_wanted or each.may_sit],
        format_func=names.__getitem__,
        key=f"whom {qualification.exam_id} {key}",
    )
    house = house_of(db, actor, class_taught(db, actor, qualification.exams[0].class_id))
    if qualification.exam_under(house):
        st.caption("Each may sit it once. You can add anyone who has no pass yet.")
    else:
        st.caption(f"The rules have changed, so they get a copy under house {plain(house.name)}.")
    return chosen
