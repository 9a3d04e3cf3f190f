"""A page of the manual has an author: for those already written, whoever first worded it."""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    with op.batch_alter_table("manual_pages", table_kwargs={"sqlite_autoincrement": True}) as table:
        table.add_column(sa.Column("author_id", sa.Integer))
        table.create_foreign_key(
            "manual_pages_author_id_link", "people", ["author_id"], ["id"], ondelete="SET NULL"
        )
    op.execute(
        "UPDATE manual_pages SET author_id = ("
        " SELECT min(people.id) FROM people JOIN wordings ON wordings.written_by = people.name"
        " WHERE people.role = 'instructor' AND wordings.id ="
        " (SELECT min(id) FROM wordings AS its WHERE its.page_id = manual_pages.id))"
    )
