"""Deleting all that a person has stored, without holding up anyone else."""

from collections.abc import Sequence
from time import monotonic, sleep
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, tuple_, union

from trainer.school.access.people import Person
from trainer.school.accounts import throttle
from trainer.school.accounts.sign_ins import shut_out
from trainer.school.storage.database import Database, among
from trainer.school.storage.locks import lock_with_runs
from trainer.school.storage.tables.houses import own_houses, rulebooks
from trainer.school.storage.tables.moving import known_houses
from trainer.school.storage.tables.people import people
from trainer.school.storage.tables.practice import attempts, questions, reviews, runs
from trainer.school.storage.tables.schema import metadata
from trainer.school.storage.tables.totals import quarters

BATCH = 1000


def erase(db: Database, person: Person) -> None:
    """Delete the long tables a batch at a time, and then the account, which takes the rest.

    If this is cut short the account is still listed, and deleting it again finishes the work.
    """
    used = union(
        select(runs.c.rulebook).where(runs.c.person_id == person.id),
        select(own_houses.c.rulebook).where(own_houses.c.owner_id == person.id),
        select(known_houses.c.rulebook).where(known_houses.c.person_id == person.id),
    )
    with db.writing() as sql:
        lock_with_runs(sql, person.id)
        shut_out(sql, person.id)
        their_rules = sql.scalars(used).all()
    their_runs = select(runs.c.id).where(runs.c.person_id == person.id)
    for table in (reviews, quarters):
        _delete_in_batches(db, table, table.c.person_id == person.id)
    # Answers lie in order of time. In any other order, each batch rewrites pages all over the file.
    _delete_in_batches(db, attempts, attempts.c.person_id == person.id, attempts.c.answered_at)
    _delete_in_batches(db, questions, questions.c.run_id.in_(their_runs))
    _delete_in_batches(db, runs, runs.c.person_id == person.id)
    with db.writing() as sql:
        lock_with_runs(sql, person.id)
        sql.execute(delete(people).where(people.c.id == person.id))
        throttle.forgive(sql, person.username)
        _delete_if_unused(sql, their_rules)
    db.empty_log()


def _delete_in_batches(
    db: Database, table: Table, theirs: ColumnElement[bool], *order: ColumnElement[Any]
) -> None:
    some = select(*table.primary_key).where(theirs).order_by(*order).limit(BATCH).correlate(None)
    batch = delete(table).where(tuple_(*table.primary_key).in_(some))
    while True:
        with db.writing() as sql:
            began = monotonic()
            if sql.execute(batch).rowcount < BATCH:
                return
        sleep(monotonic() - began)  # or the next batch would jump the queue of writers


def _delete_if_unused(sql: Connection, fingerprints: Sequence[str]) -> None:
    """Delete those of these rulebooks that nothing refers to. All who use one share its row."""
    links = (key for table in metadata.sorted_tables for key in table.foreign_keys)
    users = (key.parent for key in links if key.references(rulebooks))
    unused = (~exists().where(column == rulebooks.c.fingerprint) for column in users)
    sql.execute(delete(rulebooks).where(among(rulebooks.c.fingerprint, fingerprints), *unused))
