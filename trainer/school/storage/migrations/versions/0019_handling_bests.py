"""Personal bests at handling real cheques."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "handling_bests",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("exercise", sa.String(), nullable=False),
        sa.Column("hand", sa.String(), nullable=False),
        sa.Column("millis", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("handling_bests_person_id_link"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("person_id", "exercise", "hand", name=op.f("handling_bests_key")),
    )
