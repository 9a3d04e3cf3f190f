"""Live rounds, and their seats."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "live_rounds",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("run_id", sa.Integer, _owner("runs"), nullable=False),
        sa.Column("code", sa.String, nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("shows_leaders", sa.Boolean, nullable=False),
        sa.Column("closes_at", sa.BigInteger, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("live_rounds_by_code", "live_rounds", ["code"], unique=True)
    op.create_index("live_rounds_by_run_id", "live_rounds", ["run_id"])
    op.create_table(
        "live_seats",
        sa.Column("run_id", sa.Integer, _owner("runs"), primary_key=True),
        sa.Column("round_id", sa.Integer, _owner("live_rounds"), nullable=False),
        sa.Column("name", sa.String, nullable=False),
    )
    op.create_index("live_seats_by_round_id", "live_seats", ["round_id"])


def _owner(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
