"""Groups within a class, such as shifts. A trainee is in one at most."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, delete, exists, insert, select, update

from trainer.errors import RefusedError
from trainer.school.access.names import checked_name, folded
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import require_member, running_class
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import assignees, assignments
from trainer.school.storage.tables.classes import departures, enrolments
from trainer.school.storage.tables.qualifications import requirements


def groups_of(db: Database, actor: Person, class_id: int) -> dict[int, str]:
    """Map the id of each trainee who is in a group to the group's name."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return read_groups(sql, class_id)


def read_groups(sql: Connection, class_id: int) -> dict[int, str]:
    grouped = (enrolments.c.class_id == class_id, enrolments.c.group_name.is_not(None))
    rows = sql.execute(select(*enrolments.c["person_id", "group_name"]).where(*grouped))
    return {row.person_id: row.group_name for row in rows}


def set_group(
    db: Database,
    actor: Person,
    class_id: int,
    name: str,
    members: Collection[int],
    *,
    was: str | None = None,
) -> None:
    """Make these trainees, and no others, the group of that name, which `was` called another."""
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        if was:
            _rename(sql, class_id, was, checked_name(name, "group's name"))
        name, groups = group_called(sql, class_id, name), read_groups(sql, class_id)
        before = {person_id for person_id, group in groups.items() if group == name}
        if not (before or members):
            raise RefusedError("Choose who is in the group.")
        for person_id in members:
            require_member(sql, class_id, person_id)
        for person_id in before | set(members):
            move_to_group(
                sql, class_id, person_id, name if person_id in members else None, db.now()
            )


def group_called(sql: Connection, class_id: int, typed: str) -> str:
    """Spell a group's name as the class already does, so that "days" and "Days" are one group."""
    name = checked_name(typed, "group's name")
    known = read_groups(sql, class_id).values()
    return next((each for each in known if folded(each) == folded(name)), name)


def move_to_group(
    sql: Connection, class_id: int, person_id: int, name: str | None, now: datetime
) -> None:
    """Move a trainee. What fell due while they were in their old group is still theirs."""
    this = (enrolments.c.class_id == class_id, enrolments.c.person_id == person_id)
    was = sql.execute(select(enrolments).where(*this)).one()
    if was.group_name == name:
        return
    if was.group_name:
        grouped = (assignments.c.class_id == class_id, assignments.c.group_name.is_not(None))
        fell_due = (assignments.c.due_at >= was.grouped_at, assignments.c.due_at < now)
        owed = select(*assignments.c["id", "group_name"]).where(*grouped, *fell_due)
        whose = (assignees.c.assignment_id == assignments.c.id, assignees.c.person_id == person_id)
        for assignment_id, group in sql.execute(owed.where(~exists().where(*whose))).all():
            if folded(group) == folded(was.group_name):
                sql.execute(
                    insert(assignees), {"assignment_id": assignment_id, "person_id": person_id}
                )
    sql.execute(update(enrolments).where(*this).values(group_name=name, grouped_at=now))


def _rename(sql: Connection, class_id: int, was: str, name: str) -> None:
    """Rename a group. It keeps its work, and the dates on which its members joined it."""
    others = set(map(folded, read_groups(sql, class_id).values())) - {folded(was)}
    if folded(name) in others:
        raise RefusedError(f"This class already has a group called “{name}”.")
    if folded(was) != folded(name):  # an emptied group of the new name may be listed beside it
        twin = requirements.alias()
        has_old = exists().where(
            *(twin.c[key] == requirements.c[key] for key in ("qualification_id", "class_id")),
            twin.c.group_name == group_called(sql, class_id, was),
        )
        sql.execute(
            delete(requirements).filter_by(class_id=class_id, group_name=name).where(has_old)
        )
    for table in (enrolments, departures, assignments, requirements):
        in_class = (table.c.class_id == class_id, table.c.group_name.is_not(None))
        spellings = sql.scalars(select(table.c.group_name).where(*in_class).distinct())
        its = table.c.group_name.in_([each for each in spellings if folded(each) == folded(was)])
        sql.execute(update(table).where(*in_class, its).values(group_name=name))
