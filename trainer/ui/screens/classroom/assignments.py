"""A class's assignments, and who has done each."""

from collections.abc import Sequence
from datetime import datetime

import streamlit as st

from trainer.school.classes.classes import Class
from trainer.school.coursework.assignments import Assignment, move_due_date, remove_assignment
from trainer.school.coursework.standings import Standing, Status, class_standings
from trainer.ui.parts import address, fields
from trainer.ui.parts.coursework import cards
from trainer.ui.parts.coursework.cards import Badge, Tone
from trainer.ui.parts.coursework.words import assignment_in_words, counted, due_in_words, facts
from trainer.ui.parts.refusals import refusals_shown
from trainer.ui.screens.classroom.assignments_form import due_date, set_an_assignment
from trainer.ui.visit.markdown import plain
from trainer.ui.visit.services import database
from trainer.ui.visit.visitor import time_zone, visitor


def show(klass: Class) -> None:
    db = database()
    listed, now = class_standings(db, visitor(), klass.id), klass.archived_at or db.now()
    st.html(cards.STYLE)
    if st.button("Set an assignment", type="primary", disabled=klass.archived):
        set_an_assignment(klass, fields.fresh_key())
    if not listed:
        st.write("None yet. Trainees find what you set under **My class**.")
    coming = [each for each in listed if each[0].due_at >= now]
    past = [each for each in reversed(listed) if each[0].due_at < now]
    for place, (assignment, standings) in enumerate(coming + past):
        with cards.card(f"assignment-{assignment.id}"):
            _heading(klass, assignment, now)
            _who_has_done_it(assignment, standings, now, expanded=place == 0)


def _heading(klass: Class, assignment: Assignment, now: datetime) -> None:
    due = due_in_words(assignment.due_at)
    badge = Badge(f"Due {due}", Tone.BUSY) if assignment.due_at >= now else Badge(f"Was due {due}")
    beside = cards.headline(assignment.plan.title, badge, assignment_in_words(assignment.plan))
    if not klass.archived and beside.button("Change", key=f"change {assignment.id}"):
        _change(assignment, fields.fresh_key())


def _who_has_done_it(
    assignment: Assignment, standings: Sequence[Standing], now: datetime, *, expanded: bool
) -> None:
    done = sum(bool(each.passed_at) for each in standings)
    label = f"**{done} of {len(standings)}** have done it"
    who = st.expander(label, expanded, key=f"who {assignment.id}", on_change="rerun")
    if not who.open:
        return
    with who, cards.tiles(str(assignment.id)):
        for standing in sorted(standings, key=lambda each: bool(each.passed_at)):
            person = standing.person
            if cards.tile(f"{assignment.id}-{person.id}", person.listed_as, _badge(standing, now)):
                address.go_to(trainee=person.id)
                st.rerun()


def _badge(standing: Standing, now: datetime) -> Badge:
    best, go = standing.best, standing.under_way
    if best:
        detail = facts(f"{best.percent}%", counted(best.hinted, "key") if best.hinted else None)
    else:
        detail = f"{go.answered} of {go.length}" if go and go.answered else ""
    if standing.passed_at:
        tone = Tone.GOOD
    elif standing.is_overdue(now):
        tone = Tone.BAD
    else:
        tone = Tone.QUIET if standing.status is Status.NOT_STARTED else Tone.BUSY
    return Badge(facts(standing.status, detail), tone)


@st.dialog("Change an assignment")
def _change(assignment: Assignment, key: str) -> None:
    st.markdown(f"**{plain(assignment.plan.title)}**")
    due = due_date(assignment.due_at.astimezone(time_zone()).date(), key)
    if st.button("Move the due date", type="primary"):
        with refusals_shown():
            move_due_date(database(), visitor(), assignment.id, due, time_zone())
            st.rerun()
    with st.expander("Remove it"):
        st.write("It leaves the gradebook and every trainee's list. Its answers stay, as practice.")
        if st.button("Remove the assignment"):
            with refusals_shown():
                remove_assignment(database(), visitor(), assignment.id)
                st.rerun()
