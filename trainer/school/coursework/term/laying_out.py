"""Dating a whole term's work from its first day, and clearing it again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo

from sqlalchemy import update

from trainer.craps.house.rules import House
from trainer.dates import day_of
from trainer.errors import RefusedError
from trainer.quiz.blueprint import fitted
from trainer.quiz.drill import Catalogue
from trainer.quiz.plan import Plan
from trainer.quiz.term import Item, PlannedExam
from trainer.school.access.names import folded
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import house_of, running_class
from trainer.school.coursework.assignments import (
    IS_BEGUN,
    delete_assignments,
    read_assignments,
    set_assignment,
)
from trainer.school.coursework.dated_exams import IS_SAT, date_exam
from trainer.school.coursework.days import require_near
from trainer.school.coursework.exams import State, Terms, read_exams, set_audition, set_exam
from trainer.school.coursework.tasks import Audience
from trainer.school.coursework.term.calendar import day_at_term_index, term_day_index
from trainer.school.coursework.term.holidays import read_holidays
from trainer.school.storage.database import Database
from trainer.school.storage.tables.assignments import IS_SET_WORK, assignments
from trainer.school.storage.tables.exams import exams


@dataclass(frozen=True)
class LeftOut:
    title: str
    why: str


def lay_out(
    db: Database,
    actor: Person,
    class_id: int,
    items: Sequence[Item],
    start: date,
    zone: tzinfo,
    catalogue: Catalogue,
) -> list[LeftOut]:
    """Set each item, around the class's holidays.

    What the class already has by that title is not set again, so a second try only finishes the
    first.
    """
    with db.reading() as sql:
        require_teaches(sql, actor, class_id)
        klass, holidays = running_class(sql, class_id), read_holidays(sql, class_id)
        shared = (each for each in read_assignments(sql, class_id) if not each.audience.person_id)
        has = Counter((folded(each.plan.title), each.audience.group) for each in shared)
        tested = {folded(exam.terms.title) for exam in read_exams(sql, class_id)}
    require_near(start, today := day_of(db.now(), zone), "The first day")
    term = _Term(db, actor, class_id, zone, house_of(db, actor, klass), catalogue)
    first, left_out = term_day_index(start, holidays), []
    for item in items:
        work, key = item.work, (folded(item.work.title), item.group)
        days = [day_at_term_index(first + day, holidays) for day in item.days or ()]
        try:
            if key[0] in tested if isinstance(work, PlannedExam) else has[key] > 0:
                has[key] -= isinstance(work, Plan)  # a title may come up in several weeks
                raise RefusedError("The class has it already.")
            if days and days[-1] < today:
                raise RefusedError("It would be over before today.")
            if isinstance(work, Plan):
                term.assign(work, Audience(item.group), *days)
            else:
                term.examine(work, days)
        except RefusedError as why:
            left_out.append(LeftOut(work.title, str(why)))
    return left_out


def clear_unbegun(db: Database, actor: Person, class_id: int) -> None:
    """Remove each assignment that nobody has begun, and each dated exam that nobody has sat."""
    unsat = (exams.c.class_id == class_id, exams.c.state == State.DATED, ~IS_SAT)
    with db.writing() as sql:
        require_teaches(sql, actor, class_id)
        running_class(sql, class_id)
        unbegun = (assignments.c.class_id == class_id, IS_SET_WORK, ~IS_BEGUN)
        delete_assignments(sql, db.now(), *unbegun)
        sql.execute(update(exams).where(*unsat).values(state=State.WITHDRAWN))


@dataclass(frozen=True)
class _Term:
    db: Database
    actor: Person
    class_id: int
    zone: tzinfo
    house: House
    catalogue: Catalogue

    def assign(self, plan: Plan, audience: Audience, opens: date, due: date) -> None:
        known = (self.catalogue[name] for name in plan.drills if name in self.catalogue)
        drills = tuple(drill.name for drill in known if drill.offered(self.house))
        if plan.drills and not drills:
            raise self._no_bets()
        what = (self.class_id, replace(plan, drills=drills), due, self.zone, self.catalogue)
        set_assignment(self.db, self.actor, *what, opens=opens, audience=audience)

    def examine(self, planned: PlannedExam, days: Sequence[date]) -> None:
        terms = Terms(planned.title, planned.minutes, planned.pass_mark, planned.form)
        if not planned.parts:
            exam = set_audition(self.db, self.actor, self.class_id, terms)
        elif parts := fitted(planned.parts, self.house, self.catalogue):
            exam = set_exam(self.db, self.actor, self.class_id, terms, parts, self.catalogue)
        else:
            raise self._no_bets()
        if days:
            date_exam(self.db, self.actor, exam.id, days[0], days[-1], self.zone)

    def _no_bets(self) -> RefusedError:
        return RefusedError(f"House {self.house.name} has no bets for it.")
