"""Runs that have ended for good, exams that wait to be shown, and when a class was archived."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("runs", sa.Column("ended", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("runs", sa.Column("unseen_since", sa.BigInteger))
    op.add_column("classes", sa.Column("archived_at", sa.BigInteger))
    # The day was not kept, so a class that is already archived stays as it stands now.
    op.execute(
        "UPDATE classes SET archived_at = COALESCE((SELECT MAX(touched_at) FROM runs), created_at)"
        " WHERE archived"
    )
    op.execute(
        "UPDATE runs SET ended = TRUE WHERE id IN (SELECT run_id FROM goes"
        " JOIN assignments ON assignments.id = assignment_id"
        " JOIN classes ON classes.id = class_id WHERE archived)"
    )
