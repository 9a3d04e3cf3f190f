"""Tell an exam that has never been opened from one that has closed.

Both were stored as closed. One with no dates and no sittings is taken never to have opened.
"""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute(
        "UPDATE exams SET state = 'draft' WHERE state = 'closed' AND opens_at IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM sittings WHERE sittings.exam_id = exams.id)"
    )
