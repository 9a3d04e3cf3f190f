"""When a timed question was shown, and when a skill was learned."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("runs", sa.Column("shown_at", sa.BigInteger))
    op.add_column("runs", sa.Column("shown_again_at", sa.BigInteger))
    op.add_column("ratings", sa.Column("learned_at", sa.BigInteger))
