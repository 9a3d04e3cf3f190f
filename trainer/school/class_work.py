"""A class's answers, added up. Each query reads one covering index, and only this class's part."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Select,
    String,
    bindparam,
    case,
    cast,
    column,
    func,
    select,
    true,
    values,
)

from trainer.school.database import Database
from trainer.school.people import Person
from trainer.school.permissions import require_teaches
from trainer.school.tables.classes import enrolments
from trainer.school.tables.practice import attempts

LATEST = 30  # answers on a skill, so that last month's struggles are not held against anyone

_APART = "\x1f"


@dataclass(frozen=True)
class Tally:
    answers: int = 0
    right: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that a figure shown at the pass mark has reached it."""
        return 100 * self.right // self.answers if self.answers else 0


@dataclass(frozen=True)
class Effort(Tally):
    millis: int = 0


@dataclass(frozen=True, kw_only=True)
class Period(Effort):
    start: datetime
    median_seconds: float | None


@dataclass(frozen=True, kw_only=True)
class SkillWork(Tally):
    person_id: int
    drill: str
    timed: int
    median_seconds: float | None
    slips: Counter[str]


@dataclass(frozen=True)
class Seen:
    first: datetime
    last: datetime


def latest_work(
    db: Database, actor: Person, class_id: int, drills: Sequence[str], only: int | None = None
) -> list[SkillWork]:
    """Each trainee's latest answers on each skill. Its cost does not grow as the term goes on."""
    skills = values(column("drill", String)).data([(name,) for name in drills]).cte("skills")
    latest = (
        select(attempts.c.right, attempts.c.millis, attempts.c.slip)
        .where(attempts.c.person_id == enrolments.c.person_id, attempts.c.drill == skills.c.drill)
        .order_by(attempts.c.answered_at.desc())
        .limit(LATEST)
        .correlate(enrolments, skills)
        .subquery()
    )
    lists = (_ones(latest.c.right), latest.c.millis, latest.c.slip)
    cells = (
        _members(class_id)
        .join(skills, true())
        .add_columns(skills.c.drill, *(select(_listed(each)).scalar_subquery() for each in lists))
    )
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        rows = sql.execute(cells.where(enrolments.c.person_id == only) if only else cells).all()
    return [
        SkillWork(
            len(_items(marks)),
            marks.count("1"),
            person_id=person_id,
            drill=drill,
            timed=len(_items(times)),
            median_seconds=_median_seconds(times),
            slips=Counter(_items(slips)),
        )
        for person_id, drill, marks, times, slips in rows
        if marks
    ]


def when_seen(db: Database, actor: Person, class_id: int) -> dict[int, Seen]:
    """The first and last answer of each trainee who has given any."""
    theirs = attempts.c.person_id == enrolments.c.person_id
    ends = (func.min(attempts.c.answered_at), func.max(attempts.c.answered_at))
    seen = _members(class_id).add_columns(
        *(select(e).where(theirs).scalar_subquery() for e in ends)
    )
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return {person: Seen(first, last) for person, first, last in sql.execute(seen) if first}


def effort_by_trainee(
    db: Database, actor: Person, class_id: int, since: datetime | None = None
) -> dict[int, Effort]:
    efforts = _effort(class_id).add_columns(attempts.c.person_id).group_by(attempts.c.person_id)
    if since:
        efforts = efforts.where(attempts.c.answered_at >= since)
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return {person_id: Effort(*effort) for *effort, person_id in sql.execute(efforts)}


def work_by_period(
    db: Database, actor: Person, class_id: int, bounds: Sequence[datetime]
) -> list[Period]:
    """The whole class's work between each bound and the next.

    A query a period needs no sorting, and lets days be 23 or 25 hours long when the clocks change.
    """
    within = (
        _effort(class_id)
        .add_columns(_listed(attempts.c.millis))
        .where(
            attempts.c.answered_at >= bindparam("from"), attempts.c.answered_at < bindparam("to")
        )
    )
    periods = []
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        for start, end in pairwise(bounds):
            *effort, times = sql.execute(within, {"from": start, "to": end}).one()
            periods.append(Period(*effort, start=start, median_seconds=_median_seconds(times)))
    return periods


def _members(class_id: int) -> Select[int]:
    return select(enrolments.c.person_id).where(enrolments.c.class_id == class_id)


def _effort(class_id: int) -> Select[*tuple[Any, ...]]:
    sums = (
        func.coalesce(func.sum(each), 0) for each in (_ones(attempts.c.right), attempts.c.millis)
    )
    return select(func.count(), *sums).where(attempts.c.person_id.in_(_members(class_id)))


def _ones(flag: ColumnElement[bool]) -> ColumnElement[int]:
    return case((flag, 1), else_=0)


def _listed(each: ColumnElement[Any]) -> ColumnElement[str]:
    """SQLite has no median. A group's values as one string cost far less than a row for each."""
    return func.aggregate_strings(cast(each, String), _APART)


def _items(listed: str | None) -> list[str]:
    return listed.split(_APART) if listed else []


def _median_seconds(listed: str | None) -> float | None:
    return statistics.median(map(int, _items(listed))) / 1000 if listed else None
