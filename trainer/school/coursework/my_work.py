"""Reads a trainee's classes and class work once, for all the parts of a page to share."""

from dataclasses import dataclass
from functools import cached_property

from trainer.school.access.people import Person
from trainer.school.classes.classes import Class, classes_joined
from trainer.school.coursework.marks import Candidate, Sitting
from trainer.school.coursework.results import my_exams, sittings_of
from trainer.school.coursework.standings import Standing, my_standings
from trainer.school.storage.database import Database


@dataclass(frozen=True)
class MyWork:
    """Reads each list when it is first wanted, and keeps it. Make another to see a change."""

    db: Database
    person: Person

    @cached_property
    def classes(self) -> list[Class]:
        return classes_joined(self.db, self.person)

    @cached_property
    def exams(self) -> list[Candidate]:
        db, person = self.db, self.person
        return [each for klass in self.classes for each in my_exams(db, person, klass.id)]

    @cached_property
    def standings(self) -> list[Standing]:
        db, person = self.db, self.person
        return [each for klass in self.classes for each in my_standings(db, person, klass.id)]

    @cached_property
    def sittings(self) -> list[Sitting]:
        return sittings_of(self.db, self.person, self.person.id)
