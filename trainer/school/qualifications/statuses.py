"""Reads where people stand on each qualification, for those who may see it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import cache

from sqlalchemy import ColumnElement, Connection, Integer, Select, bindparam, or_, select

from trainer.school.access.names import as_username, folded
from trainer.school.access.people import Person
from trainer.school.access.permissions import (
    paused_for,
    require_instructor,
    require_instructs,
    require_no_open_exam,
    require_teaches,
    taught_by,
)
from trainer.school.classes.classes import read_class, read_trainees
from trainer.school.coursework.exams import Exam, exams_where, read_exams
from trainer.school.coursework.results import passed_outright
from trainer.school.qualifications.completions import END_OF_TIME, read_completions
from trainer.school.qualifications.dealers import read_leavers, read_people
from trainer.school.qualifications.definitions import (
    Definition,
    Holders,
    Qualification,
    Way,
    held_in,
    kept_by,
    read_qualifications,
)
from trainer.school.qualifications.passes import (
    PassStanding,
    PassStatus,
    standing_from,
)
from trainer.school.qualifications.same_day import in_order
from trainer.school.storage.database import Database, among
from trainer.school.storage.tables.classes import departures, enrolments
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.manual import signatures, wordings
from trainer.school.storage.tables.qualifications import (
    entries,
    qualifications,
    qualifying_exams,
    qualifying_pages,
)
from trainer.school.storage.tables.qualifying import renewals


def standings(
    db: Database,
    actor: Person,
    zone: tzinfo,
    class_id: int | None = None,
    group: str | None = None,
    *,
    retired: bool = False,
) -> list[PassStanding]:
    """List where an instructor's trainees stand today, or a class's, the most pressing first.

    A person is listed on each qualification that they must hold or have a result toward. Those who
    have left owe nothing, and are listed with the results that they had by then.
    """
    require_instructor(actor)
    with db.reading() as sql:
        listed = [q for q in read_qualifications(sql, kept_by(actor)) if retired or not q.retired]
        trainees = read_people(sql, actor, class_id, group)
        left = {} if class_id and group else read_leavers(sql, actor, class_id)
        return read_standings(sql, listed, trainees, db.now(), zone, left=left)


def all_results(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> list[PassStanding]:
    """List standings for export: retired ones too, and on exams that earn no qualification."""
    require_instructor(actor)
    with db.reading() as sql:
        trainees, left = read_people(sql, actor, class_id), read_leavers(sql, actor, class_id)
        return _all_results(sql, actor, trainees, left, db.now(), zone)


def leavers_of(
    db: Database, actor: Person, zone: tzinfo, class_id: int | None = None
) -> list[Person]:
    """List by name those who left an instructor's classes, or one of them, with any result."""
    require_instructor(actor)
    with db.reading() as sql:
        found = _all_results(sql, actor, [], read_leavers(sql, actor, class_id), db.now(), zone)
    return sorted({each.person for each in found}, key=lambda p: (as_username(p.name), p.id))


def _all_results(
    sql: Connection,
    actor: Person,
    trainees: Sequence[Person],
    left: Mapping[Person, datetime],
    now: datetime,
    zone: tzinfo,
) -> list[PassStanding]:
    if not (trainees or left):
        return []
    listed = read_qualifications(sql, kept_by(actor))
    listed += _stand_ins(listed, exams_where(sql, exams.c.class_id.in_(taught_by(actor))))
    found = read_standings(sql, listed, trainees, now, zone, left=left)
    return [each for each in found if each.history or not each.is_on_an_exam]


