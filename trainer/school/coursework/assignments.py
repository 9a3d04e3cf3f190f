"""Setting assignments, and having a go at one."""

import secrets
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from random import Random
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from trainer.errors import RefusedError
from trainer.quiz.dealing import deal_round
from trainer.quiz.drill import TIERS, Catalogue
from trainer.quiz.modes import Mode
from trainer.quiz.plan import LONGEST_ROUND, Plan
from trainer.school.access.names import checked_name
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
    unfinished,
)
from trainer.school.classes.checks import hold_person, house_of, running_class, within
from trainer.school.classes.classes import class_taught
from trainer.school.practice.runs import start
from trainer.school.storage import codec
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments, tries
from trainer.school.storage.tables.practice import runs

_FURTHEST_DUE = timedelta(days=731)


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    plan: Plan  # its title, drills, tier, form, focus, count and pass mark
    due_at: datetime  # the last moment that is on time


def assignment_from(row: Row[*tuple[Any, ...]]) -> Assignment:
    return Assignment(row.id, row.class_id, codec.plan_from(row.plan), row.due_at)


def set_assignment(
    db: Database,
    actor: Person,
    class_id: int,
    plan: Plan,
    due: date,
    zone: tzinfo,
    catalogue: Catalogue,
) -> Assignment:
    """It is due at the end of that day in that zone. Setting the very same again adds nothing."""
    house = house_of(db, actor, class_taught(db, actor, class_id))
    plan, due_at = _checked(plan), _end_of(due, zone, db.now())
    deal_round(plan, house, catalogue, Random(0))  # to refuse now what could not be dealt later
    row = {"class_id": class_id, "plan": codec.plan_text(plan), "due_at": due_at}
    with db.writing() as sql:
        running_class(sql, class_id)
        hold_person(sql, actor.id)
        same = sql.execute(select(assignments).filter_by(**row)).first()
        return assignment_from(
            same or sql.execute(insert(assignments).returning(assignments), row).one()
        )


def move_due_date(db: Database, actor: Person, assignment_id: int, due: date, zone: tzinfo) -> None:
    with db.writing() as sql:
        _require_changeable(sql, actor, assignment_id)
        this = update(assignments).where(assignments.c.id == assignment_id)
        sql.execute(this.values(due_at=_end_of(due, zone, db.now())))


def remove_assignment(db: Database, actor: Person, assignment_id: int) -> None:
    """The answers that were given to it stay, as practice."""
    with db.writing() as sql:
        _require_changeable(sql, actor, assignment_id)
        sql.execute(delete(assignments).where(assignments.c.id == assignment_id))


def open_assignment(db: Database, actor: Person, assignment_id: int, catalogue: Catalogue) -> int:
    """The run of the go that is under way, or of a new one under the class's house and pars."""
    with db.reading() as sql:
        assignment = _read(sql, assignment_id)
        require_enrolled(sql, actor, assignment.class_id)
        klass = running_class(sql, assignment.class_id)
        if run_id := _try_under_way(sql, actor, assignment_id, db.now()):
            return run_id
    plan, house = replace(assignment.plan, pars=klass.pars), house_of(db, actor, klass)
    dealt = deal_round(plan, house, catalogue, Random(secrets.randbits(62)))
    with db.writing() as sql:
        hold_person(sql, actor.id)
        running_class(sql, _read(sql, assignment_id).class_id)  # either may go while we deal
        if not (run_id := _try_under_way(sql, actor, assignment_id, db.now())):
            run_id = start(sql, actor.id, plan, house, dealt, db.now())
            sql.execute(insert(tries).values(run_id=run_id, assignment_id=assignment_id))
        return run_id


def _try_under_way(sql: Connection, actor: Person, assignment_id: int, now: datetime) -> int | None:
    require_no_open_exam(sql, actor, now)
    mine = (tries.c.assignment_id == assignment_id, runs.c.person_id == actor.id)
    run_id: int | None = sql.scalar(
        select(func.max(runs.c.id)).select_from(runs.join(tries)).where(*mine, unfinished(now))
    )
    return run_id


def _require_changeable(sql: Connection, actor: Person, assignment_id: int) -> None:
    class_id = _read(sql, assignment_id).class_id
    require_teaches(sql, actor, class_id)
    running_class(sql, class_id)


def _read(sql: Connection, assignment_id: int) -> Assignment:
    if row := sql.execute(select(assignments).where(assignments.c.id == assignment_id)).first():
        return assignment_from(row)
    raise NotAllowedError("That assignment has been removed.")


def _checked(plan: Plan) -> Plan:
    if not plan.drills:
        raise RefusedError("Choose at least one drill.")
    return Plan(
        Mode.ASSIGNMENT,
        title=checked_name(plan.title, "title"),
        drills=tuple(dict.fromkeys(plan.drills)),
        tier=within(plan.tier, min(TIERS), max(TIERS), "The tier"),
        form=plan.form,
        focus=plan.focus.checked(),
        count=within(plan.count, len(set(plan.drills)), LONGEST_ROUND, "The number of questions"),
        pass_mark=within(plan.pass_mark, 1, 100, "The pass mark"),
    )


def _end_of(day: date, zone: tzinfo, now: datetime) -> datetime:
    today = now.astimezone(zone).date()
    if not today <= day <= today + _FURTHEST_DUE:
        raise RefusedError("Choose a due date from today to two years ahead.")
    midnight = datetime.combine(day + timedelta(days=1), time.min, zone)
    return midnight.astimezone(UTC) - timedelta(milliseconds=1)
