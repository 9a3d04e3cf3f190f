"""Editing a qualification, without changing or hiding what people have earned."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import CompoundSelect, Connection, Select, func, insert, select, union, update

from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.qualifications.completions import Completion, read_completions
from trainer.school.qualifications.definitions import (
    Definition,
    Qualification,
    Way,
    hundredths_of,
    redefine,
    require_keeps,
)
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import advisory_lock
from trainer.school.storage.tables.classes import classes, departures, enrolments, teaching
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.manual import signatures, wordings
from trainer.school.storage.tables.qualifications import entries, former_holders
from trainer.school.storage.tables.qualifying import renewals


def edit(db: Database, actor: Person, qualification_id: int, definition: Definition) -> None:
    """Change a qualification. Passes keep their dates, though a new length applies to them.

    Classes that the actor does not teach stay in it, and signed cards keep their rows.
    """
    with db.writing() as sql:
        advisory_lock(sql)
        was = require_keeps(sql, actor, qualification_id)
        old, new = was.definition, redefine(sql, actor, was, definition)
        former = set(
            sql.scalars(select(former_holders.c.class_id).filter_by(qualification_id=was.id))
        )
        held = {each.class_id for each in old.holders}
        _require_results_stay(sql, old, new, held | former)
        if new.hours != old.hours:
            theirs = select(entries.c.person_id).filter_by(qualification_id=was.id)
            results = read_completions(sql, [was], set(sql.scalars(theirs)), db.now())
            _settle_hours(sql, was, results.values())
            for entry_ids in _archived_hours(sql, was, new, held | former):
                _carry_over(sql, actor, was, entry_ids, db.now())
        for class_id in held - former - {each.class_id for each in new.holders}:
            if read_completions(sql, [was], set(sql.scalars(_ever_in([class_id]))), db.now()):
                sql.execute(insert(former_holders).values((was.id, class_id)))


def _ever_in(class_ids: Select[int] | list[int]) -> CompoundSelect[int]:
    places = (enrolments, departures)
    return union(*(select(t.c.person_id).where(t.c.class_id.in_(class_ids)) for t in places))


def _settle_hours(
    sql: Connection, was: Qualification, histories: Iterable[Sequence[Completion]]
) -> None:
    """Fix the old total on the hours that have earned a pass. Later ones go toward the new."""
    spent = list[int]()
    for history in histories:
        toward = list[int]()
        for each in history:
            if each.way is Way.HOURS and each.entry_id:
                toward.append(each.entry_id)
                if each.passed:
                    spent += toward
                    toward = []
    _fix_total(sql, was, spent)


def _fix_total(sql: Connection, was: Qualification, entry_ids: Sequence[int]) -> None:
    unsettled = update(entries).where(among(entries.c.id, entry_ids), entries.c.needed.is_(None))
    sql.execute(unsettled.values(needed=hundredths_of(was.definition.hours)))


def _archived_hours(
    sql: Connection, was: Qualification, new: Definition, class_ids: set[int]
) -> Iterator[list[int]]:
    """List each person's hours in an archived class whose results the new total would change."""
    archived = select(classes).where(among(classes.c.id, class_ids), classes.c.archived)
    for klass in sql.execute(archived).all() if was.definition.hours else ():
        members = set(sql.scalars(select(enrolments.c.person_id).filter_by(class_id=klass.id)))
        before, after = (
            read_completions(sql, [each], members, klass.archived_at, klass.archived_at)
            for each in (was, replace(was, definition=new))
        )
        for whose, history in before.items():
            if [each.passed for each in history] != [each.passed for each in after[whose]]:
                yield [e.entry_id for e in history if e.way is Way.HOURS and e.entry_id]


def _carry_over(
    sql: Connection, actor: Person, was: Qualification, entry_ids: Sequence[int], now: datetime
) -> None:
    """Keep these hours under the old total, and enter the unused ones again toward the new.

    An archived class shows only what was entered by its day, so it goes on showing the old ones.
    """
    replaced = select(entries.c.replaces).where(among(entries.c.replaces, entry_ids))
    standing = (among(entries.c.id, entry_ids), ~entries.c.is_void, entries.c.id.not_in(replaced))
    unused = sql.execute(select(entries).where(*standing, entries.c.needed.is_(None))).all()
    _fix_total(sql, was, entry_ids)
    reason = "Carried over when the hours required changed"
    for row in unused:
        again = row._asdict() | {"entered_by": actor.name, "entered_at": now, "reason": reason}
        again["replaces"] = again.pop("id")
        sql.execute(insert(entries), again)


def _require_results_stay(
    sql: Connection, old: Definition, new: Definition, class_ids: set[int]
) -> None:
    """Refuse to take out an exam or a page that has results. They count only while it is named."""
    keepers = select(teaching.c.person_id).where(among(teaching.c.class_id, class_ids))
    their_classes = select(teaching.c.class_id).where(teaching.c.person_id.in_(keepers))
    first_id = func.coalesce(renewals.c.first_exam_id, exams.c.id)
    sat = (
        select(exams.c.title)
        .join_from(exams, sittings)
        .outerjoin(renewals, renewals.c.exam_id == exams.c.id)
        .where(among(first_id, set(old.exam_ids) - set(new.exam_ids)))
    )
    signed = (
        select(wordings.c.title)
        .join_from(wordings, signatures)
        .where(among(wordings.c.page_id, set(old.page_ids) - set(new.page_ids)))
        .where(signatures.c.person_id.in_(_ever_in(their_classes)))
    )
    if title := sql.scalar(sat.limit(1)) or sql.scalar(signed.limit(1)):
        raise RefusedError(
            f"Without “{title}”, its results would leave people's records. Keep it beside any new"
            " one, or retire this qualification and make another."
        )
