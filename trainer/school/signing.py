"""Reading and signing a page of the manual, and seeing who has."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from sqlalchemy import Connection, insert, select

from trainer.errors import RefusedError
from trainer.school.access.names import folded
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import (
    paused_for,
    require_instructor,
    require_no_open_exam,
    taught_by,
)
from trainer.school.classes.classes import read_trainees
from trainer.school.coursework.assignments import read_assignments
from trainer.school.coursework.standings import Standing, read_standings
from trainer.school.manual.pages import (
    Signature,
    Wording,
    hold_page,
    latest_wording,
    read_signatures,
    read_wording,
)
from trainer.school.qualifications.dealers import read_leavers, read_people
from trainer.school.qualifications.definitions import kept_by, read_qualifications
from trainer.school.qualifications.statuses import read_own_standings
from trainer.school.qualifications.statuses import read_standings as read_passes
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.assignments import ticks
from trainer.school.storage.tables.classes import classes, enrolments
from trainer.school.storage.tables.manual import signatures

_RUNNING = select(classes.c.id).where(~classes.c.archived)


@dataclass(frozen=True)
class Reading:
    """A page as one dealer meets it."""

    wording: Wording  # the latest
    is_owed: bool
    signature: Signature | None  # their latest
    signed: Wording | None  # what that was put to


@dataclass(frozen=True)
class Signer:
    person: Person
    signatures: Sequence[Signature]  # the earliest first
    due_at: datetime | None  # of the first assignment of the page that they have yet to sign
    is_owed: bool  # for that assignment, or for a qualification
    has_left: bool


def open_page(db: Database, actor: Person, page_id: int, zone: tzinfo) -> Reading:
    """Open a page for someone who is asked to sign it, or once did."""
    with db.reading() as sql:
        return _reading(sql, actor, page_id, db.now(), zone)


def sign(db: Database, actor: Person, wording_id: int, zone: tzinfo) -> None:
    """Sign the wording that was read, for all that asks for its page. Signing again adds none."""
    with db.writing() as sql:
        lock_person(sql, actor.id)
        page_id, now = read_wording(sql, wording_id).page_id, db.now()
        latest = hold_page(sql, page_id)
        if not _reading(sql, actor, page_id, now, zone).is_owed:
            return
        if latest.id != wording_id:
            raise RefusedError("This page has just changed. Read it again before you sign.")
        mine = {"person_id": actor.id}
        signature = {"wording_id": wording_id, "signed_as": actor.name, "signed_at": now}
        sql.execute(insert(signatures).values(**mine, **signature))
        for each in _assigned(sql, actor, page_id, now):
            sql.execute(insert(ticks).values(**mine, assignment_id=each.assignment.id, done_at=now))


def signers_of(db: Database, actor: Person, page_id: int, zone: tzinfo) -> list[Signer]:
    """List an instructor's trainees who have signed a page or must, unsigned first.

    Those who have left come last, with what they had signed by then.
    """
    require_instructor(actor)
    due, signed, now = dict[int, datetime](), dict[int, list[Signature]](), db.now()
    with db.reading() as sql:
        for class_id in sql.scalars(_RUNNING.where(classes.c.id.in_(taught_by(actor)))).all():
            for each in _unsigned(sql, class_id, read_trainees(sql, class_id), page_id, now):
                due_at = each.assignment.due_at
                due[each.person.id] = min(due_at, due.get(each.person.id, due_at))
        trainees, left = read_people(sql, actor), read_leavers(sql, actor)
        kept = read_qualifications(sql, kept_by(actor))
        earned = [each for each in kept if page_id in each.definition.page_ids]
        passes = read_passes(sql, earned, trainees, now, zone)
        people = {each.id: each for each in (*trainees, *left)}
        for signature in read_signatures(sql, [page_id], people):
            if signature.signed_at <= left.get(people[signature.person_id], signature.signed_at):
                signed.setdefault(signature.person_id, []).append(signature)
    owing = {*due, *(each.person.id for each in passes if each.may_sign(now))}
    listed = (
        Signer(people[who], signed.get(who, ()), due.get(who), who in owing, people[who] in left)
        for who in {*owing, *signed}
    )
    return sorted(
        listed, key=lambda e: (e.has_left, not e.is_owed, folded(e.person.listed_as), e.person.id)
    )


def _reading(sql: Connection, actor: Person, page_id: int, now: datetime, zone: tzinfo) -> Reading:
    require_no_open_exam(sql, actor, now)
    is_owed = bool(_assigned(sql, actor, page_id, now)) or any(
        page_id in each.qualification.definition.page_ids and each.may_sign(now)
        for each in read_own_standings(sql, actor, now, zone)
    )
    signature = next(reversed(read_signatures(sql, [page_id], [actor.id])), None)
    if not (is_owed or signature):
        raise NotAllowedError("You have not been asked to read that page.")
    signed = read_wording(sql, signature.wording_id) if signature else None
    return Reading(latest_wording(sql, page_id), is_owed, signature, signed)


def _assigned(sql: Connection, actor: Person, page_id: int, now: datetime) -> list[Standing]:
    """List a person's open and unsigned assignments of a page, in all their running classes."""
    class_id = enrolments.c.class_id
    joined = select(class_id).where(
        enrolments.c.person_id == actor.id,
        class_id.in_(_RUNNING),
        class_id.not_in(paused_for(actor)),
    )
    ids = sql.scalars(joined).all()
    return [standing for each in ids for standing in _unsigned(sql, each, [actor], page_id, now)]


def _unsigned(
    sql: Connection, class_id: int, trainees: Sequence[Person], page_id: int, now: datetime
) -> list[Standing]:
    listed = [
        each
        for each in read_assignments(sql, class_id)
        if each.plan.manual_page == page_id and each.has_opened(now)
    ]
    found = read_standings(sql, class_id, listed, trainees, now) if listed else []
    return [each for _, standings in found for each in standings if not each.passed_at]
