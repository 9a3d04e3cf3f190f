"""Where a person stands in the course."""

from sqlalchemy import exists, func, select

from trainer.craps.house.rules import House
from trainer.quiz.learner.next_step import CoursePlace
from trainer.quiz.modes import Mode
from trainer.school.access.people import Person
from trainer.school.access.permissions import require_no_open_exam, require_sight_of
from trainer.school.practice.learning import read_ratings
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.course import lessons_read
from trainer.school.storage.tables.practice import reviews, runs


def open_lesson(db: Database, actor: Person, unit: str) -> None:
    now = db.now()
    with db.writing() as sql:
        require_no_open_exam(sql, actor, now)
        upsert(sql, lessons_read, person_id=actor.id, unit=unit, read_at=now)


def has_begun(db: Database, actor: Person) -> bool:
    with db.reading() as sql:
        return bool(sql.scalar(select(exists().where(lessons_read.c.person_id == actor.id))))


def place_in_course(db: Database, actor: Person, person_id: int, house: House) -> CoursePlace:
    read = select(lessons_read).where(lessons_read.c.person_id == person_id)
    due = select(func.count()).where(
        reviews.c.person_id == person_id,
        reviews.c.house_identity == house.identity,
        reviews.c.due_at <= db.now(),
    )
    practiced = select(func.max(runs.c.touched_at)).where(
        runs.c.person_id == person_id, runs.c.mode == Mode.MISSES, runs.c.answered > 0
    )
    with db.reading() as sql:
        require_sight_of(sql, actor, person_id)
        return CoursePlace(
            read_ratings(sql, person_id),
            {row.unit: row.read_at for row in sql.execute(read)},
            sql.execute(due).scalar_one(),
            sql.scalar(practiced),
        )
