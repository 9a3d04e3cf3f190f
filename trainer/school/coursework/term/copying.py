"""Copying one class's term to the next intake."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, tzinfo

from sqlalchemy import Connection, insert, select

from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.quiz.drill import Catalogue
from trainer.quiz.plan import Plan
from trainer.quiz.term import Item, PlannedExam
from trainer.school.access.names import folded
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.coursework.assignments import read_assignments
from trainer.school.coursework.exams import State, read_exams
from trainer.school.coursework.term.calendar import term_day_index
from trainer.school.coursework.term.holidays import read_holidays
from trainer.school.coursework.term.laying_out import LeftOut, lay_out
from trainer.school.storage.database import Database
from trainer.school.storage.tables.qualifications import (
    qualifications,
    qualifying_exams,
    requirements,
)

_USUAL_DAYS = 7  # for an assignment of the first release, which kept no opening date


def copy_term(
    db: Database,
    actor: Person,
    from_class_id: int,
    class_id: int,
    start: date,
    zone: tzinfo,
    catalogue: Catalogue,
) -> list[LeftOut]:
    """Copy another class's work to this one from a new first day, and list what was left out.

    Its holidays, and work for one person, stay behind. The class must hold the same
    qualifications, which its copies of the exams earn too.
    """
    with db.reading() as sql:
        require_teaches(sql, actor, from_class_id)
        require_teaches(sql, actor, class_id)
        items = _items_of(sql, from_class_id, zone)
    if not items:
        raise RefusedError("That class has no work to copy.")
    left_out = lay_out(db, actor, class_id, items, start, zone, catalogue)
    with db.writing() as sql:
        _share_qualifications(sql, from_class_id, class_id)
    return left_out


def _share_qualifications(sql: Connection, from_class_id: int, class_id: int) -> None:
    """Require of a class what another must hold, unless it has a qualification of that name."""
    required = select(requirements, qualifications.c.name).join(qualifications)
    required = required.where(~qualifications.c.retired)
    own = {
        folded(row.name) for row in sql.execute(required.where(requirements.c.class_id == class_id))
    }
    theirs = sql.execute(required.where(requirements.c.class_id == from_class_id)).all()
    shared = [row for row in theirs if folded(row.name) not in own]
    for row in shared:
        sql.execute(insert(requirements).values((row.qualification_id, class_id, row.group_name)))
    titles = {exam.id: exam.terms.title for exam in read_exams(sql, from_class_id)}
    copies = {exam.terms.title: exam.id for exam in read_exams(sql, class_id)}
    its = qualifying_exams.c.qualification_id.in_([row.qualification_id for row in shared])
    links = {tuple(row) for row in sql.execute(select(qualifying_exams).where(its))}
    for qualification_id, exam_id in links:
        copy = copies.get(titles.get(exam_id, ""))
        if copy and (qualification_id, copy) not in links:
            sql.execute(insert(qualifying_exams).values((qualification_id, copy)))


def _items_of(sql: Connection, class_id: int, zone: tzinfo) -> list[Item]:
    holidays = read_holidays(sql, class_id)

    def item(
        work: Plan | PlannedExam, opens: datetime | None, due: datetime | None, group: str | None
    ) -> Item:
        if not due:
            return Item(work, None)
        last = term_day_index(day_of(due, zone), holidays)
        first = term_day_index(day_of(opens, zone), holidays) if opens else last - _USUAL_DAYS
        return Item(work, (first, last), group)

    items = [
        item(each.plan, each.opens_at, each.due_at, each.audience.group)
        for each in read_assignments(sql, class_id)
        if not each.audience.person_id
    ]
    for exam in read_exams(sql, class_id):
        if exam.state is not State.WITHDRAWN and not exam.renews:
            terms, parts = exam.terms, exam.blueprint.parts
            planned = PlannedExam(terms.title, terms.minutes, terms.pass_mark, parts, terms.form)
            items.append(item(planned, exam.opens_at, exam.due_at, None))
    start = _first_day([each.days[0] for each in items if each.days])
    return [
        Item(each.work, each.days and (each.days[0] - start, each.days[1] - start), each.group)
        for each in items
    ]


def _first_day(openings: Sequence[int]) -> int:
    """Find a term's first day, on the weekday that most of its work opens on, if there is one.

    Otherwise one task that was set ahead of the term would move every lesson to another weekday.

    >>> _first_day([98, 100, 100, 104, 107]), _first_day([98, 100, 104])
    (100, 98)
    """
    weekdays = Counter(day % 7 for day in openings)
    usual = [day for day in openings if 2 * weekdays[day % 7] > len(openings)]
    return min(usual or openings, default=0)
