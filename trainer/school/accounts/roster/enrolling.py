"""Enrolling a roster: all of it or none, and nobody twice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, select, update

from trainer.errors import UnreadableError
from trainer.school.access.accounts import add_person, take_turns
from trainer.school.access.people import Person, Role, person_from
from trainer.school.access.permissions import require_teaches, trainees_taught_by
from trainer.school.accounts.roster.entries import Entry, RosterError
from trainer.school.classes.checks import running_class
from trainer.school.classes.classes import enroll, read_trainees
from trainer.school.storage.database import Database
from trainer.school.storage.tables.people import people


class Membership(StrEnum):
    NEW = "new"
    KNOWN = "from another class"
    MEMBER = "already in the class"


@dataclass(frozen=True)
class Match:
    entry: Entry
    membership: Membership
    person: Person | None = None


_Listed = list[tuple[Entry, Person]]  # each person, and how a roster would have them


def preview(db: Database, actor: Person, class_id: int, entries: Sequence[Entry]) -> list[Match]:
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return matches(sql, class_id, [actor], entries)


def import_roster(
    db: Database, actor: Person, class_id: int, entries: Sequence[Entry]
) -> list[Match]:
    with db.writing() as sql:
        take_turns(sql)
        require_teaches(sql, actor, class_id)
        return carry_out(sql, class_id, [actor], entries, db.now())


def carry_out(
    sql: Connection,
    class_id: int,
    teachers: Sequence[Person],
    entries: Sequence[Entry],
    now: datetime,
) -> list[Match]:
    found = matches(sql, class_id, teachers, entries)
    for match in found:
        name, number = match.entry.name, match.entry.student_id
        person = match.person or add_person(sql, Role.TRAINEE, name, now, student_id=number)
        if number and not person.student_id:
            sql.execute(update(people).where(people.c.id == person.id).values(student_id=number))
        if match.membership is not Membership.MEMBER:
            enroll(sql, class_id, person.id, now)
    return found


def matches(
    sql: Connection, class_id: int | None, teachers: Sequence[Person], entries: Sequence[Entry]
) -> list[Match]:
    """Only the teachers' own trainees are recognized: a roster must not open another's records."""
    members = _listed(read_trainees(sql, running_class(sql, class_id).id) if class_id else [])
    taught = (select(people).where(people.c.id.in_(trainees_taught_by(t))) for t in teachers)
    known = _listed([person_from(row) for query in taught for row in sql.execute(query)])
    claimed = {entry.id_key for entry in entries if entry.student_id}
    namesakes = Counter(entry.name_key for entry in entries)
    found, faults = [], []
    for entry in entries:
        try:
            member = _by_id(entry, members) or _by_name(entry, members, claimed, namesakes)
        except UnreadableError as fault:
            faults.append(f"Row {entry.row}: {fault}")
        else:
            found.append(
                Match(entry, Membership.MEMBER, member) if member else _other(entry, known)
            )
    if faults:
        raise RosterError(faults)
    return found


def _listed(persons: Sequence[Person]) -> _Listed:
    return [(Entry(0, person.name, person.student_id), person) for person in persons]


def _by_id(entry: Entry, members: _Listed) -> Person | None:
    for listed, person in members:
        if entry.student_id and listed.id_key == entry.id_key:
            if listed.name_key == entry.name_key:
                return person
            raise UnreadableError(f"in this class, the ID {person.student_id} is {person.name}'s.")
    return None


def _by_name(
    entry: Entry, members: _Listed, claimed: set[str | None], namesakes: Counter[str]
) -> Person | None:
    alike = [
        person
        for listed, person in members
        if listed.name_key == entry.name_key and listed.id_key not in claimed
        if not (listed.student_id and entry.student_id)
    ]
    if alike and (len(alike) > 1 or namesakes[entry.name_key] > 1):
        advice = "Give each an ID, in the class and in the roster."
        raise UnreadableError(f"it is not clear which {entry.name} this is. {advice}")
    return alike[0] if alike else None


def _other(entry: Entry, known: _Listed) -> Match:
    """Outside the class, a name alone is too little to go on."""
    for listed, person in known:
        if entry.student_id and (listed.id_key, listed.name_key) == (entry.id_key, entry.name_key):
            return Match(entry, Membership.KNOWN, person)
    return Match(entry, Membership.NEW)
