"""Draws one person's record, with the forms that enter a result and correct one."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation

import streamlit as st

from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.school.access.names import LONGEST_NAME
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.classes.checks import LONGEST_NOTE
from trainer.school.qualifications.completions import Completion
from trainer.school.qualifications.dealers import people_of
from trainer.school.qualifications.definitions import Qualification, Way, qualifications_of
from trainer.school.qualifications.entering import Entry, Result, correct, enter
from trainer.school.qualifications.passes import PassStanding
from trainer.school.qualifications.same_day import UnknownOrderError
from trainer.school.qualifications.statuses import standings_of
from trainer.ui.parts import fields, qualifying
from trainer.ui.parts.address import TABLE_TEST
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.words import facts
from trainer.ui.parts.markup import plain
from trainer.ui.parts.qualifying.notice import local_day
from trainer.ui.parts.qualifying.standing import dates_of, result_in_full, status_badge
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.qualifications.moving import heading, move


def show(person_id: int) -> None:
    db, actor = database(), visitor()
    listed = standings_of(db, actor, person_id, time_zone())
    person, left_at = (
        (listed[0].person, listed[0].left_at) if listed else (person_named(person_id), None)
    )
    st.html(cards.STYLE)
    st.html(qualifying.STYLE)
    heading(person.listed_as)
    if numbers := facts(
        person.student_id and f"ID {person.student_id}",
        person.license_number and f"License {person.license_number}",
        f"Left {local_day(left_at)}. To change this, add them to a class." if left_at else None,
    ):
        st.caption(plain(numbers))
    for standing in listed:
        _standing(standing)
    if left_at:
        return
    shown = {each.qualification.id for each in listed}
    if others := [each for each in qualifications_of(db, actor) if each.id not in shown]:
        with st.expander("Other qualifications", expanded=not listed):
            for each in others:
                with cards.card(f"held-{each.id}"), cards.headline(each.label, None):
                    _buttons(each, person)


def person_named(person_id: int) -> Person:
    for person in people_of(database(), visitor(), only=person_id):
        return person
    raise NotAllowedError("Those records are not yours to see.")


def _standing(standing: PassStanding) -> None:
    qualification, person = standing.qualification, standing.person
    about = facts(
        dates_of(standing),
        "retired" if qualification.retired else None if standing.is_required else "not required",
        "the re-check is open to them" if standing.may_recheck(database().now()) else None,
    )
    with cards.card(f"held-{qualification.id}"):
        with cards.headline(qualification.label, status_badge(standing), about):
            if not (qualification.retired or standing.left_at):
                _buttons(qualification, person)
        for result in reversed(standing.history):
            row = st.container(horizontal=True, wrap=False)
            row.html(result_in_full(result))
            may_correct = result.entry_id and result.counts and not standing.left_at
            key = f"correct {result.entry_id}"
            if may_correct and row.button("Correct this", key, type="tertiary"):
                _correct(result, fields.fresh_key())


def _buttons(qualification: Qualification, person: Person) -> None:
    its = qualification.id
    with st.container(horizontal=True, width="content", gap="xsmall"):
        if qualification.definition.scorecard:
            there = {"person": person.id, "view": TABLE_TEST, "toward": its}
            st.button("Score a table test", f"score {its}", on_click=move, kwargs=there)
        if qualification.definition.hours and st.button("Attest hours", f"hours {its}"):
            _enter(qualification, person, Way.HOURS, fields.fresh_key())
        if st.button("Enter a result", f"enter {its}"):
            _enter(qualification, person, Way.PAPER, fields.fresh_key())


@st.dialog("Add to the record")
def _enter(qualification: Qualification, person: Person, way: Way, key: str) -> None:
    db, actor = database(), visitor()
    st.caption(plain(facts(person.listed_as, qualification.label)))
    blank = Completion(qualification, person.id, way, db.now(), True, examiner=actor.name)
    with st.form(f"enter {key}", border=False, enter_to_submit=False):
        form, above_the_button = _ResultForm(blank, key), st.container()
        if st.form_submit_button("Enter it", type="primary"):
            with above_the_button, refusals_shown(), form.asking_the_order():
                entry = Entry(qualification.id, person.id, form.result())
                if not enter(db, actor, [entry], time_zone()):
                    raise RefusedError(
                        "That is on the record already. If this is a second one that day, say so"
                        " in the note."
                    )
                st.rerun()


@st.dialog("Correct an entry")
def _correct(old: Completion, key: str) -> None:
    st.caption("The old entry stays on the record, struck out, with your name and reason.")
    with st.form(f"correct {key}", border=False, enter_to_submit=False):
        form = _ResultForm(old, key)
        reason = st.text_input("Reason for the correction", "", LONGEST_NOTE, f"reason {key}")
        above_the_buttons = st.container()  # below them, a refusal may be off the screen
        with st.container(horizontal=True):
            is_replaced = st.form_submit_button("Save the correction", type="primary")
            is_struck = st.form_submit_button("Strike it out")
        if old.entry_id and (is_replaced or is_struck):
            with above_the_buttons, refusals_shown(), form.asking_the_order():
                result = form.result() if is_replaced else None
                correct(database(), visitor(), old.entry_id, result, reason, time_zone())
                st.rerun()


class _ResultForm:
    """Draws a result's fields, filled in from `was`, and reads them once the form is sent."""

    def __init__(self, was: Completion, key: str) -> None:
        def text(label: str, value: object, longest: int = LONGEST_NAME) -> str:
            shown = "" if value is None else str(value)
            return st.text_input(label, shown, longest, f"{label} {key}", autocomplete="off")

        self.way, self.passed, self.score = was.way, True, None
        self.day = fields.day("Date", day_of(was.done_at, time_zone()), f"day {key}")
        if was.way is not Way.HOURS:
            self.passed = st.radio(
                "Result",
                (True, False),
                0 if was.passed else 1,
                lambda passed: "Passed" if passed else "Not passed",
                f"passed {key}",
                horizontal=True,
            )
            self.score = fields.optional_number("Score, %", was.score, f"score {key}", "optional")
        has_hours = was.way is Way.HOURS or was.hours
        self.hours = text("Hours", was.hours) if has_hours else ""
        with st.container(horizontal=True):
            self.examiner = text("Examiner", was.examiner)
            self.title = text("Examiner's title", was.examiner_title)
        self.note = text("Note, which the trainee sees", was.note, LONGEST_NOTE)
        self._key, self._order = key, st.container()
        self.came_last = self._ask_the_order() if f"asked {key}" in st.session_state else None

    @contextmanager
    def asking_the_order(self) -> Iterator[None]:
        """Add a question to the form, if the block finds a pass and a fail on one day."""
        try:
            yield
        except UnknownOrderError:
            if f"asked {self._key}" not in st.session_state:
                st.session_state[f"asked {self._key}"] = True
                self._ask_the_order()
            raise

    def _ask_the_order(self) -> bool | None:
        return self._order.radio(
            "Was this the last test of that day?",
            (True, False),
            None,
            lambda came_last: "Yes" if came_last else "No",
            f"last {self._key}",
            horizontal=True,
        )

    def result(self) -> Result:
        return Result(
            *(self.way, self.day, self.passed, self.score, typed_hours(self.hours)),
            *(self.examiner, self.title, self.note),
            came_last=self.came_last,
        )


def typed_hours(text: str) -> Decimal | None:
    try:
        return Decimal(text) if text.strip() else None
    except InvalidOperation:
        raise RefusedError(f"“{text}” is not a number of hours, such as 7.5.") from None
