"""Draws a class's part of Today: open exams, notices, and work beside the session."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

import streamlit as st

from drills.audition import deal_hands
from trainer.quiz.learner.day import Activity, Part
from trainer.school.access.people import Person
from trainer.school.access.permissions import exam_under_way
from trainer.school.classes.classes import classes_attended
from trainer.school.coursework.exams import State
from trainer.school.coursework.marks import Candidate
from trainer.school.coursework.my_work import MyWork
from trainer.school.coursework.sittings import sit
from trainer.school.coursework.standings import Standing
from trainer.school.qualifications.rechecks import due_rechecks
from trainer.ui.parts.coursework.cards import STYLE, Badge, Tone, card, headline
from trainer.ui.parts.coursework.words import (
    due_in_words,
    exam_in_words,
    facts,
)
from trainer.ui.parts.fields import told_apart
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import page
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import time_zone, visitor
from trainer.ui.screens.my_class import assignment_cards, notices, passes, paused
from trainer.ui.screens.my_class.due import Due, Work, due_for

_LOOK_AGAIN_SECONDS = 5


def show_pressing(mine: MyWork, names: Mapping[int, str]) -> bool:
    """Draw a paused class, open exams and notices, and tell whether there is an exam to take."""
    db, person, due = mine.db, mine.person, due_for(mine)
    st.html(STYLE)
    paused.show(person)
    _listed(exams := [each for each in due.this_week if isinstance(each, Candidate)], names)
    open_now = {each.exam.first_id for each in exams}
    to_do = (*due.this_week, *due.overdue, *due.later)
    assigned = {each.assignment.plan.manual_page for each in to_do if isinstance(each, Standing)}
    rechecks = [
        each
        for each in due_rechecks(db, person, time_zone())
        if open_now.isdisjoint(each.standing.qualification.definition.exam_ids)
        and (each.exam or assigned.isdisjoint(each.standing.qualification.definition.page_ids))
    ]
    for each in rechecks:
        passes.show_recheck(each)
    pressing, _ = notices.notices_for(person, mine.classes)
    notices.show(pressing, names)
    return bool(exams) or any(each.exam for each in rechecks)


def show_the_rest(mine: MyWork, names: Mapping[int, str], to_do: Collection[Part]) -> None:
    """Draw the class work that is not among the session's parts `to_do`, and watch for more."""
    if not (joined := mine.classes):
        st.write("You are not in a class just now.")
        st.page_link(page("account"), label="Join one with its code →")
        return
    st.header(plain(joined[0].name) if len(joined) == 1 else "Your classes", anchor=False)
    due = due_for(mine)
    this_week = [each for each in due.this_week if isinstance(each, Standing)]
    beside = [
        each
        for each in (*this_week, *due.overdue, *due.later)
        if isinstance(each, Candidate) or not any(_does(part, each) for part in to_do)
    ]
    _listed(beside, names)
    if not beside:
        is_clear = not (due.this_week or due.overdue or due.later)
        st.write("Nothing is due." if is_clear else "All that is due is above.")
    if due.coming:
        st.caption("Coming up")
        assignment_cards.list_coming(due.coming, names)
    _await_news(due, count())


def _does(part: Part, standing: Standing) -> bool:
    if unit := standing.assignment.plan.lesson:
        return (part.activity, part.subject) == (Activity.LESSON, unit)
    return (part.activity, part.subject) == (Activity.ASSIGNMENT, str(standing.assignment.id))


def _listed(listed: Sequence[Work], names: Mapping[int, str]) -> None:
    for each in listed:
        if isinstance(each, Candidate):
            _exam(each, names)
        else:
            assignment_cards.show(each, database().now(), names)


def class_names(person: Person) -> dict[int, str]:
    """Label a trainee's classes, by id. Someone with one class needs no labels, and gets none."""
    attended = classes_attended(database(), person)
    names = told_apart(
        {klass.id: klass.name for klass, _ in attended},
        {klass.id: ", ".join(instructors) for klass, instructors in attended},
    )
    return names if len(names) > 1 else {}


@st.fragment(run_every=_LOOK_AGAIN_SECONDS)
def _await_news(shown: Due, looks: Iterator[int]) -> None:
    """Rerun when the instructor sets or opens something, so a room of trainees need not reload."""
    if not next(looks):  # the first call is part of the page, which has just read it all
        return
    db, person = database(), visitor()
    if exam_under_way(db, person) or due_for(MyWork(db, person)) != shown:
        st.rerun()


def _exam(candidate: Candidate, names: Mapping[int, str]) -> None:
    exam, is_open = candidate.exam, candidate.may_sit(database().now())
    badge = Badge("Exam · open now", Tone.BUSY) if is_open else Badge("Exam · missed", Tone.BAD)
    if is_open and exam.state is State.DATED and exam.due_at:
        badge = Badge(f"Exam · open until {due_in_words(exam.due_at)}", Tone.BUSY)
    with card(f"exam-{exam.id}"):
        terms = facts(names.get(exam.class_id), exam_in_words(exam, candidate.extra_minutes))
        beside = headline(exam.terms.title, badge, terms)
        if is_open:
            with beside.popover("Take the exam", type="primary", key=(key := f"sit {exam.id}")):
                passes.before_starting(exam, candidate.minutes, partial(_sit, exam.id), key)


def _sit(exam_id: int) -> int:
    return sit(database(), visitor(), exam_id, catalogue(), deal_hands)
