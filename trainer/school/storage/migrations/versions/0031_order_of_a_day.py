"""A test entered by its date says whether it came last that day."""

import sqlalchemy as sa
from alembic import op

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    op.add_column("entries", sa.Column("came_last", sa.Boolean))
    # Nobody was asked about these, so no pass among them outweighs its day's fail.
    op.execute(
        "UPDATE entries SET came_last = NOT passed WHERE passed IS NOT NULL AND NOT EXISTS ("
        "SELECT 1 FROM entries AS live"
        " WHERE live.person_id = entries.person_id AND live.entered_at = entries.done_at)"
    )
