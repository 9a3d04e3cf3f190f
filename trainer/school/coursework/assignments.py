"""Setting, changing and removing assignments."""

from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, insert, select, update

from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.quiz.drill import Catalogue
from trainer.quiz.plan import Plan
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import house_of, require_member, running_class
from trainer.school.classes.classes import class_taught
from trainer.school.classes.groups import group_called
from trainer.school.classes.stopped_tries import Why, stop_tries
from trainer.school.coursework.days import checked_dates
from trainer.school.coursework.tasks import EVERYONE, Audience, checked_plan
from trainer.school.manual.pages import require_keeps_page
from trainer.school.sets.catalogue import require_fit_for
from trainer.school.storage import codec
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.assignments import (
    IS_SET_WORK,
    assignees,
    assignments,
    baselines,
    ticks,
    tries,
)
from trainer.school.storage.tables.practice import runs

IS_BEGUN = (
    exists().where(
        tries.c.assignment_id == assignments.c.id, runs.c.id == tries.c.run_id, runs.c.answered > 0
    )
    | exists().where(ticks.c.assignment_id == assignments.c.id)
).label("is_begun")


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    plan: Plan
    due_at: datetime  # the last moment that is on time
    opens_at: datetime | None = None
    audience: Audience = EVERYONE

    def has_opened(self, now: datetime) -> bool:
        return self.opens_at is None or self.opens_at <= now


def assignment_from(row: Row[*tuple[Any, ...]]) -> Assignment:
    plan, audience = codec.plan_from(row.plan), Audience(row.group_name, row.person_id)
    return Assignment(row.id, row.class_id, plan, row.due_at, row.opens_at, audience)


def set_assignment(
    db: Database,
    actor: Person,
    class_id: int,
    plan: Plan,
    due: date,
    zone: tzinfo,
    catalogue: Catalogue,
    *,
    opens: date | None = None,
    audience: Audience = EVERYONE,
) -> Assignment:
    """Set an assignment. Setting the very same again adds nothing.

    It opens as `opens` (or today) begins in that zone, and is due as `due` ends.
    """
    house = house_of(db, actor, class_taught(db, actor, class_id))
    plan, dates = checked_plan(plan, house, catalogue), checked_dates(opens, due, zone, db.now())
    with db.writing() as sql:
        lock_person(sql, actor.id)
        _require_keeps_its_page(sql, actor, plan)
        return add_assignment(sql, class_id, plan, dates, audience)


def add_assignment(
    sql: Connection, class_id: int, plan: Plan, dates: dict[str, datetime], audience: Audience
) -> Assignment:
    running_class(sql, class_id)
    require_fit_for(sql, class_id, plan.drills, in_exam=False)
    row = {"class_id": class_id, "plan": codec.plan_text(plan), **dates}
    row |= _for_whom(sql, class_id, audience)
    same = sql.execute(select(assignments).filter_by(**row)).first()
    return assignment_from(
        same or sql.execute(insert(assignments).returning(assignments), row).one()
    )


def change_assignment(
    db: Database,
    actor: Person,
    assignment_id: int,
    plan: Plan,
    due: date,
    zone: tzinfo,
    catalogue: Catalogue,
    *,
    opens: date | None = None,
    audience: Audience = EVERYONE,
) -> None:
    """Change an assignment. Its work changes only until someone begins, so marks are comparable."""
    with db.reading() as sql:
        was = _changeable(sql, actor, assignment_id)
    if plan != was.plan:
        house = house_of(db, actor, class_taught(db, actor, was.class_id))
        plan = checked_plan(plan, house, catalogue)
    this = assignments.c.id == assignment_id
    with db.writing() as sql:
        was, now = _changeable(sql, actor, assignment_id), db.now()
        require_fit_for(sql, was.class_id, {*plan.drills} - {*was.plan.drills}, in_exam=False)
        _require_keeps_its_page(sql, actor, plan)
        changes = {"plan": codec.plan_text(plan), **_moved(was, opens, due, zone, now)}
        if (_work_of(plan), audience) != (_work_of(was.plan), was.audience):
            # First, so that an answer on its way in is either seen below or turned away.
            stop_tries(sql, Why.CHANGED, now, _is_try_at(this))
            if sql.scalar(select(IS_BEGUN).select_from(assignments).where(this)):
                raise RefusedError("Someone has begun it, so only its dates can change.")
            sql.execute(delete(tries).filter_by(assignment_id=assignment_id))
        if audience != was.audience:
            changes |= _for_whom(sql, was.class_id, audience)
            sql.execute(delete(assignees).filter_by(assignment_id=assignment_id))
        if (set(plan.drills), audience) != (set(was.plan.drills), was.audience):
            sql.execute(delete(baselines).filter_by(assignment_id=assignment_id))
        sql.execute(update(assignments).where(this).values(changes))


