"""Setting exams, and opening, closing and withdrawing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, insert, select, update

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.blueprint import Blueprint, ExamPart, draw_up
from trainer.quiz.drill import Catalogue
from trainer.quiz.plan import Form
from trainer.school.access.names import checked_name, folded
from trainer.school.access.people import NotAllowedError, Person
from trainer.school.access.permissions import require_teaches
from trainer.school.classes.checks import house_of, running_class, within
from trainer.school.classes.classes import class_taught
from trainer.school.sets.catalogue import require_fit_for
from trainer.school.storage import codec, run_rows
from trainer.school.storage.database import Database
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.qualifying import renewals

LONGEST_MINUTES = 240


class State(StrEnum):
    """An exam's state, which decides who may start. A sitting under way always runs to its end."""

    DRAFT = "draft"  # it has never been opened
    CLOSED = "closed"
    OPEN = "open"
    DATED = "dated"  # it opens and closes by itself
    REOPENED = "reopened"  # only to those who have been given a sitting by name
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True)
class Terms:
    title: str
    minutes: int
    pass_mark: int
    form: Form = Form.TEXT


@dataclass(frozen=True)
class Exam:
    id: int
    class_id: int
    terms: Terms
    blueprint: Blueprint
    house: House  # the class's, as it stood at the first sitting; until then, when it was set
    state: State
    opens_at: datetime | None = None
    due_at: datetime | None = None
    renews: int | None = None  # the exam of which it is a copy under later rules

    @property
    def first_id(self) -> int:
        """The id that an exam shares with its renewals."""
        return self.renews or self.id

    def is_open_at(self, now: datetime) -> bool:
        if self.state is State.DATED and self.opens_at and self.due_at:
            return self.opens_at <= now <= self.due_at
        return self.state in (State.OPEN, State.REOPENED)

    def is_to_come(self, now: datetime) -> bool:
        return self.state is State.DATED and self.opens_at is not None and now < self.opens_at

    def has_opened(self, now: datetime) -> bool:
        return self.state is not State.DRAFT and not self.is_to_come(now)


def set_exam(
    db: Database,
    actor: Person,
    class_id: int,
    terms: Terms,
    parts: Sequence[ExamPart],
    catalogue: Catalogue,
) -> Exam:
    """Create an exam, which nobody sees until it is opened."""
    house = house_of(db, actor, class_taught(db, actor, class_id))
    with db.reading() as sql:
        require_fit_for(sql, class_id, [part.drill for part in parts], in_exam=True)
    return _set(db, actor, class_id, terms, draw_up(parts, house, catalogue), house)


def set_audition(db: Database, actor: Person, class_id: int, terms: Terms) -> Exam:
    """Create an exam of dealt hands, which nobody sees until it is opened."""
    house = house_of(db, actor, class_taught(db, actor, class_id))
    return _set(db, actor, class_id, terms, Blueprint((), is_audition=True), house)


def _set(
    db: Database, actor: Person, class_id: int, terms: Terms, blueprint: Blueprint, house: House
) -> Exam:
    title = checked_name(terms.title, "title")
    row = {
        "class_id": class_id,
        "title": title,
        "form": terms.form,
        "minutes": within(terms.minutes, 1, LONGEST_MINUTES, "The time limit in minutes"),
        "pass_mark": within(terms.pass_mark, 1, 100, "The pass mark"),
        "blueprint": codec.blueprint_text(blueprint),
        "state": State.DRAFT,
    }
    with db.writing() as sql:
        running_class(sql, class_id)
        lock_person(sql, actor.id)
        if folded(title) in (folded(each.terms.title) for each in read_exams(sql, class_id)):
            raise RefusedError(f"This class already has an exam called “{title}”.")
        new = insert(exams).values(**row, rulebook=run_rows.keep_rulebook(sql, house))
        return read_exam(sql, sql.execute(new.returning(exams.c.id)).scalar_one())


def set_state(db: Database, actor: Person, exam_id: int, state: State) -> None:
    with db.writing() as sql:
        exam = exam_taught(sql, actor, exam_id)
        running_class(sql, exam.class_id)
        sql.execute(update(exams).where(exams.c.id == exam_id).values(state=state))


def exam_taught(sql: Connection, actor: Person, exam_id: int) -> Exam:
    exam = read_exam(sql, exam_id)
    require_teaches(sql, actor, exam.class_id)
    return exam


def read_exam(sql: Connection, exam_id: int) -> Exam:
    for exam in exams_where(sql, exams.c.id == exam_id):
        return exam
    raise NotAllowedError("That is not one of your classes.")


def read_exams(sql: Connection, class_id: int) -> list[Exam]:
    """List a class's exams, except any that was withdrawn before anybody sat it."""
    return exams_where(sql, exams.c.class_id == class_id, _IS_LISTED)


_WAS_SAT = select(sittings.c.run_id).where(sittings.c.exam_id == exams.c.id).exists()
_IS_LISTED = (exams.c.state != State.WITHDRAWN) | _WAS_SAT
_EXAMS = (
    select(exams, rulebooks.c.rules, renewals.c.first_exam_id)
    .select_from(exams)
    .join(rulebooks)
    .outerjoin(renewals, renewals.c.exam_id == exams.c.id)
    .order_by(exams.c.id)
)


def exams_where(sql: Connection, *conditions: ColumnElement[bool]) -> list[Exam]:
    return [_exam_from(row) for row in sql.execute(_EXAMS.where(*conditions))]


def _exam_from(row: Row[*tuple[Any, ...]]) -> Exam:
    terms = Terms(row.title, row.minutes, row.pass_mark, Form(row.form))
    blueprint, house = codec.blueprint_from(row.blueprint), codec.house_from(row.rules)
    timing = (State(row.state), row.opens_at, row.due_at)
    return Exam(row.id, row.class_id, terms, blueprint, house, *timing, row.first_exam_id)
