"""One trainee's scorecard, for a phone in one hand at the table. Every tap is kept."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import streamlit as st

from trainer.errors import RefusedError
from trainer.school.access.names import LONGEST_NAME
from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.qualifications import scoring
from trainer.school.qualifications.definitions import Way
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.scorecards import TOP_RATING, Scorecard
from trainer.school.qualifications.scoring import BLANK, NOT_SEEN, UnsignedCard
from trainer.school.qualifications.statuses import standings_of
from trainer.ui.parts import fields, qualifying
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Tone
from trainer.ui.parts.coursework.words import counted
from trainer.ui.parts.markup import Markup, plain, tag
from trainer.ui.parts.qualifying.standing import result_in_full
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.qualifications.moving import move, named_in_address
from trainer.ui.screens.qualifications.record import person_named

_LOOK_AGAIN_SECONDS = 3  # for marks made on another device
_IN_USE_SECONDS = 5  # a field changed so lately is not redrawn, which would take the focus away
_RATINGS = {NOT_SEEN: "–"} | {rating: str(rating) for rating in range(1, TOP_RATING + 1)}


def show(qualification_id: int, person_id: int) -> None:
    qualification, trainee = named_in_address(qualification_id), person_named(person_id)
    earlier = [
        result
        for each in standings_of(database(), visitor(), person_id, time_zone())
        if each.qualification.id == qualification_id
        for result in reversed(each.completions)
    ]
    st.html(cards.STYLE)
    st.html(qualifying.STYLE)
    with st.container(width=560):
        st.button("← Qualifications", type="tertiary", on_click=_leave)
        st.header(plain(trainee.listed_as), anchor=False)
        st.caption(plain(qualification.label))
        if earlier:
            with st.expander(counted(len(earlier), "earlier result")):
                st.html(tag("div", *map(result_in_full, earlier)))
        _card(qualification_id, person_id, rated=set())


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _card(qualification_id: int, person_id: int, rated: set[str]) -> None:
    """Draw the card. `rated` gathers the rows that have had a rating since the page was drawn."""
    db, actor = database(), visitor()
    qualification, key = named_in_address(qualification_id), f"card {qualification_id} {person_id}"
    if qualification.retired or not (card := qualification.definition.scorecard):
        st.info("This qualification has no table test just now.")
        return
    marks = scoring.unsigned_marks(db, actor, qualification_id).get(person_id, BLANK)
    if rated and marks == BLANK:
        st.toast("That card has been signed or discarded. This is a new one.", duration="infinite")
        st.rerun()  # to list it among the earlier results
    rated.update(marks.ratings)
    marks = marks.on(card)
    with st.container(key="scorecard", gap="xsmall"):
        _fields(qualification_id, person_id, card, marks)
        title = st.text_input(
            "Your title, for the record (optional)",
            max_chars=LONGEST_NAME,
            key="examiner's title",
            live="100ms",
            persist_state="session",
        )
        with st.container(key="scorecard-foot", gap="xsmall"):
            refusal = st.empty()
            row = st.container(horizontal=True, wrap=False, vertical_alignment="center")
            row.html(_running_mark(card, marks))
            if row.button("Sign the card", type="primary", key=f"sign {key}"):
                try:
                    scoring.sign_card(db, actor, qualification_id, person_id, marks, title)
                except RefusedError as why:
                    st.session_state["not signed"] = (key, marks, str(why))
                else:
                    _leave()
                    st.rerun()
            # It is remembered, or the next look at the card would take it away unread.
            if (refused := st.session_state.get("not signed")) and refused[:2] == (key, marks):
                refusal.error(plain(refused[2]))
    _other_ways(qualification_id, person_id, marks.note, title, key)


def _fields(qualification_id: int, person_id: int, card: Scorecard, marks: UnsignedCard) -> None:
    def bound(name: str, stored: object, as_marks: Callable[[Any], UnsignedCard]) -> dict[str, Any]:
        """Give a widget a key, and have it store its own change and nothing else.

        One that no longer shows what is stored gets a new key. Were its value set instead, a
        browser that had yet to hear of it would send the old value back as a change.
        """
        state, name = st.session_state, f"{name} {qualification_id} {person_id}"
        key = state.setdefault(name, f"{name} first")
        if key not in state or monotonic() >= state.get(f"{key} in use until", 0):
            if state.get(key, stored) != stored or state.get(f"{key} was", stored) != stored:
                key = state[name] = f"{name} {fields.fresh_key()}"
            state[f"{key} was"] = stored

        def keep() -> None:
            edit = (as_marks(state[key]), as_marks(state[f"{key} was"]))
            scoring.keep_marks(database(), visitor(), qualification_id, person_id, *edit)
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


def _other_ways(qualification_id: int, person_id: int, note: str, title: str, key: str) -> None:
    db, actor = database(), visitor()
    with st.expander("Without the card", key=f"without {key}"):
        st.caption("Any ratings above are discarded. A sign-off keeps the notes.")
        passed, failed = st.button("Sign off as passed"), st.button("Record as not passed")
        if st.button("Discard the card") or passed or failed:
            with refusals_shown():
                if passed or failed:
                    result = Result(
                        Way.SCORECARD, None, passed, None, None, actor.name, title, note
                    )
                    enter(db, actor, [Entry(qualification_id, person_id, result)], time_zone())
                scoring.discard_marks(db, actor, qualification_id, person_id)
                _leave()
                st.rerun()


def _leave() -> None:
    st.session_state.pop("not signed", None)
    move()
