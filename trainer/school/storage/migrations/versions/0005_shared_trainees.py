"""A class's own name and ID for a trainee, and classes that are paused for an account."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "listings",
        _link("class_id", "classes"),
        _link("person_id", "people"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("student_id", sa.String),
    )
    op.create_index("listings_by_person_id", "listings", ["person_id"])
    op.create_table(
        "pauses",
        _link("person_id", "people"),
        _link("class_id", "classes"),
        sa.Column("paused_at", sa.BigInteger, nullable=False),
    )


def _link(name: str, table: str) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, primary_key=True)
