"""Measuring how long an exam's page was out of sight.

The page reports its time in front. All other time counts, so a closed page need say nothing.
"""

from datetime import timedelta

from sqlalchemy import select, update

from trainer.school.access.people import Person
from trainer.school.access.permissions import require_sight_of, unfinished
from trainer.school.coursework.results import Sitting
from trainer.school.storage.database import Database
from trainer.school.storage.tables.exams import sittings
from trainer.school.storage.tables.practice import runs

_MILLISECOND = timedelta(milliseconds=1)
_JITTER_MILLIS = 2000  # reports do not all take as long to arrive
_BETWEEN_REPORTS = timedelta(seconds=15)


def note_seen(db: Database, actor: Person, run_id: int, millis: int) -> None:
    """Record that a sitting's page was in front for `millis` of the time since its last report."""
    with db.writing() as sql:
        this, now = sittings.c.run_id == run_id, db.now()
        mine = select(sittings, runs.c.started_at).join(runs).where(this, unfinished(now))
        mine = mine.where(sittings.c.person_id == actor.id).with_for_update(of=sittings)
        if row := sql.execute(mine).first():
            since = max(row.seen_at or row.started_at, row.started_at)
            away = (now - since) // _MILLISECOND - max(millis, 0)
            in_all = row.away_millis + (away if away > _JITTER_MILLIS else 0)
            sql.execute(update(sittings).where(this).values(seen_at=now, away_millis=in_all))


def out_of_sight(db: Database, actor: Person, sitting: Sitting) -> timedelta | None:
    """Add up a sitting's absences so far. There is no figure if its page never reported."""
    with db.reading() as sql:
        require_sight_of(sql, actor, sitting.person_id)
        row = sql.execute(select(sittings).where(sittings.c.run_id == sitting.run_id)).one()
    if not row.seen_at:
        return None
    silence = min(sitting.ends_at, db.now()) - row.seen_at
    away: timedelta = row.away_millis * _MILLISECOND
    return away + silence if silence > _BETWEEN_REPORTS else away
