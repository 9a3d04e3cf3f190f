"""What one answer both overpaid and shorted. Earlier answers keep the verdicts they were given."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    both_ways = sa.Column("both_ways", sa.BigInteger, nullable=False, server_default="0")
    op.add_column("attempts", both_ways)