def move_due_date(
    db: Database,
    actor: Person,
    assignment_id: int,
    due: date,
    zone: tzinfo,
    opens: date | None = None,
) -> None:
    """Move an assignment's due date. It opens as before, unless a day is given."""
    with db.writing() as sql:
        was = _changeable(sql, actor, assignment_id)
        dates = _moved(was, opens, due, zone, db.now())
        sql.execute(update(assignments).where(assignments.c.id == assignment_id).values(dates))


def remove_assignment(db: Database, actor: Person, assignment_id: int) -> None:
    """Remove an assignment. The answers that were given to it stay, as practice."""
    with db.writing() as sql:
        _changeable(sql, actor, assignment_id)
        delete_assignments(sql, db.now(), assignments.c.id == assignment_id)


def delete_assignments(sql: Connection, now: datetime, *which: ColumnElement[bool]) -> None:
    """Delete assignments, and stop the tries that are under way at them."""
    stop_tries(sql, Why.REMOVED, now, _is_try_at(*which))
    sql.execute(delete(assignments).where(*which))


def read_assignment(sql: Connection, assignment_id: int) -> Assignment:
    this = select(assignments).where(assignments.c.id == assignment_id, IS_SET_WORK)
    if row := sql.execute(this).first():
        return assignment_from(row)
    raise NotAllowedError("That assignment has been removed.")


def read_assignments(sql: Connection, class_id: int) -> list[Assignment]:
    """List a class's assignments by due date, and then in the order that they were set."""
    in_class = select(assignments).where(assignments.c.class_id == class_id, IS_SET_WORK)
    rows = sql.execute(in_class.order_by(assignments.c.due_at, assignments.c.id))
    return list(map(assignment_from, rows))


def _changeable(sql: Connection, actor: Person, assignment_id: int) -> Assignment:
    assignment = read_assignment(sql, assignment_id)
    require_teaches(sql, actor, assignment.class_id)
    running_class(sql, assignment.class_id)
    return assignment


def _require_keeps_its_page(sql: Connection, actor: Person, plan: Plan) -> None:
    if plan.manual_page:
        require_keeps_page(sql, actor, plan.manual_page)


def _is_try_at(*which: ColumnElement[bool]) -> ColumnElement[bool]:
    chosen = select(assignments.c.id).where(*which).correlate(None)
    return runs.c.id.in_(select(tries.c.run_id).where(tries.c.assignment_id.in_(chosen)))


def _work_of(plan: Plan) -> Plan:
    """Return a plan without what makes no difference to a try."""
    return replace(plan, title="", drills=tuple(sorted(plan.drills)))


def _moved(
    was: Assignment, opens: date | None, due: date, zone: tzinfo, now: datetime
) -> dict[str, object]:
    """Return its new dates. One whose day is the same keeps its moment, in whatever zone."""
    opened = was.opens_at and day_of(was.opens_at, zone)
    dates = checked_dates(opens or opened, due, zone, now, was.due_at)
    return {**dates, "opens_at": was.opens_at} if opened and opens in (None, opened) else {**dates}


def _for_whom(sql: Connection, class_id: int, audience: Audience) -> dict[str, object]:
    if audience.person_id:
        require_member(sql, class_id, audience.person_id)
        return {"group_name": None, "person_id": audience.person_id}
    group = None if audience.group is None else group_called(sql, class_id, audience.group)
    return {"group_name": group, "person_id": None}
