"""Answers that a device marks, and delivers later."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("runs", sa.Column("dealt_ahead_at", sa.BigInteger))
    op.add_column("runs", sa.Column("device_name", sa.String))
    op.add_column("attempts", sa.Column("receipt", sa.String))
    has_one = sa.text("receipt IS NOT NULL")
    op.create_index(
        "attempts_by_receipt",
        "attempts",
        ["receipt"],
        unique=True,
        sqlite_where=has_one,
        postgresql_where=has_one,
    )
