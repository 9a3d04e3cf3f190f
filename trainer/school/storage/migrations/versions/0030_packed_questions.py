"""Questions are stored compressed. Their text stays the same."""

import sqlalchemy as sa
from alembic import op

from trainer.school.storage.tables.packed import PackedText

revision = "0030"
down_revision = "0029"


def upgrade() -> None:
    # By way of a third table, since PostgreSQL lets only one at a time have the key's name.
    sql, packed = op.get_bind(), op.create_table("packed_questions", *_columns())
    plain = sa.text("SELECT run_id, number, question FROM questions")
    with sql.execute(plain, execution_options={"yield_per": 2000}) as rows:
        for batch in rows.mappings().partitions(2000):
            sql.execute(sa.insert(packed), [dict(row) for row in batch])
    op.drop_table("questions")
    op.create_table(
        "questions",
        *_columns(),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name="questions_run_id_link", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "number", name="questions_key"),
    )
    op.execute("INSERT INTO questions SELECT * FROM packed_questions")
    op.drop_table("packed_questions")


def _columns() -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("run_id", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("question", PackedText, nullable=False),
    ]
