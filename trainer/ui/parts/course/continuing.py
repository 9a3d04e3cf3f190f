"""The Continue button. The practice page imports this, so it stays clear of pandas and Plotly."""

from dataclasses import dataclass
from typing import NoReturn

import streamlit as st

from drills import payout_test
from drills.catalogue import CATALOGUE, UNITS, CourseUnit
from drills.lessons.syllabus import units_for
from trainer.dates import day_of
from trainer.quiz.learner.countdown import Countdown, count_down
from trainer.quiz.learner.next_step import (
    CoursePlace,
    Step,
    Syllabus,
    Way,
    next_step,
    unit_of,
    unit_reached,
)
from trainer.quiz.modes import Mode
from trainer.school.access.people import Person
from trainer.school.classes.standards import takes_rare_bets
from trainer.school.practice.audition_day import audition_day, steps_taken_today
from trainer.school.practice.course import place_in_course
from trainer.ui.parts.address import (
    MOCK,
    ROUND_LENGTH,
    CourseQuery,
    PracticeQuery,
    Query,
    TableQuery,
    switch_to,
)
from trainer.ui.parts.current_run import start_afresh
from trainer.ui.parts.markup import plain
from trainer.ui.parts.navigation import address_of
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import time_zone, usual_house, visitor_outside_exam

ONWARD = "onward"  # in the practice page's address, it leads to the next step
CONTINUE = address_of("practice", **{ONWARD: "yes"})

_ROUND_TO_LEARN, _ROUND_TO_REFRESH = 10, 5
_CORE_PAYS = {part.drill for part in payout_test.PARTS} | {
    name for name, drill in CATALOGUE.items() if drill.rank is not None
}


@dataclass(frozen=True)
class Destination:
    says: str
    there: Query


def go_on() -> NoReturn:
    """Switch to the most useful next thing. Streamlit allows that in a script, not a callback."""
    there = destination(visitor_outside_exam()).there
    start_afresh()
    switch_to(there)


def continue_button(person: Person) -> None:
    """Draw the Continue button, and beside it where it leads."""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if st.button("Continue", type="primary"):
            go_on()
        st.markdown(f"Your next step  \n**{plain(destination(person).says)}**")


def destination(person: Person) -> Destination:
    return reached_by(next_step(*_standing(person), database().now(), _planned(person)))


def has_reached(person: Person, unit: CourseUnit) -> bool:
    """Tell whether this is the unit that Continue is working through, or is about to start."""
    syllabus, place = _standing(person)
    return unit.name in (unit_reached(syllabus, place), unit_of(_planned(person), syllabus))


def countdown_of(person: Person) -> Countdown | None:
    """Work out a person's plan to their audition, if they have one ahead."""
    db, zone = database(), time_zone()
    if not (day := audition_day(db, person, zone)):
        return None
    taken = steps_taken_today(db, person, zone)
    return count_down(day_of(db.now(), zone), day, *_standing(person), taken, _CORE_PAYS)


def round_of(drill: str, count: int = _ROUND_TO_LEARN) -> PracticeQuery:
    return PracticeQuery(drill, mode=Mode.ROUND, count=count)


def _planned(person: Person) -> Step | None:
    countdown = countdown_of(person)
    return countdown.next_step if countdown else None


def _standing(person: Person) -> tuple[Syllabus, CoursePlace]:
    db, house = database(), usual_house(person)
    units = units_for(house, takes_rare_bets(db, person))
    syllabus = {name: [drill.name for drill in unit.drills] for name, unit in units.items()}
    return syllabus, place_in_course(db, person, person.id, house)


def reached_by(step: Step) -> Destination:
    match step.way:
        case Way.LESSON:
            title = next(unit.title for unit in UNITS if unit.name == step.name)
            return Destination(f"Lesson: {title}", CourseQuery(step.name))
        case Way.DRILL:
            says = f"A round of {_ROUND_TO_LEARN}: {CATALOGUE[step.name].title}"
            return Destination(says, round_of(step.name))
        case Way.REFRESH:
            says = f"A quick refresher: {CATALOGUE[step.name].title}"
            return Destination(says, round_of(step.name, _ROUND_TO_REFRESH))
        case Way.MISSES:
            return Destination("Your earlier misses", PracticeQuery(mode=Mode.MISSES))
        case Way.GAME:
            return Destination("Deal a game", TableQuery())
        case Way.MIXED:
            says = f"A mixed round of {ROUND_LENGTH}"
            return Destination(says, PracticeQuery(mode=Mode.ROUND))
        case Way.MOCK:
            return Destination("A mock audition", TableQuery(audition=MOCK))
