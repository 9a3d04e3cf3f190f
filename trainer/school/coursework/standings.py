"""Who has done which assignment."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, func, select

from trainer.quiz.percent import percent
from trainer.school.access.people import Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
)
from trainer.school.classes.classes import read_trainees
from trainer.school.coursework.assignments import Assignment, assignment_from
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments, tries
from trainer.school.storage.tables.practice import attempts, runs


class Status(StrEnum):
    NOT_STARTED = "Not started"
    STARTED = "Started"
    NOT_PASSED = "Not passed yet"
    LATE = "Done late"
    DONE = "Done"


@dataclass(frozen=True)
class Try:
    length: int
    answered: int
    right: int
    hinted: int  # answers given after asking for the key
    touched_at: datetime

    @property
    def percent(self) -> int:
        return percent(self.right, self.length)


@dataclass(frozen=True)
class Standing:
    """One trainee on one assignment, which they may try as often as they like."""

    assignment: Assignment
    person: Person
    tries: tuple[Try, ...]

    @property
    def finished(self) -> list[Try]:
        return [each for each in self.tries if each.answered == each.length]

    @property
    def under_way(self) -> Try | None:
        return next((each for each in self.tries[-1:] if each.answered < each.length), None)

    @property
    def best(self) -> Try | None:
        return max(self.finished, key=lambda each: (each.right, -each.hinted), default=None)

    @property
    def passed_at(self) -> datetime | None:
        mark = self.assignment.plan.pass_mark or 0
        return min(
            (each.touched_at for each in self.finished if each.percent >= mark), default=None
        )

    @property
    def status(self) -> Status:
        if self.passed_at:
            return Status.DONE if self.passed_at <= self.assignment.due_at else Status.LATE
        if self.finished:
            return Status.NOT_PASSED
        return Status.STARTED if any(each.answered for each in self.tries) else Status.NOT_STARTED

    def is_overdue(self, now: datetime) -> bool:
        return not self.passed_at and now > self.assignment.due_at


def class_standings(
    db: Database, actor: Person, class_id: int
) -> list[tuple[Assignment, list[Standing]]]:
    """Assignments by due date, each with every trainee's standing in order of name."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _standings(sql, class_id, read_trainees(sql, class_id))


def my_standings(db: Database, actor: Person, class_id: int) -> list[Standing]:
    with db.reading() as sql:
        require_enrolled(sql, actor, class_id)
        require_no_open_exam(sql, actor, db.now())
        return [mine for _, (mine,) in _standings(sql, class_id, [actor])]


def _standings(
    sql: Connection, class_id: int, trainees: Sequence[Person]
) -> list[tuple[Assignment, list[Standing]]]:
    in_class = assignments.c.class_id == class_id
    hinted = select(func.count()).where(attempts.c.run_id == runs.c.id, attempts.c.hinted)
    tally = (runs.c.length, runs.c.answered, runs.c.right, hinted.scalar_subquery())
    theirs = (
        select(tries.c.assignment_id, runs.c.person_id, *tally, runs.c.touched_at)
        .select_from(tries.join(runs).join(assignments))
        .where(in_class, runs.c.person_id.in_([person.id for person in trainees]))
    )
    had = defaultdict[tuple[int, int], list[Try]](list)
    for assignment_id, person_id, *counts in sql.execute(theirs.order_by(runs.c.id)):
        had[assignment_id, person_id].append(Try(*counts))
    by_date = select(assignments).where(in_class).order_by(assignments.c.due_at, assignments.c.id)
    return [
        (each, [Standing(each, person, tuple(had[each.id, person.id])) for person in trainees])
        for each in map(assignment_from, sql.execute(by_date))
    ]
