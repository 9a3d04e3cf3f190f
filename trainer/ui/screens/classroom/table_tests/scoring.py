"""One trainee's scorecard, for a phone in one hand at the table. Every tap is kept."""

import streamlit as st

from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.classes.classes import Class
from trainer.school.coursework.qualifying import scoring
from trainer.school.coursework.qualifying.scorecards import Scorecard, scorecard_of
from trainer.school.coursework.qualifying.scoring import NOT_SEEN, Marks
from trainer.school.coursework.table_tests import TOP_RATING, sign_off, table_tests_of
from trainer.school.practice.class_work import trainee_in
from trainer.ui.parts import address, qualifying
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Tone
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, tag
from trainer.ui.parts.qualifying.score import show_history
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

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
                show_history(tests)
        if klass.archived:
            st.caption("This class is archived.")
        else:
            _card(klass.id, person_id)


@st.fragment
def _card(class_id: int, person_id: int) -> None:
    db, actor = database(), visitor()
    card = scorecard_of(db, actor, class_id)
    kept = scoring.unsigned_marks(db, actor, class_id).get(person_id, Marks())
    key = f"card {class_id} {person_id} {st.session_state.get('cards left', 0)}"
    with st.container(key="scorecard", gap="xsmall"):
        if (marks := _marks(card, kept, key)) != kept:
            scoring.keep_marks(db, actor, class_id, person_id, marks)
        with st.container(key="scorecard-foot", gap="xsmall"):
            refusal = st.empty()
            row = st.container(horizontal=True, wrap=False, vertical_alignment="center")
            row.html(_running_mark(card, marks))
            if row.button("Sign the card", type="primary", key=f"sign {key}"):
                with refusal, refusals_shown():
                    scoring.sign_card(db, actor, class_id, person_id, marks)
                    _leave()
                    st.rerun()
    _other_ways(class_id, person_id, marks.note, key)


def _marks(card: Scorecard, kept: Marks, key: str) -> Marks:
    st.caption(f"1 is poor, {TOP_RATING} is excellent, and a dash is not seen.")
    ratings = {
        row.name: st.segmented_control(
            plain(row.name),
            _RATINGS,
            required=True,
            format_func=_RATINGS.__getitem__,
            width="stretch",
            key=_starting_as(kept.ratings.get(row.name), f"rating {row.name} {key}"),
        )
        for row in card.rows
    }
    if card.fails:
        st.subheader("Automatic fails", anchor=False)
    with st.container(gap=None):
        fails = tuple(
            fail
            for fail in card.fails
            if st.checkbox(plain(fail), key=_starting_as(fail in kept.fails, f"fail {fail} {key}"))
        )
    note = st.text_area(
        "Notes, which the trainee sees",
        max_chars=LONGEST_NOTE,
        key=_starting_as(kept.note, f"note {key}"),
    )
    return Marks({name: n for name, n in ratings.items() if n is not None}, fails, note)


def _starting_as(value: object, key: str) -> str:
    st.session_state.setdefault(key, value)
    return key


def _running_mark(card: Scorecard, marks: Marks) -> Markup:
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
                scoring.keep_marks(db, actor, class_id, person_id, Marks())
                _leave()
                st.rerun()


def _leave() -> None:
    """The next card starts from what is stored, not from these widgets."""
    st.session_state["cards left"] = st.session_state.get("cards left", 0) + 1
    address.go_to(section="table_tests")
