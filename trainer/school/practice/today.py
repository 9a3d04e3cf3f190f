"""Stores each person's list for the day, binds its parts to runs, and says which are done."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Integer,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from trainer.craps.house.rules import House
from trainer.dates import day_of, start_of
from trainer.errors import RefusedError
from trainer.quiz.drill import Catalogue
from trainer.quiz.learner.day import (
    FEWEST_MINUTES,
    MOST_MINUTES,
    USUAL_MINUTES,
    Activity,
    Part,
    Reason,
)
from trainer.quiz.learner.record import Record
from trainer.quiz.modes import TESTS, Mode
from trainer.quiz.plan import Plan
from trainer.quiz.question import Question
from trainer.quiz.stats import Stats
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_no_open_exam, unfinished
from trainer.school.classes.checks import within
from trainer.school.practice import learning
from trainer.school.practice.limits import require_room_for_run
from trainer.school.practice.runs import resumable, start
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.locks import lock_person
from trainer.school.storage.tables.days import day_parts, session_lengths
from trainer.school.storage.tables.practice import attempts, lessons_read, ratings, runs
from trainer.school.storage.tables.totals import quarters, recent_work

_PERSON = bindparam("person", type_=Integer)


class ListChangedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("Today's list has changed. Go back to Today to see it.")


@dataclass(frozen=True)
class History:
    """What the planner needs of a person's practice so far."""

    record: Record
    lately: dict[str, Stats]
    misses: list[tuple[str, datetime]]
    last_mock: datetime | None


def choose_minutes(db: Database, actor: Person, minutes: int) -> None:
    within(minutes, FEWEST_MINUTES, MOST_MINUTES, "A session's length in minutes")
    with db.writing() as sql:
        upsert(sql, session_lengths, person_id=actor.id, minutes=minutes)


def minutes_of(db: Database, actor: Person) -> int:
    chosen = select(session_lengths.c.minutes).filter_by(person_id=actor.id)
    with db.reading() as sql:
        return sql.scalar(chosen) or USUAL_MINUTES


def placement_answers(db: Database, actor: Person) -> int:
    given = select(func.sum(runs.c.answered)).filter_by(person_id=actor.id, mode=Mode.PLACEMENT)
    with db.reading() as sql:
        return sql.scalar(given) or 0


def history_of(
    db: Database, actor: Person, house: House, until: datetime, catalogue: Catalogue
) -> History:
    """Read the actor's practice, with the misses that are due by `until`."""
    mocks = select(func.max(runs.c.touched_at)).filter_by(person_id=actor.id, mode=Mode.MOCK)
    with db.reading() as sql:
        lately = {
            row.drill: Stats(row.answers, row.right, row.timed, median_millis=row.median_millis)
            for row in sql.execute(select(recent_work).filter_by(person_id=actor.id))
        }
        return History(
            learning.read_record(sql, actor.id, catalogue),
            lately,
            learning.misses_due(sql, actor.id, house, until),
            sql.scalar(mocks.where(_is_finished(db.now()))),
        )


def stored_parts(db: Database, actor: Person, day: date) -> tuple[list[Part], str | None]:
    """Read a day's parts, and what they were planned on. Class work comes back unticked."""
    with db.reading() as sql:
        require_no_open_exam(sql, actor, db.now())
        return _read_parts(sql, actor, day, db.now())


def store_parts(
    db: Database,
    actor: Person,
    day: date,
    basis: str,
    seen: Sequence[Part],
    kept: Collection[Part],
    added: Sequence[Part],
) -> None:
    """Keep some of the parts `seen` and add others, unless another tab has changed the list."""
    now, mine = db.now(), _on(actor, day)
    positions = [part.position for part in seen]
    rows = [
        {
            "position": position,
            "activity": part.activity,
            "reason": part.reason,
            "subject": part.subject,
            "skills": " ".join(part.skills),
            "questions": part.count,
            "seconds": part.seconds,
        }
        for position, part in enumerate(added, max(positions, default=0) + 1)
    ]
    with db.writing() as sql:
        lock_person(sql, actor.id)
        if set(sql.scalars(select(day_parts.c.position).where(*mine))) != set(positions):
            return
        is_dropped = day_parts.c.position.not_in([part.position for part in kept])
        sql.execute(delete(day_parts).where(*mine, is_dropped))
        sql.execute(update(day_parts).where(*mine).values(basis=basis))
        if rows:
            shared = {"person_id": actor.id, "day": day, "basis": basis, "planned_at": now}
            sql.execute(insert(day_parts), [row | shared for row in rows])


