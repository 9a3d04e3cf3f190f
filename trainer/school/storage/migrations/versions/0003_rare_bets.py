"""Whether a class, or a person, practices the bets that few tables see."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table in ("classes", "people"):
        column = sa.Column("rare_bets", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, column)
