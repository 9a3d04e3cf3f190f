"""The school's own questions, in sets."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def _link(table: str, column: str, owner: str, ondelete: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"{table}_{column}_link")
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=name, ondelete=ondelete)


def upgrade() -> None:
    op.create_table(
        "question_sets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("author_id", sa.Integer()),
        sa.Column("for_exams", sa.Boolean(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("stamp", sa.BigInteger(), nullable=False),
        _link("question_sets", "author_id", "people", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("question_sets_key")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "set_classes",
        sa.Column("set_id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        _link("set_classes", "set_id", "question_sets", "CASCADE"),
        _link("set_classes", "class_id", "classes", "CASCADE"),
        sa.PrimaryKeyConstraint("set_id", "class_id", name=op.f("set_classes_key")),
    )
    op.create_index(op.f("set_classes_by_class_id"), "set_classes", ["class_id"])
    op.create_table(
        "written_questions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("set_id", sa.Integer(), nullable=False),
        sa.Column("sort", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("choices", sa.Text(), nullable=False),
        sa.Column("right", sa.Text(), nullable=False),
        sa.Column("amount", sa.BigInteger()),
        sa.Column("reason", sa.Text(), nullable=False),
        _link("written_questions", "set_id", "question_sets", "CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("written_questions_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("written_questions_by_set_id"), "written_questions", ["set_id"])