def start_part(
    db: Database,
    actor: Person,
    day: date,
    position: int,
    plan: Plan,
    house: House,
    source: Catalogue | Sequence[Question],
) -> int:
    """Start a part's run, unless another tab or device just has. A lesson left halfway goes on."""
    now, this = db.now(), (*_on(actor, day), day_parts.c.position == position)
    with db.writing() as sql:
        lock_person(sql, actor.id)
        require_no_open_exam(sql, actor, now)
        parts, _ = _read_parts(sql, actor, day, now)
        if not (part := next((each for each in parts if each.position == position), None)):
            raise ListChangedError
        if part.run_id:
            return part.run_id
        is_lesson = part.activity is Activity.LESSON
        run_id = sql.scalar(resumable(actor, plan, house, now)) if is_lesson else None
        if not run_id:
            require_room_for_run(sql, actor, now)
            run_id = start(sql, actor.id, plan, house, source, now)
        sql.execute(update(day_parts).where(*this).values(run_id=run_id))
        return run_id


def passed_since(db: Database, actor: Person, day: date, zone: tzinfo) -> list[str]:
    """List the skills that first became solid on that day or later, and still are."""
    passed = select(ratings.c.drill).filter_by(person_id=actor.id).order_by(ratings.c.learned_at)
    with db.reading() as sql:
        rated = learning.read_ratings(sql, actor.id)
        lately = sql.scalars(passed.where(ratings.c.learned_at >= start_of(day, zone)))
        return [skill for skill in lately if rated[skill].is_solid]


def days_practiced(db: Database, actor: Person, zone: tzinfo) -> set[date]:
    """Find the days on which the actor answered anything, whenever it was delivered."""
    with db.reading() as sql:
        return {day_of(at, zone) for at in sql.scalars(_moments(), {"person": actor.id})}


@cache
def _moments() -> Executable:
    """Select when a person answered anything. Building it costs more than running it."""
    practice = select(quarters.c.starts_at).filter_by(person_id=_PERSON)
    untotaled = select(runs.c.id).where(runs.c.person_id == _PERSON, runs.c.mode.in_(TESTS))
    the_rest = select(attempts.c.answered_at).where(attempts.c.run_id.in_(untotaled))
    lessons = select(lessons_read.c.read_at).filter_by(person_id=_PERSON)
    # A card's answer is not stored, and a lesson that is done again keeps only its latest date.
    cards = select(runs.c.touched_at).filter_by(person_id=_PERSON, mode=Mode.LESSON)
    return practice.union_all(the_rest, lessons, cards.where(runs.c.answered > 0))


def hand_over_days(sql: Connection, guest_id: int, heir: int) -> None:
    """Give a guest's lists to an account, except on days for which it has its own."""
    held = day_parts.alias()
    clash = exists().where(held.c.person_id == heir, held.c.day == day_parts.c.day)
    theirs = update(day_parts).where(day_parts.c.person_id == guest_id, ~clash)
    sql.execute(theirs.values(person_id=heir))


def _on(actor: Person, day: date) -> tuple[ColumnElement[bool], ...]:
    return day_parts.c.person_id == actor.id, day_parts.c.day == day


def _is_finished(now: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    """Express that a run came to its own end, and was not given up."""
    is_over = ~unfinished(now) & (runs.c.answered > 0)
    return is_over & (~runs.c.ended | (runs.c.answered == runs.c.length))


@cache
def _parts() -> Executable:
    """Select a day's parts with their states. Building it costs more than running it."""
    now = bindparam("now", type_=runs.c.ends_at.type)
    is_read = exists().where(
        day_parts.c.activity == Activity.LESSON,
        lessons_read.c.person_id == day_parts.c.person_id,
        lessons_read.c.unit == day_parts.c.subject,
        # Class work may ask for a lesson again, but the course never does.
        (day_parts.c.reason == Reason.NEXT) | (lessons_read.c.read_at > day_parts.c.planned_at),
    )
    states = (
        _is_finished(now).label("is_over"),
        unfinished(now).label("is_open"),
        is_read.label("is_read"),
    )
    listed = select(day_parts, runs.c.answered, *states).select_from(day_parts.outerjoin(runs))
    mine = (day_parts.c.person_id == _PERSON, day_parts.c.day == bindparam("day"))
    return listed.where(*mine).order_by(day_parts.c.position)


def _read_parts(
    sql: Connection, actor: Person, day: date, now: datetime
) -> tuple[list[Part], str | None]:
    """Read a day's parts. One whose run was given up has no run, and so starts again."""
    rows = sql.execute(_parts(), {"person": actor.id, "day": day, "now": now}).all()
    parts = [
        Part(
            Activity(row.activity),
            Reason(row.reason),
            row.subject,
            tuple(row.skills.split()),
            row.questions,
            row.seconds,
            row.position,
            row.run_id if row.is_open or row.is_over else None,
            bool(row.is_over or row.is_read),
            bool(row.is_open and row.answered),
        )
        for row in rows
    ]
    return parts, rows[0].basis if rows else None
