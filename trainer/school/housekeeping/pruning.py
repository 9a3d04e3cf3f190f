"""Deleting what a passing visit left behind, and what nobody can reach any more."""

import time
from datetime import timedelta

from sqlalchemy import ColumnElement, Table, delete, exists, or_, select

from trainer.school.access.people import Role
from trainer.school.live.leading import release_forgotten_answers
from trainer.school.practice.dealing_ahead import RUNS_ARE_KEPT
from trainer.school.storage.database import Database
from trainer.school.storage.tables.days import day_parts
from trainer.school.storage.tables.live_rounds import live_rounds
from trainer.school.storage.tables.people import people, sign_ins
from trainer.school.storage.tables.practice import questions, runs
from trainer.school.storage.tables.schema import metadata

_LEFT_FOR = timedelta(days=7)
_AT_A_TIME = 50  # so that no answer waits long behind a deletion
_PAUSE_SECONDS = 0.05


def prune_runs(db: Database) -> None:
    """Delete old days' lists, and old runs with no answers. A sitting or a try is a record."""
    _delete(db, day_parts, day_parts.c.planned_at < db.now() - _LEFT_FOR)
    is_stale = runs.c.touched_at < db.now() - _LEFT_FOR
    dealt = runs.c.dealt_ahead_at
    is_given_up = or_(dealt.is_(None), dealt < db.now() - RUNS_ARE_KEPT)
    is_bare = ~_owns_anything(runs, but=questions)
    _delete(db, runs, runs.c.answered == 0, is_stale, is_given_up, is_bare)


def prune_live_rounds(db: Database) -> None:
    """Delete old live rounds' codes and seats. Each player's answers stay, in their own run."""
    release_forgotten_answers(db)
    _delete(db, live_rounds, live_rounds.c.closes_at < db.now() - _LEFT_FOR)


def prune_guests(db: Database) -> None:
    """Delete old guests who did nothing, or whom no browser is signed in as any longer."""
    now = db.now()
    is_remembered = exists().where(sign_ins.c.person_id == people.c.id, sign_ins.c.expires_at > now)
    did_something = or_(people.c.house.is_not(None), _owns_anything(people, but=sign_ins))
    is_old_guest = (people.c.role == Role.GUEST, people.c.created_at < now - _LEFT_FOR)
    _delete(db, people, *is_old_guest, ~(is_remembered & did_something))


def _owns_anything(owner: Table, *, but: Table) -> ColumnElement[bool]:
    """Build the condition that a row of any table except `but` refers to the owner's row.

    It is read from the schema, so that the rows of a table added later keep their owner too.
    """
    links = (
        key for table in metadata.sorted_tables if table is not but for key in table.foreign_keys
    )
    return or_(
        *(exists().where(key.parent == owner.c.id) for key in links if key.references(owner))
    )


def _delete(db: Database, table: Table, *unwanted: ColumnElement[bool]) -> None:
    """Delete unwanted rows in batches, skipping those in use and rechecking each once locked."""
    key = table.c.id
    with db.reading() as sql:
        found = sql.scalars(select(key).where(*unwanted).order_by(key)).all()
    for first in range(0, len(found), _AT_A_TIME):
        batch = select(key).where(key.in_(found[first : first + _AT_A_TIME]))
        with db.writing() as sql:
            held = sql.scalars(batch.with_for_update(skip_locked=True)).all()
            sql.execute(delete(table).where(key.in_(held), *unwanted))
        time.sleep(_PAUSE_SECONDS)
