"""Which sitting of an exam, or try at an assignment, each of a person's runs was."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from trainer.school.access.people import Person
from trainer.school.classes.checks import in_sight
from trainer.school.storage import codec
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignments, tries
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.practice import runs


@dataclass(frozen=True)
class Occasion:
    class_name: str
    title: str
    number: int


def occasions_of(db: Database, actor: Person, person_id: int) -> dict[int, Occasion]:
    """Map a person's runs to their sittings and tries, except in another instructor's class."""
    sat = (
        select(sittings.c.run_id, classes.c.name, exams.c.title, sittings.c.number)
        .select_from(sittings.join(exams).join(classes))
        .where(sittings.c.person_id == person_id)
    )
    tried = (
        select(tries.c.run_id, classes.c.name, assignments.c.id, assignments.c.plan)
        .select_from(tries.join(runs).join(assignments).join(classes))
        .where(runs.c.person_id == person_id, runs.c.answered > 0)
        .order_by(tries.c.run_id)
    )
    with db.reading() as sql:
        rows = sql.execute(sat.where(*in_sight(db, sql, actor, person_id, exams)))
        found = {run_id: Occasion(*facts) for run_id, *facts in rows}
        so_far = Counter[int]()
        for row in sql.execute(tried.where(*in_sight(db, sql, actor, person_id, assignments))):
            so_far[row.id] += 1
            title = codec.plan_from(row.plan).title
            found[row.run_id] = Occasion(row.name, title, so_far[row.id])
        return found
