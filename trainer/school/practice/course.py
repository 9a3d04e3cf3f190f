"""Where a person stands in the course."""

from datetime import UTC, tzinfo

from sqlalchemy import exists, or_, select

from trainer.dates import day_of, start_of
from trainer.quiz.modes import Mode
from trainer.school.access.people import Person, Role
from trainer.school.access.permissions import require_sight_of
from trainer.school.practice.learning import read_ratings
from trainer.school.storage.database import Database
from trainer.school.storage.tables.practice import audition_days, lessons_read, runs

_SETTLED = 20  # answers


def lessons_done(db: Database, actor: Person, person_id: int | None = None) -> set[str]:
    """Name the units whose lessons the actor, or someone whom they may see, has finished."""
    person_id = person_id or actor.id
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return set(sql.scalars(select(lessons_read.c.unit).filter_by(person_id=person_id)))


def has_begun(db: Database, actor: Person, zone: tzinfo) -> bool:
    """Tell whether they have begun: by a class, a lesson, placement, a date or an earlier day."""
    if actor.role is Role.TRAINEE:
        return True
    midnight = start_of(day_of(db.now(), zone), zone)
    is_a_start = (runs.c.mode == Mode.LESSON) | (
        (runs.c.answered > 0) & ((runs.c.mode == Mode.PLACEMENT) | (runs.c.touched_at < midnight))
    )
    ways = or_(
        exists().where(lessons_read.c.person_id == actor.id),
        exists().where(audition_days.c.person_id == actor.id),
        exists().where(runs.c.person_id == actor.id, is_a_start),
    )
    with db.reading() as sql:
        return bool(sql.scalar(select(ways)))


def is_new_here(db: Database, actor: Person, zone: tzinfo = UTC) -> bool:
    """Tell whether this is a guest who has yet to choose a way in, or to settle into practice."""
    if actor.role is not Role.GUEST or has_begun(db, actor, zone):
        return False
    with db.reading() as sql:
        return sum(rating.answers for rating in read_ratings(sql, actor.id).values()) < _SETTLED
