"""Whether the school knows each person on a roster already."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from sqlalchemy import Connection, select

from trainer.errors import UnreadableError
from trainer.school.access.people import Person, person_from
from trainer.school.access.permissions import taught_by
from trainer.school.accounts.roster.entries import RosterEntry, RosterError
from trainer.school.classes.checks import running_class
from trainer.school.classes.classes import read_trainees
from trainer.school.storage.database import among
from trainer.school.storage.tables.classes import departures, enrolments
from trainer.school.storage.tables.people import people


class Membership(StrEnum):
    NEW = "new"
    KNOWN = "from another class"
    MEMBER = "already in the class"
    RETURNING = "back with their records"
    MOVED_ON = "must rejoin with the class code"


@dataclass(frozen=True)
class Match:
    entry: RosterEntry
    membership: Membership
    person: Person | None = None
    caution: str = ""

    @property
    def is_joining(self) -> bool:
        return self.membership not in (Membership.MEMBER, Membership.MOVED_ON)


_Listed = list[tuple[RosterEntry, Person]]  # each person, and how a roster would have them


def matches(
    sql: Connection,
    class_id: int | None,
    teachers: Sequence[Person],
    entries: Sequence[RosterEntry],
) -> list[Match]:
    """Match each entry to a trainee whom the school knows, if there is one.

    Only the teachers' own trainees are recognized: a roster must not open another's records.
    """
    school = _Known(sql, class_id and running_class(sql, class_id).id, teachers, entries)
    found, faults = [], []
    for entry in entries:
        try:
            found.append(school.match(entry))
        except UnreadableError as fault:
            faults.append(f"Row {entry.row}: {fault}")
    if faults:
        raise RosterError(faults)
    return found


class _Known:
    """The people who are or were in the class, and in its teachers' other classes."""

    def __init__(
        self,
        sql: Connection,
        class_id: int | None,
        teachers: Sequence[Person],
        entries: Sequence[RosterEntry],
    ) -> None:
        self.sql = sql
        self.theirs = sorted({each for t in teachers for each in sql.scalars(taught_by(t))})
        self.members = _listed(read_trainees(sql, class_id) if class_id else [])
        self.taught = _listed([each for at in self.theirs for each in read_trainees(sql, at)])
        self.taken_out = _listed(_taken_out(sql, [class_id] if class_id else []))
        self.once_taught = _listed(_taken_out(sql, self.theirs))
        self.claimed = {entry.id_key for entry in entries if entry.student_id}
        self.namesakes = Counter(entry.name_key for entry in entries)

    def match(self, entry: RosterEntry) -> Match:
        for listed, person in self.members:
            if entry.student_id and listed.id_key == entry.id_key:
                if listed.name_key == entry.name_key:
                    return Match(entry, Membership.MEMBER, person)
                raise UnreadableError(
                    f"in this class, the ID {person.student_id} is {person.name}'s."
                )
        if member := self._by_name(entry, self.members):
            return Match(entry, Membership.MEMBER, member)
        if former := _by_both(entry, self.taken_out) or self._by_name(entry, self.taken_out):
            return self._returning(entry, former)
        # Outside the class, a name alone is too little to go on.
        if known := _by_both(entry, self.taught):
            return Match(entry, Membership.KNOWN, known)
        if former := _by_both(entry, self.once_taught):
            return self._returning(entry, former)
        return Match(entry, Membership.NEW, caution=self._caution(entry))

    def _by_name(self, entry: RosterEntry, among: _Listed) -> Person | None:
        alike = [
            person
            for listed, person in self._unclaimed_namesakes(entry, among)
            if not (listed.student_id and entry.student_id)
        ]
        if alike and (len(alike) > 1 or self.namesakes[entry.name_key] > 1):
            advice = "Give each an ID, in the class and in the roster."
            raise UnreadableError(f"it is not clear which {entry.name} this is. {advice}")
        return alike[0] if alike else None

    def _unclaimed_namesakes(self, entry: RosterEntry, among: _Listed) -> _Listed:
        return [
            (listed, person)
            for listed, person in among
            if listed.name_key == entry.name_key and listed.id_key not in self.claimed
        ]

    def _returning(self, entry: RosterEntry, person: Person) -> Match:
        """Match a trainee who was taken out, unless only other instructors now teach them.

        Coming back shows all their practice, so another instructor's trainee must choose to.
        """
        joined = select(enrolments.c.class_id).where(enrolments.c.person_id == person.id)
        now_in = set(self.sql.scalars(joined))
        if now_in and now_in.isdisjoint(self.theirs):
            return Match(entry, Membership.MOVED_ON)
        return Match(entry, Membership.RETURNING, person)

    def _caution(self, entry: RosterEntry) -> str:
        """Warn of anyone known with this name or ID alone, whose records would be split in two."""
        known = self.members + self.taken_out + self.taught + self.once_taught
        for _, other in self._unclaimed_namesakes(entry, known):
            has = f"ID {other.student_id}" if other.student_id else "no ID"
            return f"this is taken for a second {other.name}: the first has {has}."
        for listed, other in known:
            if entry.student_id and listed.id_key == entry.id_key:
                return f"this is taken for someone new, though {other.name} has this ID."
        return ""


def _listed(persons: Sequence[Person]) -> _Listed:
    return [(RosterEntry(0, person.name, person.student_id), person) for person in persons]


def _taken_out(sql: Connection, class_ids: Sequence[int]) -> list[Person]:
    """List those taken out of these classes and not back since, with the IDs that they had then."""
    is_back = select(enrolments).where(
        enrolments.c.class_id == departures.c.class_id,
        enrolments.c.person_id == departures.c.person_id,
    )
    gone = select(people, departures.c.student_id.label("id_then")).join(departures)
    rows = sql.execute(gone.where(among(departures.c.class_id, class_ids), ~is_back.exists()))
    return [replace(person_from(row), student_id=row.id_then) for row in rows]


def _by_both(entry: RosterEntry, among: _Listed) -> Person | None:
    keys = (entry.id_key, entry.name_key)
    alike = (person for listed, person in among if (listed.id_key, listed.name_key) == keys)
    return next(alike, None) if entry.student_id else None
