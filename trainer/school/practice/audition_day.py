"""The day of a person's audition, and what they have done toward it today."""

from datetime import date, timedelta, tzinfo

from sqlalchemy import delete, select

from trainer.dates import day_of, start_of, with_year
from trainer.errors import RefusedError
from trainer.quiz.learner.next_step import Step, Way
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.access.people import Person
from trainer.school.storage.codec import plan_from
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.practice import audition_days, ratings, runs

_FURTHEST = timedelta(days=366)


def set_audition_day(db: Database, actor: Person, day: date, zone: tzinfo) -> None:
    today = day_of(db.now(), zone)
    if day < today:
        raise RefusedError(f"{with_year(day)} has passed. Pick today or a later day.")
    if day > today + _FURTHEST:
        raise RefusedError(f"{with_year(day)} is over a year away. Pick an earlier day.")
    with db.writing() as sql:
        upsert(sql, audition_days, person_id=actor.id, day=day)


def forget_audition_day(db: Database, actor: Person) -> None:
    with db.writing() as sql:
        sql.execute(delete(audition_days).where(audition_days.c.person_id == actor.id))


def audition_day(db: Database, actor: Person, zone: tzinfo) -> date | None:
    """Find the day of the person's audition, unless it has passed."""
    ahead = (audition_days.c.person_id == actor.id, audition_days.c.day >= day_of(db.now(), zone))
    with db.reading() as sql:
        day: date | None = sql.scalar(select(audition_days.c.day).where(*ahead))
    return day


def steps_taken_today(db: Database, actor: Person, zone: tzinfo) -> set[Step]:
    """Find the skills learned today, and the mixed rounds, games and mocks finished today."""
    midnight = start_of(day_of(db.now(), zone), zone)
    learned = select(ratings.c.drill).where(
        ratings.c.person_id == actor.id, ratings.c.learned_at >= midnight
    )
    finished = select(runs.c.plan).where(
        runs.c.person_id == actor.id,
        runs.c.touched_at >= midnight,
        runs.c.answered > 0,
        (runs.c.answered == runs.c.length) | (~runs.c.ended & (runs.c.ends_at <= db.now())),
    )
    with db.reading() as sql:
        steps = [_step_of(plan_from(plan)) for plan in sql.scalars(finished)]
        steps += [Step(Way.DRILL, skill) for skill in sql.scalars(learned)]
    return set(filter(None, steps))


def _step_of(plan: Plan) -> Step | None:
    if plan.mixed and plan.mode is Mode.ROUND:
        return Step(Way.MIXED)
    return {Mode.GAME: Step(Way.GAME), Mode.MOCK: Step(Way.MOCK)}.get(plan.mode)
