"""A hand is worked a roll at a time, so one that was left between two of its steps is closed.

Its answers stay. An assigned hand can be tried again, and an audition gets another sitting.
"""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"
may_lose_rows = ("stopped_tries",)

_UNDER_WAY = """
    SELECT id, mode, plan FROM runs
    WHERE mode IN ('game', 'mock', 'exam') AND NOT ended AND answered < length
    AND (ends_at IS NULL OR ends_at > :now)
"""
_CLOSE = "UPDATE runs SET ended = TRUE, ends_at = :now WHERE id = :run"
_ANOTHER_SITTING = """
    INSERT INTO allowances (exam_id, person_id, extra_minutes, sittings)
    SELECT exam_id, person_id, extra_minutes, number + 1 FROM sittings WHERE run_id = :run
    ON CONFLICT (exam_id, person_id) DO UPDATE SET sittings = excluded.sittings
"""
# Restoring its class would have opened such a try again.
_STAY_STOPPED = """
    DELETE FROM stopped_tries
    WHERE why = 'archived' AND run_id IN (SELECT id FROM runs WHERE mode = 'game')
"""


def upgrade() -> None:
    sql, now = op.get_bind(), int(1000 * time.time())
    for run in sql.execute(sa.text(_UNDER_WAY), {"now": now}).all():
        if run.mode != "exam" or json.loads(run.plan).get("audition"):
            sql.execute(sa.text(_CLOSE), {"now": now, "run": run.id})
            sql.execute(sa.text(_ANOTHER_SITTING), {"run": run.id})
    op.execute(_STAY_STOPPED)
    op.drop_column("runs", "correcting")
    op.add_column("runs", sa.Column("log", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "runs", sa.Column("owes_result", sa.Boolean, nullable=False, server_default=sa.false())
    )
