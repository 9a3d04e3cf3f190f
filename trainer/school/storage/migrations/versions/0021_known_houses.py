"""The house that each dealer who is moving comes from."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    owner = sa.ForeignKey("people.id", ondelete="CASCADE")
    op.create_table(
        "known_houses",
        sa.Column("person_id", sa.Integer, owner, primary_key=True),
        sa.Column("rulebook", sa.String, sa.ForeignKey("rulebooks.fingerprint"), nullable=False),
        sa.Column("told_at", sa.BigInteger, nullable=False),
    )
