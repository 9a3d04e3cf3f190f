"""Keeping the totals in step with the attempts. Exams are left out, so none is given away."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Insert,
    Select,
    Subquery,
    and_,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    type_coerce,
)
from sqlalchemy.dialects import postgresql, sqlite

from trainer.quiz.modes import TESTS
from trainer.quiz.stats import Stats
from trainer.school.classes.classes import Class
from trainer.school.storage.database import upsert_all
from trainer.school.storage.tables.classes import archived_runs
from trainer.school.storage.tables.practice import attempts, runs
from trainer.school.storage.tables.totals import quarters, recent_work

LATEST = 30  # answers on a skill, so that last month's struggles are not held against anyone
# Not `not_in`, whose list is written into the statement again each time that it runs.
IS_PRACTICE = and_(*(attempts.c.mode != mode for mode in TESTS))

_QUARTER_MINUTES = 15
_PRACTICE = (attempts.c.person_id == bindparam("person"), IS_PRACTICE)
_NEW = (attempts.c.run_id == bindparam("run"), attempts.c.number >= bindparam("first"), IS_PRACTICE)
_NEW_DRILLS = select(attempts.c.drill).where(*_NEW).distinct()
_AT = type_coerce(attempts.c.answered_at, BigInteger)
_QUARTER = (
    attempts.c.person_id,
    _AT - _AT % literal_column(str(_QUARTER_MINUTES * 60_000), BigInteger),
)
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


def count_in(sql: Connection, person_id: int, run_id: int, first: int) -> None:
    """Add to the totals a run's answers from a number on, which this transaction has stored."""
    new = {"run": run_id, "first": first}
    if drills := sql.scalars(_NEW_DRILLS, new).all():
        sql.execute(_add_to_quarters(sql.dialect.name), new)
        _sum_up_skills(sql, person_id, drills)


def rebuild(sql: Connection, person_id: int) -> None:
    """Recompute a person's totals, after they gain answers in another way, such as from a guest."""
    for table in (quarters, recent_work):
        sql.execute(delete(table).where(table.c.person_id == person_id))
    sums = select(*_QUARTER, *_SUMS).where(*_PRACTICE).group_by(*_QUARTER).params(person=person_id)
    sql.execute(insert(quarters).from_select(quarters.c.keys(), sums))
    practiced = select(attempts.c.drill).where(*_PRACTICE).distinct()
    _sum_up_skills(sql, person_id, sql.scalars(practiced, {"person": person_id}).all())


def counted_by(klass: Class) -> list[ColumnElement[bool]]:
    """Return the conditions on attempts: an archived class counts those that it had then."""
    if not klass.archived:
        return []
    its_run = (archived_runs.c.class_id == klass.id, archived_runs.c.run_id == attempts.c.run_id)
    had = exists().where(*its_run, archived_runs.c.answered >= attempts.c.number)
    return [had]


def quarters_of(klass: Class, whose: Select[int]) -> Subquery:
    """Return these people's rows of `quarters`, less any answers stored since it was archived."""
    whole = select(quarters).where(quarters.c.person_id.in_(whose))
    if not klass.archived:
        return whole.subquery()
    later = _since_archiving(klass, whose, *_QUARTER, *(-each for each in _SUMS))
    person, start, *counts = whole.union_all(later.group_by(*_QUARTER)).subquery().c
    net = select(person, start, *(func.sum(each).label(each.name) for each in counts))
    return net.group_by(person, start).having(func.sum(counts[0]) > 0).subquery()


def skills_moved_on(sql: Connection, klass: Class, whose: Select[int]) -> set[tuple[int, str]]:
    """Find each person's drills whose row of `recent_work` has answers since the archiving."""
    later = _since_archiving(klass, whose, attempts.c.person_id, attempts.c.drill)
    return {(person_id, drill) for person_id, drill in sql.execute(later.distinct())}


def skill_of(sql: Connection, klass: Class, person_id: int, drill: str) -> dict[str, Any]:
    """Work out a row of `recent_work` from the answers that a class counts."""
    return _skill_row(sql, _LATEST.where(*counted_by(klass)), person_id, drill)


def _since_archiving(
    klass: Class, whose: Select[int], *columns: ColumnElement[Any]
) -> Select[*tuple[Any, ...]]:
    """Select from these people's practice answers that were stored after the class was archived."""
    its_run = (archived_runs.c.class_id == klass.id) & (archived_runs.c.run_id == runs.c.id)
    had = func.coalesce(archived_runs.c.answered, 0)
    is_later = (attempts.c.run_id == runs.c.id) & (attempts.c.number > had)
    return (
        select(*columns)
        .select_from(runs.outerjoin(archived_runs, its_run).join(attempts, is_later))
        .where(runs.c.person_id.in_(whose), runs.c.answered > had, IS_PRACTICE)
    )


@cache
def _add_to_quarters(dialect: str) -> Insert:
    new = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(quarters).from_select(
        quarters.c.keys(), select(*_QUARTER, *_SUMS).where(*_NEW).group_by(*_QUARTER)
    )
    sums = {
        each.name: each + new.excluded[each.name] for each in quarters.c if not each.primary_key
    }
    return new.on_conflict_do_update(index_elements=quarters.primary_key, set_=sums)


def _sum_up_skills(sql: Connection, person_id: int, drills: Iterable[str]) -> None:
    upsert_all(sql, recent_work, [_skill_row(sql, _LATEST, person_id, each) for each in drills])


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
