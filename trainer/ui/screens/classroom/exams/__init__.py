"""A class's exams: opening and closing them, and how each trainee stands."""

from collections.abc import Iterator, Sequence

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.school.coursework.current import results_on, work_set
from trainer.school.coursework.exams import Exam, State, set_state
from trainer.school.coursework.marks import Candidate, Sitting
from trainer.school.coursework.results import class_results, exam_results
from trainer.ui.parts import fields
from trainer.ui.parts.address import ClassQuery, as_number, candidate_view, go_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.assigned import exam_badge
from trainer.ui.parts.coursework.words import exam_in_words, facts
from trainer.ui.parts.paging import paged
from trainer.ui.parts.qualifying.lapses import lapsed_in
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.classroom.assignments.form import date_an_exam
from trainer.ui.screens.classroom.exams import candidate_page
from trainer.ui.screens.classroom.exams.exam_form import set_an_exam

_LOOK_AGAIN_SECONDS = 10
_MOST_UNFOLDED = 4


def show(klass: Class) -> None:
    db, actor = database(), visitor()
    _, exams = work_set(db, actor, klass.id)
    st.html(cards.STYLE)
    if candidate := _candidate_in_view(klass):
        candidate_page.show(candidate, may_change=not klass.archived)
        if candidate.under_way or candidate.has_sitting_left:
            _await_start_or_end(candidate)
        return

    taken = [exam.terms.title for exam in exams]
    if st.button("Set an exam", type="primary", disabled=klass.archived):
        set_an_exam(klass, taken, fields.fresh_key())
    if not exams:
        st.write("None yet. The payout test and the audition are ready to open.")
    now, lapsed = klass.as_of(database().now()), lapsed_in(klass.id)
    to_come = [exam for exam in exams if exam.is_to_come(now)]
    so_far = [exam for exam in reversed(exams) if not exam.is_to_come(now)]
    so_far.sort(key=lambda exam: not exam.is_open_at(now))
    first = max(_MOST_UNFOLDED, sum(exam.is_open_at(now) for exam in so_far))
    _cards(klass, so_far[:first], taken, lapsed, first_open=True)
    if earlier := so_far[first:]:
        with (fold := st.expander(f"{len(earlier)} earlier", key="earlier", on_change="rerun")):
            if fold.open:
                _cards(klass, paged(earlier, f"exams {klass.id}"), taken, lapsed)
    if to_come:
        later = st.expander(f"{len(to_come)} to come", not so_far, key="to come", on_change="rerun")
        with later:
            if later.open:
                _cards(klass, to_come, taken, lapsed)


def _candidate_in_view(klass: Class) -> Candidate | None:
    view = ClassQuery.here().view or ""
    if not (person_id := as_number(view.partition("-")[2])):
        return None
    theirs = class_results(database(), visitor(), klass.id, person_id)
    return next((each for _, row in theirs for each in row if _view_of(each) == view), None)


def _cards(
    klass: Class,
    exams: Sequence[Exam],
    taken: Sequence[str],
    lapsed: Sequence[Sitting],
    *,
    first_open: bool = False,
) -> None:
    listed = results_on(database(), visitor(), klass.id, {exam.id for exam in exams})
    by_exam = {exam.id: row for exam, row in listed}
    for place, exam in enumerate(each for each in exams if each.id in by_exam):
        candidates, expanded = by_exam[exam.id], first_open and place == 0
        with cards.card(f"exam-{exam.id}"):
            _heading(klass, exam, taken)
            if exam.is_open_at(database().now()) or any(each.under_way for each in candidates):
                _live(exam, iter([candidates]), lapsed, expanded=expanded)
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
def _live(
    exam: Exam, just_read: Iterator[list[Candidate]], lapsed: Sequence[Sitting], *, expanded: bool
) -> None:
    """Draw the candidates that the page has just read, and read them afresh on each later call."""
    candidates = next(just_read, None) or exam_results(database(), visitor(), exam.id)
    _candidates(exam, candidates, lapsed, expanded=expanded)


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
    run_out = len({each.run_id for each in ended} & {each.run_id for each in lapsed})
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
