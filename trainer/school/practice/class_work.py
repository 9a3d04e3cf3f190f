"""A class's practice, added up. It reads only totals, so it stays quick as a term goes on.

Trainees practice on after their class is archived, and none of that is counted.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Subquery, func, select

from trainer.dates import day_of
from trainer.quiz.slips import SLIP_NAMES
from trainer.quiz.stats import Stats, percent
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import require_member
from trainer.school.classes.classes import Class, read_class, read_trainees
from trainer.school.practice import totals
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.totals import recent_work


class SkillWork(NamedTuple):
    """One trainee's latest answers on one skill, as a row of `recent_work`.

    A large class has tens of thousands, and a tuple is several times quicker to make.
    """

    person_id: int
    drill: str
    answers: int
    right: int
    timed: int
    median_millis: int | None
    slip_lines: str

    @property
    def percent(self) -> int:
        return percent(self.right, self.answers)

    @property
    def slips(self) -> list[str]:
        return [SLIP_NAMES[slip] for slip in self.slip_lines.splitlines()]


def trainee_in(db: Database, actor: Person, class_id: int, person_id: int) -> Person:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        require_member(sql, class_id, person_id)
        return next(each for each in read_trainees(sql, class_id) if each.id == person_id)


def latest_work(db: Database, actor: Person, class_id: int, *only: int) -> list[SkillWork]:
    """List the latest work on each skill, for each trainee or for `only` some."""
    whose = _members(class_id, only)
    work = select(recent_work).where(recent_work.c.person_id.in_(whose))
    with db.reading() as sql:
        klass = _taught(sql, actor, class_id)
        found = list(map(SkillWork._make, sql.execute(work).all()))
        if not klass.archived:
            return found
        moved_on = totals.skills_moved_on(sql, klass, whose)
        as_archived = (
            SkillWork._make(totals.skill_of(sql, klass, each.person_id, each.drill).values())
            if (each.person_id, each.drill) in moved_on
            else each
            for each in found
        )
        return [each for each in as_archived if each.answers]


def last_seen(db: Database, actor: Person, class_id: int) -> dict[int, datetime]:
    """Find when each trainee who has given any answer, an exam's included, last gave one."""
    theirs = attempts.c.person_id == enrolments.c.person_id
    latest = select(attempts.c.answered_at).order_by(attempts.c.answered_at.desc()).limit(1)
    with db.reading() as sql:
        latest = latest.where(theirs, *totals.counted_by(_taught(sql, actor, class_id)))
        rows = sql.execute(_members(class_id).add_columns(latest.scalar_subquery()))
        return {who: at for who, at in rows if at}


def effort_by_trainee(
    db: Database,
    actor: Person,
    class_id: int,
    since: datetime | None = None,
    only: Sequence[int] = (),
) -> defaultdict[int, Stats]:
    """Add up each trainee's practice. `since` must be on a quarter hour, as any midnight is."""
    with db.reading() as sql:
        whose = _members(class_id, only)
        quarters = totals.quarters_of(_taught(sql, actor, class_id), whose)
        efforts = select(quarters.c.person_id, *_sums(quarters)).group_by(quarters.c.person_id)
        rows = sql.execute(efforts.where(quarters.c.starts_at >= since) if since else efforts)
        return defaultdict(Stats, {who: Stats(*map(int, sums)) for who, *sums in rows})


def effort_by_day(db: Database, actor: Person, class_id: int, zone: tzinfo) -> dict[date, Stats]:
    """Add up the whole class's practice on each day in `zone` that had any, the earliest first."""
    days = defaultdict[date, Stats](Stats)
    with db.reading() as sql:
        quarters = totals.quarters_of(_taught(sql, actor, class_id), _members(class_id))
        efforts = select(quarters.c.starts_at, *_sums(quarters)).group_by(quarters.c.starts_at)
        for start, *sums in sql.execute(efforts).all():
            days[day_of(start, zone)] += Stats(*map(int, sums))
    return dict(sorted(days.items()))


def _taught(sql: Connection, actor: Person, class_id: int) -> Class:
    require_teaches(sql, actor, class_id)
    return read_class(sql, class_id)


def _sums(quarters: Subquery) -> list[ColumnElement[int]]:
    return [func.sum(each) for each in quarters.c["answers", "right", "timed", "millis"]]


def _members(class_id: int, only: Sequence[int] = ()) -> Select[int]:
    members = select(enrolments.c.person_id).where(enrolments.c.class_id == class_id)
    return members.where(enrolments.c.person_id.in_(only)) if only else members
