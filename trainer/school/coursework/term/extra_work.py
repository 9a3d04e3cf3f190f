"""Assigning one trainee their weak skills, and seeing whether it helped."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from sqlalchemy import ColumnElement, Connection, insert, select

from trainer.quiz.drill import Catalogue
from trainer.quiz.modes import Mode
from trainer.quiz.percent import percent
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import hold_person, house_of, require_member
from trainer.school.classes.classes import class_taught, read_class
from trainer.school.coursework.assignments import Assignment, add_assignment, assignment_from
from trainer.school.coursework.days import checked_dates, day_of
from trainer.school.coursework.tasks import Audience, checked_plan
from trainer.school.practice.totals import LATEST
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments, baselines
from trainer.school.storage.tables.practice import attempts

NOTICE = timedelta(days=3)
FOLLOWED_FOR = timedelta(days=14)  # after it is due


@dataclass(frozen=True)
class Tally:
    answers: int
    right: int
    median_millis: int | None

    @property
    def percent(self) -> int:
        return percent(self.right, self.answers)


@dataclass(frozen=True)
class ExtraWork:
    """The latest practice answers in its skills before it was set, and the latest since."""

    assignment: Assignment
    before: Tally
    since: Tally


def set_extra_work(
    db: Database,
    actor: Person,
    class_id: int,
    person_id: int,
    plan: Plan,
    zone: tzinfo,
    catalogue: Catalogue,
) -> Assignment:
    """The same again on one day adds nothing."""
    house, now = house_of(db, actor, class_taught(db, actor, class_id)), db.now()
    plan = checked_plan(plan, house, catalogue)
    dates = checked_dates(None, day_of(now, zone) + NOTICE, zone, now)
    with db.writing() as sql:
        require_member(sql, class_id, person_id)
        hold_person(sql, person_id)
        extra = add_assignment(sql, class_id, plan, dates, Audience(person_id=person_id))
        if not sql.execute(select(baselines).filter_by(assignment_id=extra.id)).first():
            before = vars(_tally(sql, person_id, plan.drills))
            sql.execute(insert(baselines).values(assignment_id=extra.id, taken_at=now, **before))
        return extra


def extra_work_in(db: Database, actor: Person, class_id: int) -> dict[int, ExtraWork]:
    """Each trainee's latest, for as long as it is followed."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        now = read_class(sql, class_id).as_of(db.now())
        recent = (assignments.c.class_id == class_id, assignments.c.due_at > now - FOLLOWED_FOR)
        found = select(assignments, baselines).join(baselines).where(*recent)
        latest = {row.person_id: row for row in sql.execute(found.order_by(assignments.c.id))}
        followed = {}
        for person_id, row in latest.items():
            extra, before = assignment_from(row), Tally(row.answers, row.right, row.median_millis)
            since = _tally(sql, person_id, extra.plan.drills, _between(row.taken_at, now))
            followed[person_id] = ExtraWork(extra, before, since)
        return followed


def _between(start: datetime, end: datetime) -> ColumnElement[bool]:
    return (attempts.c.answered_at > start) & (attempts.c.answered_at <= end)


def _tally(
    sql: Connection, person_id: int, drills: Sequence[str], *when: ColumnElement[bool]
) -> Tally:
    practice = (attempts.c.person_id == person_id, attempts.c.mode != Mode.EXAM, *when)
    latest = select(*attempts.c["right", "millis"]).order_by(attempts.c.answered_at.desc())
    rows = [
        row
        for drill in drills
        for row in sql.execute(latest.where(*practice, attempts.c.drill == drill).limit(LATEST))
    ]
    times = [row.millis for row in rows if row.millis is not None]
    median = int(statistics.median(times)) if times else None
    return Tally(len(rows), sum(row.right for row in rows), median)
