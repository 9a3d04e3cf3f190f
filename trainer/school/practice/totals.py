"""Keeping the totals in step with the attempts. Exams are left out, so none is given away."""

from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Insert,
    Select,
    Subquery,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal_column,
    select,
    type_coerce,
)
from sqlalchemy.dialects import postgresql, sqlite

from trainer.quiz.modes import TESTS
from trainer.quiz.stats import Stats
from trainer.school.storage.database import upsert
from trainer.school.storage.tables.practice import attempts
from trainer.school.storage.tables.totals import quarters, recent_work

LATEST = 30  # answers on a skill, so that last month's struggles are not held against anyone
IS_PRACTICE = attempts.c.mode.not_in(TESTS)

_QUARTER_MINUTES = 15
_PRACTICE = (attempts.c.person_id == bindparam("person"), IS_PRACTICE)
_SUMS = (
    func.count(),
    func.count(case((attempts.c.right, 1))),
    func.count(attempts.c.millis),
    func.coalesce(func.sum(attempts.c.millis), 0),
)
_LATEST = (
    select(attempts.c.right, attempts.c.millis, attempts.c.slip)
    .where(*_PRACTICE, attempts.c.drill == bindparam("drill"))
    .order_by(attempts.c.answered_at.desc())
    .limit(LATEST)
)


def count_in(
    sql: Connection, person_id: int, drill: str, right: bool, millis: int | None, now: datetime
) -> None:
    """For a practice answer that this transaction has just stored."""
    more = {"answers": 1, "right": int(right), "timed": int(millis is not None)}
    row = {"person_id": person_id, "starts_at": _quarter_of(now), **more, "millis": millis or 0}
    sql.execute(_add_to_quarter(sql.dialect.name), row)
    _sum_up_skill(sql, person_id, drill)


def rebuild(sql: Connection, person_id: int) -> None:
    """For when a person has gained answers in any other way, such as from a guest."""
    for table in (quarters, recent_work):
        sql.execute(delete(table).where(table.c.person_id == person_id))
    at = type_coerce(attempts.c.answered_at, BigInteger)
    start = at - at % literal_column(str(_QUARTER_MINUTES * 60_000), BigInteger)
    sums = select(attempts.c.person_id, start, *_SUMS)
    sums = sums.where(*_PRACTICE).group_by(attempts.c.person_id, start).params(person=person_id)
    sql.execute(insert(quarters).from_select(quarters.c.keys(), sums))
    practiced = select(attempts.c.drill).where(*_PRACTICE).distinct()
    for drill in sql.scalars(practiced, {"person": person_id}).all():
        _sum_up_skill(sql, person_id, drill)


def quarters_until(whose: Select[int], until: datetime | None) -> Subquery:
    """The rows of `quarters` as they stood at a moment, or stand now."""
    whole = select(quarters).where(quarters.c.person_id.in_(whose))
    if not until:
        return whole.subquery()
    start, at = _quarter_of(until), attempts.c.answered_at
    begun = (
        select(attempts.c.person_id, func.min(at), *_SUMS)
        .where(attempts.c.person_id.in_(whose), IS_PRACTICE)
        .where(at.between(start, until))
        .group_by(attempts.c.person_id)
    )
    return whole.where(quarters.c.starts_at < start).union_all(begun).subquery()


def skill_until(sql: Connection, person_id: int, drill: str, until: datetime) -> dict[str, Any]:
    """A row of `recent_work` as it stood at a moment."""
    return _skill_row(sql, _LATEST.where(attempts.c.answered_at <= until), person_id, drill)


def _quarter_of(at: datetime) -> datetime:
    return at.replace(minute=at.minute - at.minute % _QUARTER_MINUTES, second=0, microsecond=0)


@cache
def _add_to_quarter(dialect: str) -> Insert:
    new = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(quarters)
    sums = {
        each.name: each + new.excluded[each.name] for each in quarters.c if not each.primary_key
    }
    return new.on_conflict_do_update(index_elements=quarters.primary_key, set_=sums)


def _sum_up_skill(sql: Connection, person_id: int, drill: str) -> None:
    upsert(sql, recent_work, **_skill_row(sql, _LATEST, person_id, drill))


def _skill_row(
    sql: Connection, answers: Select[*tuple[Any, ...]], person_id: int, drill: str
) -> dict[str, Any]:
    latest = sql.execute(answers, {"person": person_id, "drill": drill}).all()
    stats = Stats.of((right, millis) for right, millis, _ in latest)
    return {
        "person_id": person_id,
        "drill": drill,
        "answers": stats.answers,
        "right": stats.right,
        "timed": stats.timed,
        "median_millis": stats.median_millis,
        "slips": "\n".join(slip for _, _, slip in latest if slip),
    }
