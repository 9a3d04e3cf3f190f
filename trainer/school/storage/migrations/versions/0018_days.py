"""Each person's daily list of work, and how long they like it to be."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "day_parts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Integer, _owner(), nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("activity", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("skills", sa.Text, nullable=False),
        sa.Column("questions", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("basis", sa.String, nullable=False),
        sa.Column("planned_at", sa.BigInteger, nullable=False),
        sa.Column("run_id", sa.Integer, sa.ForeignKey("runs.id", ondelete="SET NULL")),
    )
    in_order = ["person_id", "day", "position"]
    op.create_index("day_parts_by_person_id_day_position", "day_parts", in_order, unique=True)
    op.create_index("day_parts_by_run_id", "day_parts", ["run_id"])
    op.create_table(
        "session_lengths",
        sa.Column("person_id", sa.Integer, _owner(), primary_key=True),
        sa.Column("minutes", sa.Integer, nullable=False),
    )


def _owner() -> sa.ForeignKey:
    return sa.ForeignKey("people.id", ondelete="CASCADE")
