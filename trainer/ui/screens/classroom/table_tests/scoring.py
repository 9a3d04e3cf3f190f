"""One trainee's scorecard, for a phone in one hand at the table. Every tap is kept."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying import scoring
from trainer.school.coursework.qualifying.scorecards import Scorecard, scorecard_of
from trainer.school.coursework.qualifying.scoring import BLANK, NOT_SEEN, UnsignedCard
from trainer.school.coursework.table_tests import TOP_RATING, sign_off, table_tests_of
from trainer.school.practice.class_work import trainee_in
from trainer.ui.parts import fields, qualifying
from trainer.ui.parts.address import ClassQuery, go_to
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Tone
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.qualifying.lapses import lapsed_in
from trainer.ui.parts.qualifying.score import show_history
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import visitor

_LOOK_AGAIN_SECONDS = 3  # for marks made on another device
_IN_USE_SECONDS = 5  # a field changed so lately is not redrawn, which would take the focus away
_RATINGS = {NOT_SEEN: "–"} | {rating: str(rating) for rating in range(1, TOP_RATING + 1)}


def show(klass: Class, person_id: int) -> None:
    db, actor = database(), visitor()
    trainee = trainee_in(db, actor, klass.id, person_id)
    tests = [each for each in table_tests_of(db, actor, person_id) if each.class_id == klass.id]
    st.html(cards.STYLE)
    st.html(qualifying.STYLE)
    with st.container(width=560):
        st.button("← Table tests", type="tertiary", on_click=_leave)
        st.header(plain(trainee.listed_as), anchor=False)
        if tests:
            with st.expander(counted(len(tests), "earlier test"), klass.archived):
                show_history(tests, lapsed_in(klass.id, person_id))
        if klass.archived:
            st.caption("This class is archived.")
        else:
            _card(klass.id, person_id)


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _card(class_id: int, person_id: int) -> None:
    db, actor = database(), visitor()
    card, key = scorecard_of(db, actor, class_id), f"card {class_id} {person_id}"
    marks = scoring.unsigned_marks(db, actor, class_id).get(person_id, BLANK).on(card)
    with st.container(key="scorecard", gap="xsmall"):
        _fields(class_id, person_id, card, marks)
        with st.container(key="scorecard-foot", gap="xsmall"):
            refusal = st.empty()
            row = st.container(horizontal=True, wrap=False, vertical_alignment="center")
            row.html(_running_mark(card, marks))
            if row.button("Sign the card", type="primary", key=f"sign {key}"):
                try:
                    scoring.sign_card(db, actor, class_id, person_id, marks)
                except RefusedError as why:
                    st.session_state["not signed"] = (key, marks, str(why))
                else:
                    _leave()
                    st.rerun()
            # It is remembered, or the next look at the card would take it away unread.
            if (refused := st.session_state.get("not signed")) and refused[:2] == (key, marks):
                refusal.error(plain(refused[2]))
    _other_ways(class_id, person_id, marks.note, key)


def _fields(class_id: int, person_id: int, card: Scorecard, marks: UnsignedCard) -> None:
    def bound(name: str, stored: object, as_marks: Callable[[Any], UnsignedCard]) -> dict[str, Any]:
        """Give a widget a key, and have it store its own change and nothing else.

        One that no longer shows what is stored gets a new key. Were its value set instead, a
        browser that had yet to hear of it would send the old value back as a change.
        """
        state, name = st.session_state, f"{name} {class_id} {person_id}"
        key = state.setdefault(name, f"{name} first")
        if key not in state or monotonic() >= state.get(f"{key} in use until", 0):
            if state.get(key, stored) != stored or state.get(f"{key} was", stored) != stored:
                key = state[name] = f"{name} {fields.fresh_key()}"
            state[f"{key} was"] = stored

        def keep() -> None:
            edit = (as_marks(state[key]), as_marks(state[f"{key} was"]))
            scoring.keep_marks(database(), visitor(), class_id, person_id, *edit)
            state[f"{key} was"] = state[key]
            state[f"{key} in use until"] = monotonic() + _IN_USE_SECONDS

        return {"key": key, "on_change": keep}

    def rating(row: str) -> None:
        stored = marks.ratings.get(row)
        st.segmented_control(
            plain(row),
            _RATINGS,
            default=stored,
            required=True,
            format_func=_RATINGS.__getitem__,
            width="stretch",
            **bound(
                f"rating {row}", stored, lambda n: BLANK if n is None else UnsignedCard({row: n})
            ),
        )

    def automatic_fail(fail: str) -> None:
        stored = fail in marks.fails
        binding = bound(
            f"fail {fail}", stored, lambda on: UnsignedCard(fails=(fail,)) if on else BLANK
        )
        st.checkbox(plain(fail), stored, **binding)

    st.caption(f"1 is poor, {TOP_RATING} is excellent, and a dash is not seen.")
    for row in card.rows:
        rating(row.name)
    if card.fails:
        st.subheader("Automatic fails", anchor=False)
    with st.container(gap=None):
        for fail in card.fails:
            automatic_fail(fail)
    st.text_input(
        "Notes, which the trainee sees",
        marks.note,
        LONGEST_NOTE,
        autocomplete="off",
        live="100ms",  # a text area sends nothing until it loses the focus
        **bound("note", marks.note, lambda note: UnsignedCard(note=note)),
    )


def _running_mark(card: Scorecard, marks: UnsignedCard) -> Markup:
    score, blank = marks.score(card), marks.left_blank(card)
    figure = "–" if score.mark is None else f"{score.mark}%"
    if score.fails:
        verdict, why, tone = "Not passed", "Automatic fail", Tone.BAD
    elif blank:
        verdict, why, tone = figure, f"{counted(len(blank), 'row')} to rate", Tone.QUIET
    else:
        verdict = f"{'Passed' if score.passed else 'Not passed'} · {figure}"
        why, tone = f"Pass mark {card.pass_mark}%", Tone.GOOD if score.passed else Tone.BAD
    return tag("div", tag("b", verdict), tag("small", why), css=f"running-mark {tone}")


def _other_ways(class_id: int, person_id: int, note: str, key: str) -> None:
    db, actor = database(), visitor()
    with st.expander("Without the card", key=f"without {key}"):
        st.caption("Any ratings above are discarded. A sign-off keeps the notes.")
        passed, failed = st.button("Sign off as passed"), st.button("Record as not passed")
        if st.button("Discard the card") or passed or failed:
            with refusals_shown():
                if passed or failed:
                    sign_off(db, actor, class_id, person_id, passed=passed, note=note)
                scoring.discard_marks(db, actor, class_id, person_id)
                _leave()
                st.rerun()


def _leave() -> None:
    st.session_state.pop("not signed", None)
    go_to(ClassQuery.at(section="table_tests"))