def class_standings(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[PassStanding]:
    """List a class's standings on what it must hold. An archived class's are as they were then."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        return _of_class(sql, class_id, _held_by(sql, class_id), only, db.now(), zone)


def class_passes(
    db: Database, actor: Person, class_id: int, zone: tzinfo, only: int | None = None
) -> list[PassStanding]:
    """List a class's standings on what it must hold, and on each of its other exams."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed = _held_by(sql, class_id)
        listed += _stand_ins(listed, read_exams(sql, class_id))
        return _of_class(sql, class_id, listed, only, db.now(), zone)


def passes_to_watch(db: Database, actor: Person, class_id: int, zone: tzinfo) -> list[PassStanding]:
    """List `class_passes`, less those on other exams that are unsat or were passed outright."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        listed, set_exams = _held_by(sql, class_id), read_exams(sql, class_id)
        others = _stand_ins(listed, set_exams)
        listed += [replace(e, definition=replace(e.definition, holders=())) for e in others]
        renewed = set(sql.scalars(select(renewals.c.first_exam_id)))
        alone = {-each.id for each in others} - renewed
        in_doubt = ~passed_outright(exam for exam in set_exams if exam.id in alone)
        return _of_class(sql, class_id, listed, None, db.now(), zone, in_doubt)


def _stand_ins(listed: Sequence[Qualification], set_exams: Iterable[Exam]) -> list[Qualification]:
    """Make of each exam that earns none of these one that never lapses, with its id negated."""
    named = {exam_id for each in listed for exam_id in each.definition.exam_ids}
    found = []
    for exam in set_exams:
        if not exam.renews and exam.id not in named:
            alone = Definition(exam.terms.title, (Holders(exam.class_id),), exam_ids=(exam.id,))
            found.append(Qualification(-exam.id, alone, False, alone.name))
    return found


def _held_by(sql: Connection, class_id: int) -> list[Qualification]:
    return read_qualifications(sql, held_in([class_id]))


def _of_class(
    sql: Connection,
    class_id: int,
    listed: Sequence[Qualification],
    only: int | None,
    now: datetime,
    zone: tzinfo,
    *only_sat: ColumnElement[bool],
) -> list[PassStanding]:
    klass, trainees = read_class(sql, class_id), read_trainees(sql, class_id, only)
    until = klass.as_of(END_OF_TIME)
    return read_standings(sql, listed, trainees, klass.as_of(now), zone, until, only_sat=only_sat)


def standings_of(db: Database, actor: Person, person_id: int, zone: tzinfo) -> list[PassStanding]:
    """List one person's standings, retired qualifications too, for them or their instructor.

    A leaver's include exams that earn no qualification, which no class page shows any longer.
    """
    with db.reading() as sql:
        require_no_open_exam(sql, actor, db.now())
        if actor.id == person_id:
            return read_own_standings(sql, actor, db.now(), zone)
        left = read_leavers(sql, actor, only=person_id)
        if as_they_left := _all_results(sql, actor, [], left, db.now(), zone):
            return as_they_left
        require_instructs(sql, actor, person_id)
        listed = read_qualifications(sql, kept_by(actor))
        return read_standings(sql, listed, read_people(sql, actor, only=person_id), db.now(), zone)


def read_own_standings(
    sql: Connection, actor: Person, now: datetime, zone: tzinfo
) -> list[PassStanding]:
    """Read a trainee's standings, except those that would show a paused class's marks."""
    if not (ids := sql.scalars(_own_qualifications(), {"person": actor.id}).all()):
        return []
    listed = read_qualifications(sql, among(qualifications.c.id, ids))
    return read_standings(sql, listed, [actor], now, zone)


@cache
def _own_qualifications() -> Select[int]:
    """Select the ids of a person's qualifications. Building it costs more than running it."""
    person = bindparam("person", type_=Integer)
    its_id, paused = qualifications.c.id, paused_for(person)
    joined = select(enrolments.c.class_id).filter_by(person_id=person)
    left = select(departures.c.class_id).filter_by(person_id=person)
    pages = select(wordings.c.page_id).join(signatures).where(signatures.c.person_id == person)
    signed = select(qualifying_pages.c.qualification_id).where(
        qualifying_pages.c.page_id.in_(pages)
    )
    entered = select(entries.c.qualification_id).filter_by(person_id=person)
    named = (
        select(qualifying_exams.c.qualification_id)
        .select_from(qualifying_exams)
        .join_from(qualifying_exams, exams)
    )
    sat = named.where(exams.c.id.in_(select(sittings.c.exam_id).filter_by(person_id=person)))
    return select(its_id).where(
        or_(
            held_in(joined),
            its_id.in_(signed) & held_in(left),
            its_id.in_(entered),
            its_id.in_(sat),
        ),
        ~held_in(paused),
        its_id.not_in(entered.where(entries.c.class_id.in_(paused))),
        its_id.not_in(named.where(exams.c.class_id.in_(paused))),
    )


def read_standings(
    sql: Connection,
    listed: Sequence[Qualification],
    trainees: Sequence[Person],
    now: datetime,
    zone: tzinfo,
    until: datetime = END_OF_TIME,
    left: Mapping[Person, datetime] | None = None,
    only_sat: Sequence[ColumnElement[bool]] = (),
) -> list[PassStanding]:
    """Work out each standing, in as many queries for 2,000 people as for one.

    Those who `left` are added to the trainees, with nothing that they began after that moment.
    """
    left_at = {person.id: moment for person, moment in (left or {}).items()}
    everyone = {person.id: person for person in (*trainees, *(left or ()))}
    ids = list(everyone)
    results = read_completions(sql, listed, ids, now, until, only_sat)
    with_results = defaultdict[int, set[int]](set)
    for qualification_id, person_id in results:
        with_results[qualification_id].add(person_id)
    members = _members(sql, [person.id for person in trainees])
    named = among(exams.c.id, {exam_id for each in listed for exam_id in each.definition.exam_ids})
    opened = {exam.id for exam in exams_where(sql, named) if exam.has_opened(now)}
    found = []
    for each in listed:
        definition = each.definition
        has_exam = not opened.isdisjoint(definition.exam_ids)
        can_be_earned = not each.retired and (has_exam or definition.ways != [Way.EXAM])
        holders = set[int]().union(
            *(members[h.class_id, folded(h.group or "")] for h in definition.holders)
        )
        for who in holders | with_results[each.id]:
            history = in_order(results.get((each.id, who), []), zone)
            if gone_at := left_at.get(who):
                history = [result for result in history if result.started_at <= gone_at]
            is_required = can_be_earned and who in holders
            if history or is_required:
                facts = (is_required, is_required and has_exam)
                standing = standing_from(each, everyone[who], history, now, zone, *facts)
                found.append(replace(standing, left_at=gone_at) if gone_at else standing)
    place = {person_id: number for number, person_id in enumerate(ids)}
    urgency = {status: number for number, status in enumerate(PassStatus)}
    return sorted(
        found, key=lambda s: (urgency[s.status], s.lapses_at or END_OF_TIME, place[s.person.id])
    )


def _members(sql: Connection, person_ids: Sequence[int]) -> dict[tuple[int, str], set[int]]:
    """Find who is in each class and group. The empty name is the whole class."""
    members = defaultdict[tuple[int, str], set[int]](set)
    theirs = select(enrolments).where(among(enrolments.c.person_id, person_ids))
    for row in sql.execute(theirs):
        for group in ("", folded(row.group_name or "")):
            members[row.class_id, group].add(row.person_id)
    return members
