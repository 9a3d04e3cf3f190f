"""Measuring how long an exam's page was out of sight.

The page reports its time in front. All other time counts, so a closed page need say nothing.
"""

from datetime import datetime, timedelta

from sqlalchemy import select, update

from trainer.school.access.people import Person
from trainer.school.access.permissions import unfinished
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
        mine = select(sittings, *runs.c["started_at", "unseen_since"]).join(runs)
        mine = mine.where(this, sittings.c.person_id == actor.id, unfinished(now))
        if row := sql.execute(mine.with_for_update(of=sittings)).first():
            since = max(row.seen_at or row.started_at, row.started_at)
            away = (now - since) // _MILLISECOND - max(millis, 0)
            counts = away > _JITTER_MILLIS and not row.unseen_since  # no question is out yet
            in_all = row.away_millis + away * counts
            sql.execute(update(sittings).where(this).values(seen_at=now, away_millis=in_all))


def out_of_sight(away_millis: int, seen_at: datetime | None, until: datetime) -> timedelta:
    """Add the silence since a page's last report to its absences. An older release made none."""
    silence = until - (seen_at or until)
    return away_millis * _MILLISECOND + (silence if silence > _BETWEEN_REPORTS else timedelta())
