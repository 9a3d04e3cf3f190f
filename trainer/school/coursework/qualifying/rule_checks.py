"""The check that follows a rule change: taking it, and who has yet to."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random

from sqlalchemy import Connection, func, insert, select

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.school.access.people import Person
from trainer.school.access.permissions import (
    require_enrolled,
    require_no_open_exam,
    require_teaches,
    unfinished,
)
from trainer.school.classes.checks import hold_person, running_class
from trainer.school.classes.classes import Class, read_class, read_trainees
from trainer.school.coursework.qualifying.rule_changes import RuleChange, changes_where, read_change
from trainer.school.practice.runs import start
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.classes import enrolments
from trainer.school.storage.tables.practice import runs
from trainer.school.storage.tables.qualifying import notices_read, rule_changes, rule_checks

Dealer = Callable[[House, House, Random], Sequence[Question]]  # given the old house, and the new


@dataclass(frozen=True)
class Briefing:
    """One trainee on one change. A check is passed with every answer right, at any try."""

    change: RuleChange
    person: Person
    tries: int  # finished
    done_at: datetime | None
    is_superseded: bool  # the class has moved on to other rules

    @property
    def is_outstanding(self) -> bool:
        return not (self.done_at or self.is_superseded)


def class_briefings(
    db: Database, actor: Person, class_id: int
) -> list[tuple[RuleChange, list[Briefing]]]:
    """The earliest change first, each with the trainees who had joined before it came in."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _briefings(sql, class_id, read_trainees(sql, class_id))


def my_briefings(db: Database, actor: Person, class_id: int) -> list[Briefing]:
    with db.reading() as sql:
        require_enrolled(sql, actor, class_id)
        require_no_open_exam(sql, actor, db.now())
        return [each for _, mine in _briefings(sql, class_id, [actor]) for each in mine]


def open_check(db: Database, actor: Person, change_id: int, deal: Dealer) -> int:
    """The run of the try that is under way, or of a new one."""
    with db.reading() as sql:
        change = _live_change(sql, actor, change_id, db.now())
        if run_id := _try_under_way(sql, actor, change_id, db.now()):
            return run_id
    dealt = deal(change.old, change.new, Random(secrets.randbits(62)))
    plan = Plan(
        Mode.ASSIGNMENT,
        title="Rule change",
        drills=tuple({question.drill for question in dealt}),
        count=len(dealt),
        pass_mark=100,
        known_house=change.old,
    )
    with db.writing() as sql:
        hold_person(sql, actor.id)
        _live_change(sql, actor, change_id, db.now())
        if not (run_id := _try_under_way(sql, actor, change_id, db.now())):
            run_id = start(sql, actor.id, plan, change.new, dealt, db.now())
            sql.execute(insert(rule_checks).values(run_id=run_id, change_id=change_id))
        return run_id


def mark_as_read(db: Database, actor: Person, change_id: int, deal: Dealer) -> None:
    """All that is asked where a change moves no figure."""
    with db.reading() as sql:
        change = _live_change(sql, actor, change_id, db.now())
    if deal(change.old, change.new, Random(0)):
        raise RefusedError("This change has a check. Take that instead.")
    with db.writing() as sql:
        _live_change(sql, actor, change_id, db.now())
        upsert(sql, notices_read, change_id=change_id, person_id=actor.id, read_at=db.now())


def _live_change(sql: Connection, actor: Person, change_id: int, now: datetime) -> RuleChange:
    change = read_change(sql, change_id)
    require_enrolled(sql, actor, change.class_id)
    require_no_open_exam(sql, actor, now)
    klass = running_class(sql, change.class_id)
    if _is_superseded(change, klass, changes_where(sql, rule_changes.c.class_id == klass.id)):
        raise RefusedError("The rules have changed again since then.")
    return change


def _is_superseded(change: RuleChange, klass: Class, changes: Sequence[RuleChange]) -> bool:
    later = any(each.in_force and each.id > change.id for each in changes)
    return later or (change.in_force and klass.house != change.new.name)


def _try_under_way(sql: Connection, actor: Person, change_id: int, now: datetime) -> int | None:
    mine = (rule_checks.c.change_id == change_id, runs.c.person_id == actor.id, unfinished(now))
    run_id: int | None = sql.scalar(select(func.max(runs.c.id)).join(rule_checks).where(*mine))
    return run_id


def _briefings(
    sql: Connection, class_id: int, trainees: Sequence[Person]
) -> list[tuple[RuleChange, list[Briefing]]]:
    in_class, ids = rule_changes.c.class_id == class_id, [person.id for person in trainees]
    if not (changes := changes_where(sql, in_class)):
        return []
    members = select(enrolments).where(enrolments.c.class_id == class_id)
    joined = {row.person_id: row.joined_at for row in sql.execute(members)}
    read = select(notices_read).join(rule_changes).where(in_class)
    done = {(row.change_id, row.person_id): row.read_at for row in sql.execute(read)}
    finished = (
        select(rule_checks.c.change_id, *runs.c["person_id", "right", "length", "touched_at"])
        .select_from(rule_checks.join(runs).join(rule_changes))
        .where(in_class, runs.c.person_id.in_(ids), runs.c.answered == runs.c.length)
    )
    tries = defaultdict[tuple[int, int], int](int)
    for row in sql.execute(finished.order_by(runs.c.id)):
        tries[row.change_id, row.person_id] += 1
        if row.right == row.length:
            done.setdefault((row.change_id, row.person_id), row.touched_at)
    klass = read_class(sql, class_id)

    def briefing(change: RuleChange, person: Person) -> Briefing:
        key = (change.id, person.id)
        is_past = _is_superseded(change, klass, changes)
        return Briefing(change, person, tries[key], done.get(key), is_past)

    return [
        (change, [briefing(change, p) for p in trainees if joined[p.id] <= change.starts_at])
        for change in changes
    ]
