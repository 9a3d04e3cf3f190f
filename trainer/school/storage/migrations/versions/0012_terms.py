"""Opening dates, groups, work for only some of a class, and holidays.

Earlier assignments are open, and for everyone. Earlier exams have no dates.
"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("enrolments", sa.Column("group_name", sa.String))
    op.add_column("enrolments", sa.Column("grouped_at", sa.BigInteger))
    op.add_column("exams", sa.Column("opens_at", sa.BigInteger))
    op.add_column("exams", sa.Column("due_at", sa.BigInteger))
    with op.batch_alter_table("assignments", table_kwargs={"sqlite_autoincrement": True}) as table:
        table.add_column(sa.Column("opens_at", sa.BigInteger))
        table.add_column(sa.Column("group_name", sa.String))
        table.add_column(sa.Column("person_id", sa.Integer))
        table.create_foreign_key(
            "assignments_person_id_link", "people", ["person_id"], ["id"], ondelete="CASCADE"
        )
    op.create_table(
        "ticks",
        _owner("assignment_id", "assignments"),
        _owner("person_id", "people"),
        sa.Column("done_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "baselines",
        _owner("assignment_id", "assignments"),
        sa.Column("taken_at", sa.BigInteger, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("right", sa.Integer, nullable=False),
        sa.Column("median_millis", sa.Integer),
    )
    op.create_table(
        "holidays",
        _owner("class_id", "classes"),
        sa.Column("first_day", sa.Date, primary_key=True),
        sa.Column("last_day", sa.Date, nullable=False),
    )


def _owner(name: str, table: str) -> sa.Column[int]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, link, nullable=False, primary_key=True)
