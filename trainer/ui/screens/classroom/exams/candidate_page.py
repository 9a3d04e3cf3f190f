"""One trainee on one exam: their time, their sittings and their mark."""

import math
from collections.abc import Sequence

import streamlit as st

from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.coursework.marks import Candidate, Sitting
from trainer.school.coursework.results import answers_in, override_mark
from trainer.school.coursework.sittings import allow_another_sitting, give_extra_time
from trainer.ui.parts import fields
from trainer.ui.parts.address import ClassQuery, go_to
from trainer.ui.parts.coursework import cards, sitting
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.coursework.words import exam_in_words, facts
from trainer.ui.parts.qualifying.lapses import lapsed_in
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor


def badge(candidate: Candidate, lapsed: Sequence[Sitting]) -> Badge:
    if now := candidate.under_way:
        left = math.ceil((now.ends_at - database().now()).total_seconds() / 60)
        words = facts(f"{now.answered} of {now.out_of}", f"{left} min left", sitting.absence(now))
        return Badge(words, Tone.BUSY)
    if not (result := candidate.result):
        extra = candidate.extra_minutes
        return Badge(facts("Not taken", f"{extra} min extra" if extra else None))
    marked = cards.pass_badge(result.passed, result.mark, has_lapsed=result in lapsed)
    notes = (
        "changed" if result.overrides else "",
        "may resit" if candidate.has_sitting_left else "",
    )
    return Badge(facts(marked.words, *notes, sitting.absence(result)), marked.tone)


def show(candidate: Candidate, *, may_change: bool) -> None:
    exam = candidate.exam
    lapsed = lapsed_in(exam.class_id, candidate.person.id)
    st.button("← All exams", type="tertiary", on_click=go_to, args=(ClassQuery.at(view=None),))
    with cards.card("candidate"):
        terms = facts(exam.terms.title, exam_in_words(exam, candidate.extra_minutes))
        with cards.headline(candidate.person.listed_as, badge(candidate, lapsed), terms):
            if may_change:
                _offer_time_or_a_resit(candidate)
        if may_change and candidate.has_sitting_left and not exam.is_open_at(database().now()):
            st.caption("They can start once you open the exam.")
    if ended := {each.run_id: each for each in candidate.sittings if not each.is_open}:
        _sitting(_chosen(ended), lapsed, may_change=may_change)


def _offer_time_or_a_resit(candidate: Candidate) -> None:
    if not (candidate.under_way or candidate.has_sitting_left):
        label = "Allow another sitting" if candidate.sittings else "Allow a sitting"
        st.button(label, on_click=_allow_another, args=(candidate,))
    elif st.button("Give extra time"):
        _extra_time(candidate, fields.fresh_key())


def _chosen(ended: dict[int, Sitting]) -> int:
    latest = max(ended)
    if len(ended) == 1:
        return latest
    return st.segmented_control(
        "Sittings: the latest counts",
        ended,
        default=latest,
        required=True,
        format_func=lambda run_id: f"Sitting {ended[run_id].number} · {ended[run_id].mark}%",
    )


def _sitting(run_id: int, lapsed: Sequence[Sitting], *, may_change: bool) -> None:
    ended, answers = answers_in(database(), visitor(), run_id)
    sitting.show_mark(ended, has_lapsed=ended in lapsed)
    if may_change and st.button("Change the mark"):
        _override(ended, fields.fresh_key())
    sitting.show_answers(ended, answers)


def _allow_another(candidate: Candidate) -> None:
    allow_another_sitting(database(), visitor(), candidate.exam.id, candidate.person.id)


@st.dialog("Extra time")
def _extra_time(candidate: Candidate, key: str) -> None:
    with st.form(f"extra time {key}", border=False):
        more = fields.number(f"Minutes to add to their {candidate.minutes}", 5)
        if candidate.extra_minutes and not candidate.under_way:
            st.caption(f"Add -{candidate.extra_minutes} to take back the extra time.")
        if st.form_submit_button("Give the time", type="primary"):
            with refusals_shown():
                whose = (candidate.exam.id, candidate.person.id)
                give_extra_time(database(), visitor(), *whose, candidate.extra_minutes + more)
                st.rerun()


@st.dialog("Change the mark")
def _override(ended: Sitting, key: str) -> None:
    with st.form(f"override {key}", border=False):
        mark = fields.number("New mark, %", ended.mark or 0)
        reason = st.text_input("Reason", max_chars=LONGEST_NOTE)
        st.caption("The trainee sees the reason. It is kept with your name and the mark earned.")
        if st.form_submit_button("Record the change", type="primary"):
            with refusals_shown():
                override_mark(database(), visitor(), ended.run_id, mark, reason)
                st.rerun()
