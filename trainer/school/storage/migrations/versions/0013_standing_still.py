"""What keeps the past as it was: stopped tries, archived practice, and former groups' work.

A class that is archived already counts the answers given by then, as it has done until now.
"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_ARCHIVED_RUNS = """
    INSERT INTO archived_runs (class_id, run_id, answered)
    SELECT classes.id, attempts.run_id, MAX(attempts.number)
    FROM classes
    JOIN enrolments ON enrolments.class_id = classes.id
    JOIN attempts ON attempts.person_id = enrolments.person_id
    WHERE attempts.answered_at <= classes.archived_at
    GROUP BY classes.id, attempts.run_id
"""
# Nothing but archiving ended a run without giving it a time.
_WAITING_TRIES = """
    INSERT INTO stopped_tries (run_id, why)
    SELECT id, 'archived' FROM runs
    WHERE ended AND ends_at IS NULL AND (length IS NULL OR answered < length)
"""


def upgrade() -> None:
    op.add_column("enrolments", sa.Column("rejoined_at", sa.BigInteger))
    op.add_column("departures", sa.Column("joined_at", sa.BigInteger))
    op.add_column("departures", sa.Column("group_name", sa.String))
    op.add_column("departures", sa.Column("grouped_at", sa.BigInteger))
    op.create_table(
        "assignees", _owner("assignment_id", "assignments"), _owner("person_id", "people")
    )
    op.create_table(
        "stopped_tries", _owner("run_id", "runs"), sa.Column("why", sa.String, nullable=False)
    )
    op.create_table(
        "archived_runs",
        _owner("class_id", "classes"),
        _owner("run_id", "runs"),
        sa.Column("answered", sa.Integer, nullable=False),
    )
    op.create_index("archived_runs_by_run_id", "archived_runs", ["run_id"])
    op.execute(_ARCHIVED_RUNS)
    op.execute(_WAITING_TRIES)


def _owner(name: str, table: str) -> sa.Column[int]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, link, nullable=False, primary_key=True)
