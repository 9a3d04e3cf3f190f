"""Who may see what. Every function of the school that takes an actor asks here."""

from datetime import datetime
from functools import cache

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Integer,
    Select,
    and_,
    bindparam,
    func,
    literal,
    or_,
    select,
)

from trainer.quiz.modes import Mode
from trainer.school.access.people import NotAllowedError, Person, Role
from trainer.school.storage.database import Database
from trainer.school.storage.tables.classes import enrolments, pauses, teaching
from trainer.school.storage.tables.exams import exams, sittings
from trainer.school.storage.tables.practice import runs


class ExamOpenError(NotAllowedError):
    def __init__(self) -> None:
        super().__init__("This is closed until you finish your exam.")


class PausedError(NotAllowedError):
    def __init__(self) -> None:
        super().__init__("This class is paused for you until its instructor lets you back in.")


def unfinished(now: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    """Express `not Run.is_over` in SQL."""
    return and_(
        ~runs.c.ended,
        or_(runs.c.length.is_(None), runs.c.answered < runs.c.length),
        or_(runs.c.ends_at.is_(None), runs.c.ends_at > now),
    )


_OPEN_EXAM = select(func.min(runs.c.id)).where(
    runs.c.person_id == bindparam("person"), runs.c.mode == Mode.EXAM, unfinished(bindparam("now"))
)


def open_exam(sql: Connection, person_id: int, now: datetime) -> int | None:
    """Find the run of the exam that this person is sitting."""
    run_id: int | None = sql.execute(_OPEN_EXAM, {"person": person_id, "now": now}).scalar()
    return run_id


def exam_under_way(db: Database, actor: Person) -> int | None:
    with db.reading() as sql:
        return open_exam(sql, actor.id, db.now())


def require_no_open_exam(sql: Connection, actor: Person, now: datetime) -> None:
    if open_exam(sql, actor.id, now):
        raise ExamOpenError


def require_instructor(actor: Person) -> None:
    if actor.role is not Role.INSTRUCTOR:
        raise NotAllowedError("This is for instructors.")


def require_teaches(sql: Connection, actor: Person, class_id: int) -> None:
    if not sql.scalar(taught_by(actor).where(teaching.c.class_id == class_id)):
        raise NotAllowedError("That is not one of your classes.")


def require_enrolled(sql: Connection, actor: Person, class_id: int) -> None:
    is_paused = sql.scalar(_is_paused(), {"person": actor.id, "class": class_id})
    if is_paused is None:
        raise NotAllowedError("That is not one of your classes.")
    if is_paused:
        raise PausedError


@cache
def _is_paused() -> Select[bool]:
    """Select whether a class is paused for a person. There is no row unless they are in it."""
    person = bindparam("person", type_=Integer)
    this = (enrolments.c.class_id == bindparam("class"), enrolments.c.person_id == person)
    return select(enrolments.c.class_id.in_(paused_for(person))).where(*this)


def require_exam_not_paused(sql: Connection, actor: Person, run_id: int) -> None:
    if sql.scalar(_paused_class_of_run(), {"person": actor.id, "run": run_id}):
        raise PausedError


@cache
def _paused_class_of_run() -> Select[int]:
    its_class = select(exams.c.class_id).join(sittings).where(sittings.c.run_id == bindparam("run"))
    return its_class.where(exams.c.class_id.in_(paused_for(bindparam("person"))))


def require_instructs(sql: Connection, actor: Person, person_id: int) -> None:
    if not sql.scalar(trainees_taught_by(actor).where(enrolments.c.person_id == person_id)):
        raise NotAllowedError("Those records are not yours to see.")


def require_sight_of(sql: Connection, actor: Person, person_id: int) -> None:
    """Refuse a person's records to all but that person and those who teach a class of theirs."""
    if actor.id != person_id:
        require_instructs(sql, actor, person_id)


def shows_marks(
    class_id: ColumnElement[int], actor: Person, person_id: int | ColumnElement[int]
) -> ColumnElement[bool]:
    """Build the condition that the actor may see the marks that a class has given a person."""
    is_own = literal(actor.id) == person_id
    return or_(and_(is_own, class_id.not_in(paused_for(actor))), class_id.in_(taught_by(actor)))


def paused_for(actor: Person | BindParameter[int]) -> Select[int]:
    """Select the ids of the classes that a trainee is waiting to be let back into.

    A statement that is built once gives a parameter for their id.
    """
    person_id = actor.id if isinstance(actor, Person) else actor
    return select(pauses.c.class_id).where(pauses.c.person_id == person_id)


def taught_by(actor: Person) -> Select[int]:
    """Select the ids of an instructor's classes."""
    return select(teaching.c.class_id).where(teaching.c.person_id == actor.id)


def trainees_taught_by(actor: Person) -> Select[int]:
    """Select the ids of the trainees in an instructor's classes."""
    return select(enrolments.c.person_id).where(enrolments.c.class_id.in_(taught_by(actor)))
