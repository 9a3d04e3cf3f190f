"""The day of each person's audition."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    owner = sa.ForeignKey("people.id", ondelete="CASCADE")
    op.create_table(
        "audition_days",
        sa.Column("person_id", sa.Integer, owner, primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
    )
