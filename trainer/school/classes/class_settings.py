"""What an instructor can change about a class."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, literal, select, update

from trainer.craps.house.finding import DEFAULT_HOUSE
from trainer.errors import RefusedError
from trainer.school.access.codes import CLASS_CODE_LENGTH, new_code
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches, unfinished
from trainer.school.classes.checks import running_class, within
from trainer.school.classes.classes import read_class, unused_name
from trainer.school.classes.houses import class_house, end_outdated_tries, school_shelf
from trainer.school.classes.standards import Standards
from trainer.school.classes.stopped_tries import Why, resume_tries, stop_tries
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments, tries
from trainer.school.storage.tables.classes import archived_runs, classes, enrolments
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import runs

LONGEST_PAR = 120  # seconds


def configure(db: Database, actor: Person, class_id: int, name: str, asked: Standards) -> None:
    house = class_house(db, actor, asked.house)
    if asked.pass_mark is not None:
        within(asked.pass_mark, 1, 100, "The pass mark")
    this = classes.c.id == class_id
    row = asdict(asked) | {"pars": _as_stored(asked.pars)}
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        change_house(sql, class_id, asked.house)
        end_outdated_tries(sql, house, this, db.now())
        name = unused_name(sql, actor, name, but=class_id)
        sql.execute(update(classes).where(this).values(name=name, **row))


def change_house(sql: Connection, class_id: int, house: str | None) -> None:
    this = (classes.c.id == class_id, classes.c.house.is_distinct_from(house))
    if sql.execute(update(classes).where(*this).values(house=house)).rowcount:
        # Or else a house that a trainee once tried would hide the class's new one.
        members = select(enrolments.c.person_id).where(enrolments.c.class_id == class_id)
        sql.execute(update(people).where(people.c.id.in_(members)).values(house=None))


def let_join(db: Database, actor: Person, class_id: int, joinable: bool) -> None:
    _change(db, actor, class_id, joinable=joinable)


def change_code(db: Database, actor: Person, class_id: int) -> None:
    _change(db, actor, class_id, code=new_code(CLASS_CODE_LENGTH))


def archive(db: Database, actor: Person, class_id: int, archived: bool = True) -> None:
    """Archive a class, or bring it back. Meanwhile its records stand still, and its tries wait."""
    sat = select(sittings.c.run_id).join(exams).where(exams.c.class_id == class_id)
    tried = select(tries.c.run_id).join(assignments).where(assignments.c.class_id == class_id)
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        now = db.now()
        if archived and sql.scalar(select(runs.c.id).where(runs.c.id.in_(sat), unfinished(now))):
            raise RefusedError("Someone is taking an exam. Archive the class when they finish.")
        this = update(classes).where(classes.c.id == class_id, classes.c.archived != archived)
        changing = this.values(archived=archived, archived_at=now if archived else None)
        if not sql.execute(changing).rowcount:
            return
        set_work = runs.c.id.in_(tried)
        if archived:
            stop_tries(sql, Why.ARCHIVED, now, set_work)
            _note_practice_so_far(sql, class_id)
        else:
            resume_tries(sql, Why.ARCHIVED, set_work)
            # Its house may have been edited meanwhile.
            if house := school_shelf(sql).get(read_class(sql, class_id).house or DEFAULT_HOUSE):
                end_outdated_tries(sql, house, classes.c.id == class_id, now)
            sql.execute(delete(archived_runs).where(archived_runs.c.class_id == class_id))


def _note_practice_so_far(sql: Connection, class_id: int) -> None:
    members = select(enrolments.c.person_id).where(enrolments.c.class_id == class_id)
    begun = (runs.c.person_id.in_(members), runs.c.answered > 0)
    so_far = select(literal(class_id), runs.c.id, runs.c.answered).where(*begun)
    sql.execute(insert(archived_runs).from_select(archived_runs.c.keys(), so_far))


def _as_stored(pars: Mapping[str, int]) -> str:
    return json.dumps({d: within(par, 1, LONGEST_PAR, "A par time") for d, par in pars.items()})


def _change(db: Database, actor: Person, class_id: int, **values: object) -> None:
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        sql.execute(update(classes).where(classes.c.id == class_id).values(**values))
