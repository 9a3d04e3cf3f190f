"""What a trainee has to do, and what they have done."""

from collections.abc import Mapping, Sequence
from datetime import datetime

import streamlit as st

from drills.catalogue import CATALOGUE
from trainer.school.access.people import Person
from trainer.school.access.permissions import exam_under_way
from trainer.school.classes.classes import Class, classes_attended, classes_joined
from trainer.school.coursework.exams import State
from trainer.school.coursework.results import Candidate, Sitting, my_exams, sittings_of
from trainer.school.coursework.sittings import sit
from trainer.school.coursework.standings import Standing, my_standings
from trainer.school.coursework.table_tests import TableTest, table_tests_of
from trainer.ui.parts.coursework.cards import Badge, Tone, card, headline, pass_badge
from trainer.ui.parts.coursework.words import (
    assignment_in_words,
    counted,
    due_in_words,
    exam_in_words,
    facts,
    moment,
)
from trainer.ui.parts.labels import told_apart
from trainer.ui.parts.qualifying.score import show_test
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.screens.my_class import notices, paused
from trainer.ui.screens.my_class.work import go_to
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.navigation import page
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import visitor

_LOOK_AGAIN_SECONDS = 5


def show(person: Person) -> None:
    db = database()
    joined = classes_joined(db, person)
    st.title(plain(joined[0].name) if len(joined) == 1 else "My class", anchor=False)
    paused.show(person)
    exams = _exams_to_sit(person, joined)
    standings = _standings(person, joined)
    to_do = [each for each in standings if not each.passed_at]
    names = _class_names(person)
    pressing, settled = notices.notices_for(person, joined)
    notices.show(pressing, names)

    if not joined:
        st.write("You are not in a class just now.")
        st.page_link(page("account"), label="Join one with its code →")
    elif not (exams or to_do or pressing):
        st.write("Nothing is due.")
        st.page_link(page("practice"), label="Practice →")
    elif exams or to_do:
        st.header("To do", anchor=False)
    for candidate in exams:
        _exam(candidate, names)
    for standing in to_do:
        _assignment(standing, db.now(), names)
    if joined:
        _await_news(exams, standings)

    _results(sittings_of(db, person, person.id), table_tests_of(db, person, person.id), names)
    if done := [each for each in standings if each.passed_at]:
        st.header("Done", anchor=False)
        for standing in reversed(done):
            _assignment(standing, db.now(), names)
    if settled:
        st.header("Up to date", anchor=False)
        notices.show(settled, names)


def _class_names(person: Person) -> dict[int, str]:
    """By id. Someone with one class needs no telling, and gets none."""
    attended = classes_attended(database(), person)
    names = told_apart(
        {klass.id: klass.name for klass, _ in attended},
        {klass.id: ", ".join(instructors) for klass, instructors in attended},
    )
    return names if len(names) > 1 else {}


def _exams_to_sit(person: Person, joined: Sequence[Class]) -> list[Candidate]:
    return [each for klass in joined for each in my_exams(database(), person, klass.id)]


def _standings(person: Person, joined: Sequence[Class]) -> list[Standing]:
    found = (each for klass in joined for each in my_standings(database(), person, klass.id))
    return sorted(found, key=lambda each: each.assignment.due_at)


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _await_news(exams: list[Candidate], standings: list[Standing]) -> None:
    """So that a room of trainees need not reload when the instructor sets or opens something."""
    person = visitor()
    joined = classes_joined(database(), person)
    now = (_exams_to_sit(person, joined), _standings(person, joined))
    if exam_under_way(database(), person) or now != (exams, standings):
        st.rerun()


def _exam(candidate: Candidate, names: Mapping[int, str]) -> None:
    exam, is_open = candidate.exam, candidate.exam.state is State.OPEN
    badge = Badge("Exam · open now", Tone.BUSY) if is_open else Badge("Exam · not open")
    with card(f"exam-{exam.id}"):
        terms = facts(names.get(exam.class_id), exam_in_words(exam, candidate.extra_minutes))
        beside = headline(exam.terms.title, badge, terms)
        if is_open and beside.button("Take the exam", type="primary", key=f"sit {exam.id}"):
            _before_starting(candidate)


@st.dialog("Ready?")
def _before_starting(candidate: Candidate) -> None:
    exam = candidate.exam
    questions, minutes = counted(exam.blueprint.length, "question"), candidate.minutes
    st.markdown(
        f"**{questions} in {counted(minutes, 'minute')}.**\n"
        "- The clock runs even if you leave the page.\n"
        "- An answer cannot be changed. You see how you did at the end.\n"
        "- Practice, lessons and the pay card are closed until then."
    )
    if st.button("Start the clock", type="primary", width="stretch"):
        with refusals_shown():
            sit(database(), visitor(), exam.id, CATALOGUE)
            st.rerun()


def _assignment(standing: Standing, now: datetime, names: Mapping[int, str]) -> None:
    assignment, go, best = standing.assignment, standing.under_way, standing.best
    due = due_in_words(assignment.due_at)
    if standing.passed_at:
        badge = Badge(standing.status, Tone.GOOD)
    elif standing.is_overdue(now):
        badge = Badge(f"Was due {due}", Tone.BAD)
    else:
        badge = Badge(f"Due {due}", Tone.BUSY)
    begun = f"{go.answered} of {go.length} answered" if go and go.answered else None
    so_far = facts(f"Your best is {best.percent}%" if best else None, begun)
    with card(f"assignment-{assignment.id}"):
        terms = facts(names.get(assignment.class_id), assignment_in_words(assignment.plan))
        headline(assignment.plan.title, badge, terms, so_far).button(
            "Keep going" if begun else "Go again" if best else "Start",
            key=f"do {assignment.id}",
            type="secondary" if standing.passed_at else "primary",
            on_click=go_to,
            kwargs={"assignment": assignment.id},
        )


def _results(
    sittings: Sequence[Sitting], table_tests: Sequence[TableTest], names: Mapping[int, str]
) -> None:
    if sittings or table_tests:
        st.header("Results", anchor=False)
    for sitting in reversed(sittings):
        when = facts(
            names.get(sitting.exam.class_id),
            moment(sitting.started_at),
            f"sitting {sitting.number}" if sitting.number > 1 else None,
            "mark changed by an instructor" if sitting.overrides else None,
        )
        with card(f"sitting-{sitting.run_id}"):
            badge = pass_badge(sitting.passed, sitting.mark)
            headline(sitting.exam.terms.title, badge, when).button(
                "Review",
                key=f"review {sitting.run_id}",
                on_click=go_to,
                kwargs={"sitting": sitting.run_id},
            )
    for place, test in enumerate(reversed(table_tests)):
        show_test(test, place, names.get(test.class_id))
