"""Reopening an exam for those whose passes are running out."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import insert, update

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.blueprint import fitted
from trainer.quiz.drill import Catalogue
from trainer.school.access.names import LONGEST_NAME
from trainer.school.access.people import Person
from trainer.school.classes.checks import house_of, require_member, running_class
from trainer.school.classes.classes import read_trainees
from trainer.school.coursework.exams import (
    Exam,
    State,
    exam_taught,
    exams_where,
    read_exam,
    set_audition,
    set_exam,
)
from trainer.school.coursework.qualifying.rechecks import Qualification, read_qualifications
from trainer.school.coursework.results import read_candidates
from trainer.school.coursework.sittings import allow
from trainer.school.storage.database import Database
from trainer.school.storage.tables.exams import exams
from trainer.school.storage.tables.qualifying import renewals


def reopen(
    db: Database, actor: Person, exam_id: int, person_ids: Collection[int], catalogue: Catalogue
) -> None:
    """Give each of them one more sitting than they have had. It opens to nobody else.

    Where the class's rules have changed since it was set, they get a copy under today's.
    """
    with db.reading() as sql:
        klass = running_class(sql, exam_taught(sql, actor, exam_id).class_id)
        for person_id in person_ids:
            require_member(sql, klass.id, person_id)
        listed = read_qualifications(sql, klass.id)
    if not (series := next((each for each in listed if each.exam_id == exam_id), None)):
        raise RefusedError("That exam is withdrawn, or renews another.")
    if series.awaits_its_dates(db.now()):  # which reopening would take from the rest of the class
        raise RefusedError(f"“{series.title}” has yet to open. Change its dates, under Exams.")
    if not person_ids:
        raise RefusedError("Choose whom to reopen it for.")
    house = house_of(db, actor, klass)
    exam = series.exam_under(house) or _renewed(db, actor, series, house, catalogue)
    with db.writing() as sql:
        running_class(sql, klass.id)
        now, trainees = db.now(), read_trainees(sql, klass.id)
        exam = read_exam(sql, exam.id)
        if exam.state is State.REOPENED or not exam.is_open_at(now):
            sql.execute(update(exams).where(exams.c.id == exam.id).values(state=State.REOPENED))
        in_series = exams.c.id.in_({exam.id, *(each.id for each in series.exams)})
        by_name = exams_where(sql, in_series, exams.c.state == State.REOPENED)
        for each in read_candidates(sql, by_name, trainees, now):
            if each.has_sitting_left:  # from an earlier time
                allow(sql, each, each.extra_minutes, len(each.sittings))
        chosen = [each for each in trainees if each.id in person_ids]
        for each in read_candidates(sql, [exam], chosen, now):
            if not each.under_way:
                allow(sql, each, each.extra_minutes, len(each.sittings) + 1)


def _renewed(
    db: Database, actor: Person, series: Qualification, house: House, catalogue: Catalogue
) -> Exam:
    """Copy an exam under today's rules, with each trainee's extra time.

    Nobody has a sitting of it until it is reopened for them.
    """
    first, number = series.exams[0], len(series.exams)
    suffix = " (new rules)" if number == 1 else f" (new rules {number})"
    terms = replace(first.terms, title=first.terms.title[: LONGEST_NAME - len(suffix)] + suffix)
    if first.blueprint.is_audition:
        exam = set_audition(db, actor, first.class_id, terms)
    else:
        parts = fitted(first.blueprint.parts, house, catalogue)
        exam = set_exam(db, actor, first.class_id, terms, parts, catalogue)
    with db.writing() as sql:
        sql.execute(insert(renewals).values(exam_id=exam.id, first_exam_id=first.id))
        for each in read_candidates(sql, [first], read_trainees(sql, first.class_id), db.now()):
            allow(sql, replace(each, exam=exam), each.extra_minutes, 0)
    return exam
