"""A test entered by its date says whether it came last that day."""

import sqlalchemy as sa
from alembic import op

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    op.add_column("entries", sa.Column("came_last", sa.Boolean))
    op.add_column("entries", sa.Column("counts_at", sa.BigInteger))
    # Nobody was asked about these, so no pass among them outweighs its day's fail. Only a
    # table test is signed as it ends.
    op.execute(
        "UPDATE entries SET came_last = NOT passed WHERE passed IS NOT NULL AND NOT EXISTS ("
        "SELECT 1 FROM entries AS live"
        " WHERE live.person_id = entries.person_id AND live.entered_at = entries.done_at"
        " AND live.way = 'scorecard' AND live.replaces IS NULL)"
    )
