"""Enrolling a roster: all of it or none, and nobody twice."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection

from trainer.school.access.creating import add_person
from trainer.school.access.names import folded
from trainer.school.access.people import Person, Role
from trainer.school.access.permissions import require_teaches
from trainer.school.accounts.roster.entries import RosterEntry
from trainer.school.accounts.roster.matching import Match, Membership, matches
from trainer.school.classes.classes import enroll
from trainer.school.classes.groups import move_to_group, read_groups
from trainer.school.classes.listings import change_account
from trainer.school.storage.database import Database
from trainer.school.storage.locks import advisory_lock


def preview(
    db: Database, actor: Person, class_id: int, entries: Sequence[RosterEntry]
) -> list[Match]:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return matches(sql, class_id, [actor], entries)


def import_roster(
    db: Database, actor: Person, class_id: int, entries: Sequence[RosterEntry]
) -> list[Match]:
    with db.writing() as sql:
        advisory_lock(sql)
        require_teaches(sql, actor, class_id)
        return carry_out(sql, class_id, [actor], entries, db.now())


def carry_out(
    sql: Connection,
    class_id: int,
    teachers: Sequence[Person],
    entries: Sequence[RosterEntry],
    now: datetime,
) -> list[Match]:
    found = matches(sql, class_id, teachers, entries)
    groups = {folded(name): name for name in read_groups(sql, class_id).values()}
    for match in found:
        if match.membership is Membership.MOVED_ON:
            continue
        name, number = match.entry.name, match.entry.student_id
        person = match.person or add_person(sql, Role.TRAINEE, name, now, student_id=number)
        if number and not person.student_id:
            change_account(sql, person.id, student_id=number)
        if match.membership is not Membership.MEMBER:
            enroll(sql, class_id, person.id, now)
        if group := match.entry.group:
            spelled = groups.setdefault(folded(group), group)
            move_to_group(sql, class_id, person.id, spelled, now)
    return found
