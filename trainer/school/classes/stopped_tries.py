"""Stopping tries that an instructor's edit has overtaken, and telling their trainees why."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, delete, select, update

from trainer.errors import RefusedError
from trainer.school.access.permissions import unfinished
from trainer.school.storage.database import upsert
from trainer.school.storage.tables.assignments import stopped_tries
from trainer.school.storage.tables.practice import runs


class Why(StrEnum):
    ARCHIVED = "archived"
    CHANGED = "changed"
    NEW_RULES = "new rules"
    REMOVED = "removed"


_TOLD = {
    Why.ARCHIVED: "Your instructor has archived this class, so its work is closed.",
    Why.CHANGED: "Your instructor has changed this assignment. Open it again from Today.",
    Why.NEW_RULES: "Your class's rules have changed. Open this again from Today.",
    Why.REMOVED: "Your instructor has removed this assignment. Your answers stay, as practice.",
}


def stop_tries(sql: Connection, why: Why, now: datetime, *which: ColumnElement[bool]) -> None:
    """Stop those of these runs that are under way. Their answers stay."""
    stopping = update(runs).where(*which, unfinished(now)).values(ended=True)
    for run_id in sql.scalars(stopping.returning(runs.c.id)).all():
        upsert(sql, stopped_tries, run_id=run_id, why=why)


def resume_tries(sql: Connection, why: Why, *which: ColumnElement[bool]) -> None:
    """Let those of these runs go on that were stopped for this reason."""
    stopped = select(stopped_tries.c.run_id).join(runs).where(stopped_tries.c.why == why, *which)
    stopped = stopped.correlate(None)
    sql.execute(update(runs).where(runs.c.id.in_(stopped)).values(ended=False))
    sql.execute(delete(stopped_tries).where(stopped_tries.c.run_id.in_(stopped)))


def require_not_stopped(sql: Connection, run_id: int) -> None:
    if why := sql.scalar(select(stopped_tries.c.why).where(stopped_tries.c.run_id == run_id)):
        raise RefusedError(_TOLD[Why(why)])
