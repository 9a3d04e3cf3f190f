"""What a trainee has to do, and what they have done."""

from collections.abc import Mapping, Sequence

import streamlit as st

from drills.audition import deal_hands
from drills.catalogue import CATALOGUE
from trainer.dates import day_and_time
from trainer.school.access.people import Person
from trainer.school.access.permissions import exam_under_way
from trainer.school.classes.classes import classes_attended, classes_joined
from trainer.school.coursework.exams import State
from trainer.school.coursework.results import Candidate, sittings_of
from trainer.school.coursework.sittings import sit
from trainer.school.coursework.table_tests import table_tests_of
from trainer.ui.parts.address import MyClassQuery, go_to
from trainer.ui.parts.coursework.cards import Badge, Tone, card, headline, pass_badge
from trainer.ui.parts.coursework.words import (
    counted,
    due_in_words,
    exam_in_words,
    facts,
    work_in,
)
from trainer.ui.parts.fields import told_apart
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.qualifying.lapses import my_lapsed
from trainer.ui.parts.qualifying.score import show_test
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.my_class import assignment_cards, notices, paused
from trainer.ui.screens.my_class.due import Due, Work, due_for

_LOOK_AGAIN_SECONDS = 5
_DONE_SHOWN = 3


def show(person: Person) -> None:
    db = database()
    joined = classes_joined(db, person)
    st.title(plain(joined[0].name) if len(joined) == 1 else "My class", anchor=False)
    paused.show(person)
    due, names = due_for(db, person, joined), _class_names(person)
    pressing, settled = notices.notices_for(person, joined)
    notices.show(pressing, names)

    if not joined:
        st.write("You are not in a class just now.")
        st.page_link(page("account"), label="Join one with its code →")
    elif not (due.this_week or due.overdue or due.later or pressing):
        st.write("Nothing is due.")
        st.page_link(page("practice"), label="Practice →")
    _listed("This week", due.this_week, names, leads=True)
    _listed("Overdue", due.overdue, names, leads=not due.this_week)
    _listed("Later", due.later, names, leads=not (due.this_week or due.overdue))
    if due.coming:
        st.header("Coming up", anchor=False)
        assignment_cards.list_coming(due.coming, names)
    if joined:
        _await_news(due)

    _results(person, names)
    _listed("Done", due.done[:_DONE_SHOWN], names)
    if earlier := due.done[_DONE_SHOWN:]:
        with (more := st.expander(f"{len(earlier)} more", key="done", on_change="rerun")):
            _listed("", earlier if more.open else [], names)
    if settled:
        st.header("Other notices" if pressing else "Up to date", anchor=False)
        notices.show(settled, names)


def _listed(
    heading: str, listed: Sequence[Work], names: Mapping[int, str], *, leads: bool = False
) -> None:
    if heading and listed:
        st.header(heading, anchor=False)
    for place, each in enumerate(listed):
        if isinstance(each, Candidate):
            _exam(each, names)
        else:
            assignment_cards.show(each, database().now(), names, is_next=leads and not place)


def _class_names(person: Person) -> dict[int, str]:
    """Label a trainee's classes, by id. Someone with one class needs no labels, and gets none."""
    attended = classes_attended(database(), person)
    names = told_apart(
        {klass.id: klass.name for klass, _ in attended},
        {klass.id: ", ".join(instructors) for klass, instructors in attended},
    )
    return names if len(names) > 1 else {}


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _await_news(shown: Due) -> None:
    """Rerun when the instructor sets or opens something, so a room of trainees need not reload."""
    person = visitor()
    db = database()
    if exam_under_way(db, person) or due_for(db, person, classes_joined(db, person)) != shown:
        st.rerun()


def _exam(candidate: Candidate, names: Mapping[int, str]) -> None:
    exam, is_open = candidate.exam, candidate.may_sit(database().now())
    badge = Badge("Exam · open now", Tone.BUSY) if is_open else Badge("Exam · missed", Tone.BAD)
    if is_open and exam.state is State.DATED and exam.due_at:
        badge = Badge(f"Exam · open until {due_in_words(exam.due_at)}", Tone.BUSY)
    with card(f"exam-{exam.id}"):
        terms = facts(names.get(exam.class_id), exam_in_words(exam, candidate.extra_minutes))
        beside = headline(exam.terms.title, badge, terms)
        if is_open and beside.button("Take the exam", type="primary", key=f"sit {exam.id}"):
            _before_starting(candidate)


@st.dialog("Ready?")
def _before_starting(candidate: Candidate) -> None:
    exam = candidate.exam
    questions, minutes = work_in(exam), candidate.minutes
    st.markdown(
        f"**{questions} in {counted(minutes, 'minute')}.**\n"
        "- The clock runs even if you leave the page.\n"
        "- An answer cannot be changed. You see how you did at the end.\n"
        "- Practice, lessons and the pay card are closed until then."
    )
    if st.button("Start the clock", type="primary", width="stretch"):
        with refusals_shown():
            sit(database(), visitor(), exam.id, CATALOGUE, deal_hands)
            st.rerun()


def _results(person: Person, names: Mapping[int, str]) -> None:
    db, lapsed = database(), my_lapsed(person)
    sittings = sittings_of(db, person, person.id)
    table_tests = table_tests_of(db, person, person.id)
    if sittings or table_tests:
        st.header("Results", anchor=False)
    for sitting in reversed(sittings):
        when = facts(
            names.get(sitting.exam.class_id),
            day_and_time(sitting.started_at, time_zone()),
            f"sitting {sitting.number}" if sitting.number > 1 else None,
            "mark changed by an instructor" if sitting.overrides else None,
        )
        with card(f"sitting-{sitting.run_id}"):
            badge = pass_badge(sitting.passed, sitting.mark, has_lapsed=sitting in lapsed)
            headline(sitting.exam.terms.title, badge, when).button(
                "Review",
                key=f"review {sitting.run_id}",
                on_click=go_to,
                args=(MyClassQuery(sitting=sitting.run_id),),
            )
    for place, test in enumerate(reversed(table_tests)):
        show_test(test, place, lapsed, names.get(test.class_id))
