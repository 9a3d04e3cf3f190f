"""Rule changes, passes that lapse, and scorecards. Earlier table tests have no card."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    _rule_changes()
    op.create_table(
        "validities",
        _owner("exam_id", "exams", key=True),
        sa.Column("months", sa.Integer, nullable=False),
    )
    op.create_table(
        "renewals", _owner("exam_id", "exams", key=True), _owner("first_exam_id", "exams")
    )
    _scorecards()


def _rule_changes() -> None:
    op.create_table(
        "rule_changes",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("class_id", "classes"),
        sa.Column("old_rules", sa.String, sa.ForeignKey("rulebooks.fingerprint"), nullable=False),
        sa.Column("new_rules", sa.String, sa.ForeignKey("rulebooks.fingerprint"), nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("starts_at", sa.BigInteger, nullable=False),
        sa.Column("in_force", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("rule_changes_by_class_id", "rule_changes", ["class_id"])
    op.create_table(
        "rule_checks", _owner("run_id", "runs", key=True), _owner("change_id", "rule_changes")
    )
    op.create_index("rule_checks_by_change_id", "rule_checks", ["change_id"])
    op.create_table(
        "notices_read",
        _owner("change_id", "rule_changes", key=True),
        _owner("person_id", "people", key=True),
        sa.Column("read_at", sa.BigInteger, nullable=False),
    )
    op.create_index("notices_read_by_person_id", "notices_read", ["person_id"])


def _scorecards() -> None:
    op.add_column("table_tests", sa.Column("pass_mark", sa.Integer))
    op.create_table(
        "scorecards",
        _owner("class_id", "classes", key=True),
        sa.Column("pass_mark", sa.Integer, nullable=False),
        sa.Column("months", sa.Integer),
    )
    op.create_table(
        "scorecard_rows",
        _owner("class_id", "classes", key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("weight", sa.Integer),
    )
    op.create_table(
        "scored_rows",
        _owner("test_id", "table_tests", key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("weight", sa.Integer),
        sa.Column("rating", sa.Integer),
    )
    op.create_table(
        "unsigned_cards",
        _owner("class_id", "classes", key=True),
        _owner("person_id", "people", key=True),
        _owner("instructor_id", "people", key=True),
        sa.Column("card", sa.Text, nullable=False),
    )


def _owner(name: str, table: str, *, key: bool = False) -> sa.Column[int]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, link, nullable=False, primary_key=key)
