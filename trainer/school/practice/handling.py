"""A person's best times at handling real cheques. They are self-timed, and shown to no one else."""

from sqlalchemy import Connection, delete, exists, select

from trainer.errors import RefusedError
from trainer.school.access.people import Person
from trainer.school.storage.database import Database, upsert
from trainer.school.storage.tables.handling import handling_bests

_SHORTEST_MS, _LONGEST_MS = 500, 600_000


def best_times(db: Database, actor: Person) -> dict[tuple[str, str], int]:
    """Map each exercise and hand that has been timed to its best, in milliseconds."""
    own = select(handling_bests).where(handling_bests.c.person_id == actor.id)
    with db.reading() as sql:
        return {(row.exercise, row.hand): row.millis for row in sql.execute(own)}


def keep_time(db: Database, actor: Person, exercise: str, hand: str, millis: int) -> None:
    """Store a time, unless the person has a better one."""
    if not _SHORTEST_MS <= millis <= _LONGEST_MS:
        raise RefusedError("A time is kept only if it is between half a second and ten minutes.")
    key = {"person_id": actor.id, "exercise": exercise, "hand": hand}
    with db.writing() as sql:
        best = sql.scalar(select(handling_bests.c.millis).filter_by(**key))
        if best is None or millis < best:
            upsert(sql, handling_bests, **key, millis=millis)


def drop_beaten_times(sql: Connection, person_id: int, *, by: int) -> None:
    """Delete a person's times that their guest has beaten, before the two are merged."""
    own, theirs = handling_bests.c, handling_bests.alias().c
    is_beaten = exists().where(
        theirs.person_id == by,
        theirs.exercise == own.exercise,
        theirs.hand == own.hand,
        theirs.millis < own.millis,
    )
    sql.execute(delete(handling_bests).where(own.person_id == person_id, is_beaten))
