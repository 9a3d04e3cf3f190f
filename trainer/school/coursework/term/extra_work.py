"""Assigning one trainee their weak skills, and seeing whether it helped."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta, tzinfo

from sqlalchemy import ColumnElement, Connection, insert, select

from trainer.dates import day_of
from trainer.quiz.drill import Catalogue
from trainer.quiz.plan import Plan
from trainer.quiz.stats import Stats
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import house_of, require_member
from trainer.school.classes.classes import class_taught, read_class
from trainer.school.coursework.assignments import Assignment, add_assignment, assignment_from
from trainer.school.coursework.days import checked_dates
from trainer.school.coursework.tasks import Audience, checked_plan
from trainer.school.practice.totals import IS_PRACTICE, LATEST, counted_by
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.assignments import assignments, baselines
from trainer.school.storage.tables.practice import attempts

NOTICE = timedelta(days=3)
FOLLOWED_FOR = timedelta(days=14)  # after it is due

_KEPT = ("answers", "right", "median_millis")  # of the practice before it


@dataclass(frozen=True)
class ExtraWork:
    """Extra work, with the latest practice in its skills from before it was set, and since."""

    assignment: Assignment
    before: Stats
    since: Stats


def set_extra_work(
    db: Database,
    actor: Person,
    class_id: int,
    person_id: int,
    plan: Plan,
    zone: tzinfo,
    catalogue: Catalogue,
) -> Assignment:
    """Assign one trainee extra work, and store a baseline. The same again that day adds nothing."""
    house, now = house_of(db, actor, class_taught(db, actor, class_id)), db.now()
    plan = checked_plan(plan, house, catalogue)
    dates = checked_dates(None, day_of(now, zone) + NOTICE, zone, now)
    with db.writing() as sql:
        require_member(sql, class_id, person_id)
        lock_person(sql, person_id)
        extra = add_assignment(sql, class_id, plan, dates, Audience(person_id=person_id))
        if not sql.execute(select(baselines).filter_by(assignment_id=extra.id)).first():
            stats = _tally(sql, person_id, plan.drills)
            before = {name: getattr(stats, name) for name in _KEPT}
            sql.execute(insert(baselines).values(assignment_id=extra.id, taken_at=now, **before))
        return extra


def extra_work_in(db: Database, actor: Person, class_id: int) -> dict[int, ExtraWork]:
    """Return each trainee's latest extra work, for as long as it is followed."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        klass = read_class(sql, class_id)
        now = klass.as_of(db.now())
        recent = (assignments.c.class_id == class_id, assignments.c.due_at > now - FOLLOWED_FOR)
        found = select(assignments, baselines).join(baselines).where(*recent)
        latest = {row.person_id: row for row in sql.execute(found.order_by(assignments.c.id))}
        followed = {}
        for person_id, row in latest.items():
            extra = assignment_from(row)
            before = Stats(row.answers, row.right, median_millis=row.median_millis)
            later = (attempts.c.answered_at > row.taken_at, *counted_by(klass))
            since = _tally(sql, person_id, extra.plan.drills, *later)
            followed[person_id] = ExtraWork(extra, before, since)
        return followed


def _tally(
    sql: Connection, person_id: int, drills: Sequence[str], *when: ColumnElement[bool]
) -> Stats:
    practice = (attempts.c.person_id == person_id, IS_PRACTICE, *when)
    latest = select(*attempts.c["right", "millis"]).order_by(attempts.c.answered_at.desc())
    return Stats.of(
        (row.right, row.millis)
        for drill in drills
        for row in sql.execute(latest.where(*practice, attempts.c.drill == drill).limit(LATEST))
    )
