"""Whose progress is shown, and what it is measured against."""

from dataclasses import dataclass, replace

import pandas as pd

from drills.catalogue import CourseUnit, pass_mark_or_usual
from drills.lessons.syllabus import units_for
from trainer.craps.house.rules import House
from trainer.quiz.learner.mastery import Rating
from trainer.reports.progress import answers_frame, effort_frame
from trainer.school.access.people import Person
from trainer.school.classes.houses import houses_for
from trainer.school.classes.standards import standards_for, takes_rare_bets
from trainer.school.practice.course import lessons_done
from trainer.school.practice.learning import ratings_of
from trainer.school.practice.progress import effort_of, learner, marks_of
from trainer.ui.parts.services import catalogue, database
from trainer.ui.parts.visitor import time_zone, usual_house


@dataclass(frozen=True)
class Subject:
    person: Person
    is_viewer: bool
    house: House
    units: list[CourseUnit]  # those of their course
    pars: dict[str, int]
    pass_mark: int
    ratings: dict[str, Rating]
    lessons: set[str]  # the units whose lessons are done
    answers: pd.DataFrame  # the latest, one by one
    effort: pd.DataFrame  # all of them, by the day

    def ratings_in(self, unit: CourseUnit) -> list[Rating]:
        return [self.ratings.get(drill.name, Rating()) for drill in unit.drills]

    @property
    def has_older_answers(self) -> bool:
        return len(self.answers) < int(self.effort.answers.sum())


def subject_of(actor: Person, person_id: int) -> Subject:
    db = database()
    person = learner(db, actor, person_id)
    if actor.id != person_id and person.house not in houses_for(db, person):
        person = replace(person, house=None)  # only they can choose again, and the page names it
    standards, house = standards_for(db, person), usual_house(person)
    return Subject(
        person=person,
        is_viewer=actor.id == person_id,
        house=house,
        units=list(units_for(house, takes_rare_bets(db, person)).values()),
        pars={name: drill.par for name, drill in catalogue().items()} | standards.pars,
        pass_mark=pass_mark_or_usual(standards.pass_mark),
        ratings=ratings_of(db, actor, person_id),
        lessons=lessons_done(db, actor, person_id),
        effort=effort_frame(effort_of(db, actor, person_id), time_zone()),
        answers=answers_frame(marks_of(db, actor, person_id), time_zone()),
    )
