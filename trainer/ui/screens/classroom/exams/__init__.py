"""A class's exams: opening and closing them, and how each trainee stands."""

from collections.abc import Sequence

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.school.coursework.exams import Exam, State, set_state
from trainer.school.coursework.results import Candidate, Sitting, class_results, exam_results
from trainer.ui.parts import fields
from trainer.ui.parts.address import ClassQuery, candidate_view, go_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.assigned import exam_badge
from trainer.ui.parts.coursework.words import exam_in_words, facts
from trainer.ui.parts.qualifying.lapses import lapsed_in
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.classroom.assignments.form import date_an_exam
from trainer.ui.screens.classroom.exams import candidate_page
from trainer.ui.screens.classroom.exams.exam_form import set_an_exam
from trainer.ui.screens.classroom.panel import paged

_LOOK_AGAIN_SECONDS = 10


def show(klass: Class) -> None:
    listed = class_results(database(), visitor(), klass.id)
    st.html(cards.STYLE)
    for candidate in (each for _, candidates in listed for each in candidates):
        if ClassQuery.here().view == _view_of(candidate):
            candidate_page.show(candidate, may_change=not klass.archived)
            if candidate.under_way or candidate.has_sitting_left:
                _await_start_or_end(candidate)
            return

    taken = [exam.terms.title for exam, _ in listed]
    if st.button("Set an exam", type="primary", disabled=klass.archived):
        set_an_exam(klass, taken, fields.fresh_key())
    if not listed:
        st.write("None yet. The payout test and the audition are ready to open.")
    now, lapsed = klass.as_of(database().now()), lapsed_in(klass.id)
    to_come = [each for each in listed if each[0].is_to_come(now)]
    so_far = [each for each in reversed(listed) if not each[0].is_to_come(now)]
    so_far.sort(key=lambda each: not each[0].is_open_at(now))
    for place, (exam, candidates) in enumerate(so_far):
        _card(klass, exam, candidates, taken, lapsed, expanded=place == 0)
    if to_come:
        later = st.expander(f"{len(to_come)} to come", not so_far, key="to come", on_change="rerun")
        with later:
            for exam, candidates in to_come if later.open else ():
                _card(klass, exam, candidates, taken, lapsed, expanded=False)


def _card(
    klass: Class,
    exam: Exam,
    candidates: list[Candidate],
    taken: Sequence[str],
    lapsed: Sequence[Sitting],
    *,
    expanded: bool,
) -> None:
    with cards.card(f"exam-{exam.id}"):
        _heading(klass, exam, taken)
        if exam.is_open_at(database().now()) or any(each.under_way for each in candidates):
            _live(exam, lapsed, expanded=expanded)
        else:
            _candidates(exam, candidates, lapsed, expanded=expanded)


def _heading(klass: Class, exam: Exam, taken: Sequence[str]) -> None:
    now = klass.as_of(database().now())
    beside = cards.headline(exam.terms.title, exam_badge(exam, now), exam_in_words(exam))
    if klass.archived:
        return

    def offer(label: str, state: State) -> None:
        st.button(label, key=f"{state} {exam.id}", on_click=_set_state, args=(exam.id, state))

    with beside:
        if exam.is_open_at(now):
            offer("Close", State.CLOSED)
        else:
            offer("Open", State.OPEN)
        if st.button("Dates", key=f"date {exam.id}"):
            date_an_exam(exam, fields.fresh_key())
        if st.button("Edit a copy", key=f"copy {exam.id}"):
            set_an_exam(klass, taken, fields.fresh_key(), exam)
        if exam.state in (State.DRAFT, State.CLOSED):
            with st.popover("Withdraw"):
                st.write("Trainees no longer see it to take. Any sittings are kept.")
                offer("Withdraw the exam", State.WITHDRAWN)


def _set_state(exam_id: int, state: State) -> None:
    set_state(database(), visitor(), exam_id, state)


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _live(exam: Exam, lapsed: Sequence[Sitting], *, expanded: bool) -> None:
    _candidates(exam, exam_results(database(), visitor(), exam.id), lapsed, expanded=expanded)


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _await_start_or_end(shown: Candidate) -> None:
    """Rerun when a sitting starts or ends. A rerun at each answer would close an open dialog."""
    for each in exam_results(database(), visitor(), shown.exam.id):
        if each.person.id == shown.person.id and _stage(each) != _stage(shown):
            st.rerun()


def _stage(candidate: Candidate) -> list[bool]:
    return [sitting.is_open for sitting in candidate.sittings]


def _candidates(
    exam: Exam, candidates: Sequence[Candidate], lapsed: Sequence[Sitting], *, expanded: bool
) -> None:
    now = database().now()
    if exam.renews:
        candidates = [each for each in candidates if each.is_expected(now)]
    ended = [each.result for each in candidates if each.result]
    run_out = sum(each in lapsed for each in ended)
    passed = sum(each.passed for each in ended) - run_out
    sitting = sum(bool(each.under_way) for each in candidates)
    label = facts(
        f"**{len(ended)} of {len(candidates)}** have taken it",
        f"**{passed}** passed" if ended else None,
        f"**{run_out}** lapsed" if run_out else None,
        f"**{sitting}** sitting now" if sitting else None,
    )
    label = label if ended or exam.has_opened(now) else "Extra time"
    who = st.expander(
        label, expanded and exam.has_opened(now), key=f"candidates {exam.id}", on_change="rerun"
    )
    if not who.open:
        return
    who.caption("Choose a trainee to see their answers, give extra time or change a mark.")
    shown = paged(candidates, f"exam {exam.id}", who)
    with who, cards.tiles(str(exam.id)):
        for each in shown:
            badge = candidate_page.badge(each, lapsed)
            if cards.tile(_view_of(each), each.person.listed_as, badge):
                go_to(ClassQuery.at(view=_view_of(each)))
                st.rerun()


def _view_of(candidate: Candidate) -> str:
    return candidate_view(candidate.exam.id, candidate.person.id)
