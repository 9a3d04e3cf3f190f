"""Make each rule change's check an assignment, with the same tries and dates."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

# Their rows move to `goes` and `ticks`.
may_lose_rows = ("rule_checks", "notices_read")

_PLAN = (
    '{"format":2,"mode":"assignment","title":"Rule change","drills":[],"mixed":false,'
    '"level":null,"tier":null,"form":"text","focus":{"numbers":[],"least":null,"most":null},'
    '"count":null,"seconds":null,"pass_mark":100,"pars":{},"known_house":null}'
)


def upgrade() -> None:
    with op.batch_alter_table("assignments", table_kwargs={"sqlite_autoincrement": True}) as table:
        table.add_column(sa.Column("change_id", sa.Integer))
        table.create_foreign_key(
            "assignments_change_id_link", "rule_changes", ["change_id"], ["id"], ondelete="CASCADE"
        )
    checks = sa.text(
        "INSERT INTO assignments (class_id, plan, due_at, change_id)"
        " SELECT class_id, :plan, starts_at, id FROM rule_changes ORDER BY id"
    )
    op.execute(checks.bindparams(plan=_PLAN))
    op.execute(
        "INSERT INTO goes (run_id, assignment_id)"
        " SELECT run_id, assignments.id FROM rule_checks JOIN assignments USING (change_id)"
    )
    op.execute(
        "INSERT INTO ticks (assignment_id, person_id, done_at)"
        " SELECT assignments.id, notices_read.person_id, read_at"
        " FROM notices_read JOIN assignments USING (change_id)"
    )
    op.drop_table("rule_checks")
    op.drop_table("notices_read")
