"""Counts of a card's answers, a device's house, an exam's absences, and unrevealed answers."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("runs", sa.Column("follows", sa.String))
    op.add_column("sittings", sa.Column("seen_at", sa.BigInteger))
    op.add_column(
        "sittings", sa.Column("away_millis", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "answered_cards",
        _of_a_run(),
        sa.Column("signature", sa.String, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
    )
    op.create_table(
        "held_answers",
        _of_a_run(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("typed", sa.Text, nullable=False),
        sa.Column("millis", sa.Integer),
        sa.Column("given_at", sa.BigInteger, nullable=False),
    )


def _of_a_run() -> sa.Column[int]:
    owner = sa.ForeignKey("runs.id", ondelete="CASCADE")
    return sa.Column("run_id", sa.Integer, owner, primary_key=True)
