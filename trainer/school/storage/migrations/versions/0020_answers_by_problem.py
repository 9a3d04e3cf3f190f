"""An index to the latest answers to each problem."""

from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_index("attempts_by_problem", "attempts", ["person_id", "problem", "answered_at"])
