"""Who was taken out of a class, so that a roster can bring them back."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# Those taken out before now are known only by the exams and assignments that they began.
_ALREADY_GONE = """
    INSERT INTO departures (class_id, person_id, student_id, left_at)
    SELECT work.class_id, people.id, people.student_id, MAX(runs.touched_at)
    FROM (
        SELECT class_id, run_id FROM sittings JOIN exams ON exams.id = exam_id
        UNION SELECT class_id, run_id FROM goes JOIN assignments ON assignments.id = assignment_id
    ) AS work
    JOIN runs ON runs.id = work.run_id
    JOIN people ON people.id = runs.person_id
    WHERE people.role = 'trainee' AND NOT EXISTS (
        SELECT 1 FROM enrolments WHERE class_id = work.class_id AND person_id = people.id
    )
    GROUP BY work.class_id, people.id, people.student_id
"""


def upgrade() -> None:
    op.create_table(
        "departures",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("student_id", sa.String(), nullable=True),
        sa.Column("left_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("departures_class_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("departures_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "person_id", name=op.f("departures_key")),
    )
    op.create_index(op.f("departures_by_person_id"), "departures", ["person_id"])
    op.execute(_ALREADY_GONE)
