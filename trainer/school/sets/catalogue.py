"""Reading sets, saying who may use which, and adding them to the shipped drills."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, String, cast, func, literal, or_, select

from trainer.errors import RefusedError
from trainer.quiz.drill import Catalogue, Drill
from trainer.quiz.question import Question
from trainer.quiz.written import SET_PREFIX, QuestionSet, Sort, Written, set_id_of
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments, pauses, teaching
from trainer.school.storage.tables.question_sets import (
    question_sets,
    set_classes,
    written_questions,
)

_STAMP = select(func.sum(question_sets.c.stamp))
_NAME = literal(SET_PREFIX) + cast(question_sets.c.id, String)

_PersonId = int | ColumnElement[int]


def with_sets(db: Database, shipped: Catalogue) -> Catalogue:
    """Add every set to the shipped drills, to deal what has been allowed and to name what is past.

    What may be chosen is in `sets_to_practice` and `sets_to_give`.
    """
    with db.reading() as sql:
        stamp = sql.scalar(_STAMP)
    return {**shipped, **_drills(db, stamp)} if stamp else shipped


def stamp_of(sql: Connection, drills: Iterable[str]) -> int:
    """Give a number that changes whenever a set among some drills is edited."""
    if not (ids := _ids(drills)):
        return 0
    return int(sql.scalar(_STAMP.where(question_sets.c.id.in_(ids))) or 0)


def sets_to_practice(db: Database, actor: Person) -> list[Drill]:
    return _listed(db, _open_to(actor.id))


def sets_to_give(db: Database, actor: Person, class_id: int, *, in_exam: bool) -> list[Drill]:
    """List the sets that a class can be assigned or, with `in_exam`, examined on."""
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
    return _listed(db, _fit_for(class_id, in_exam=in_exam))


def may_practice(person_id: _PersonId, drill: ColumnElement[str]) -> ColumnElement[bool]:
    """Build the condition that a drill is a shipped one, or a set that a person may practice."""
    return or_(drill.not_in(select(_NAME)), drill.in_(select(_NAME).where(_open_to(person_id))))


def is_outdated(sql: Connection, asked: Question) -> bool:
    """Tell whether a written question has been changed or deleted since it was dealt."""
    if not asked.is_written:
        return False
    row = sql.execute(select(written_questions).filter_by(id=asked.givens[0])).first()
    return not (row and _written_from(row).reads_as(asked))


def require_may_practice(sql: Connection, person_id: int, drills: Iterable[str]) -> None:
    """Refuse any set that is not the person's to practice, as one kept for exams is nobody's."""
    if any_closed_to(sql, person_id, drills):
        raise RefusedError("Those questions are not open for practice.")


def any_closed_to(sql: Connection, person_id: int, drills: Iterable[str]) -> bool:
    """Tell whether any of some drills is a set that a person may not practice."""
    ids = _ids(drills)
    return bool(ids) and not _are_all(sql, ids, _open_to(person_id))


def require_fit_for(
    sql: Connection, class_id: int, drills: Iterable[str], *, in_exam: bool
) -> None:
    kept = "" if in_exam else " is kept for exams,"
    why = f"One of those question sets is retired,{kept} or is not meant for this class."
    if not _are_all(sql, _ids(drills), _fit_for(class_id, in_exam=in_exam)):
        raise RefusedError(why)


def kept_by(person_id: _PersonId) -> ColumnElement[bool]:
    """Build the condition that a person wrote a set, or teaches a class that it is meant for."""
    taught = select(teaching.c.class_id).where(teaching.c.person_id == person_id)
    return or_(question_sets.c.author_id == person_id, _meant(set_classes.c.class_id.in_(taught)))


def read_sets(sql: Connection, *which: ColumnElement[bool]) -> list[QuestionSet]:
    """Read sets with their questions, by title."""
    ids = select(question_sets.c.id).where(*which)
    meant: dict[int, set[int]] = defaultdict(set)
    for row in sql.execute(select(set_classes).where(set_classes.c.set_id.in_(ids))):
        meant[row.set_id].add(row.class_id)
    held: dict[int, list[Written]] = defaultdict(list)
    theirs = select(written_questions).where(written_questions.c.set_id.in_(ids))
    for row in sql.execute(theirs.order_by(written_questions.c.id)):
        held[row.set_id].append(_written_from(row))
    found = (
        QuestionSet(
            row.id,
            row.title,
            frozenset(meant[row.id]),
            row.for_exams,
            row.retired,
            tuple(held[row.id]),
        )
        for row in sql.execute(select(question_sets).where(*which))
    )
    return sorted(found, key=lambda each: (each.title.casefold(), each.id))


def _written_from(row: Row[*tuple[Any, ...]]) -> Written:
    choices, right = (tuple(json.loads(each)) for each in (row.choices, row.right))
    return Written(Sort(row.sort), row.text, choices, right, row.amount, row.reason, row.id)


@lru_cache(maxsize=2)
def _drills(db: Database, _stamp: int) -> Catalogue:
    with db.reading() as sql:
        return {each.name: each.drill for each in read_sets(sql)}


def _listed(db: Database, which: ColumnElement[bool]) -> list[Drill]:
    with db.reading() as sql:
        names = set(sql.scalars(select(_NAME).where(which)))
    drills = with_sets(db, {}).values() if names else ()
    return [drill for drill in drills if drill.name in names and drill.fixed]


def _meant(classes: ColumnElement[bool]) -> ColumnElement[bool]:
    return question_sets.c.id.in_(select(set_classes.c.set_id).where(classes))


def _open_to(person_id: _PersonId) -> ColumnElement[bool]:
    paused = select(pauses.c.class_id).where(pauses.c.person_id == person_id)
    joined = select(enrolments.c.class_id).where(
        enrolments.c.person_id == person_id, enrolments.c.class_id.not_in(paused)
    )
    is_theirs = or_(kept_by(person_id), _meant(set_classes.c.class_id.in_(joined)))
    return ~question_sets.c.for_exams & ~question_sets.c.retired & is_theirs


def _fit_for(class_id: int, *, in_exam: bool) -> ColumnElement[bool]:
    in_use = ~question_sets.c.retired & _meant(set_classes.c.class_id == class_id)
    return in_use if in_exam else in_use & ~question_sets.c.for_exams


def _ids(drills: Iterable[str]) -> set[int]:
    return set(filter(None, map(set_id_of, set(drills))))


def _are_all(sql: Connection, ids: set[int], allowed: ColumnElement[bool]) -> bool:
    found = select(question_sets.c.id).where(question_sets.c.id.in_(ids), allowed)
    return ids == set(sql.scalars(found))
