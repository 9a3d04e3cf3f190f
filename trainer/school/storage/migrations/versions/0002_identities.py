"""Identities that come from meaning, and slips by id."""

from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from trainer.school.storage import codec
from trainer.school.storage.old_formats import id_of_1

revision = "0002"
down_revision = "0001"

# One problem missed under two wordings of one house's rules becomes one review.
may_lose_rows = ("reviews",)


def upgrade() -> None:
    op.add_column("rulebooks", sa.Column("identity", sa.String, nullable=False, server_default=""))
    op.drop_index("runs_by_person_id_likeness", "runs")
    _rename("runs", "likeness", "plan_identity")
    _rename("attempts", "fingerprint", "problem")
    _rename("reviews", "fingerprint", "problem")
    _rename("reviews", "rulebook", "house_identity")

    sql = op.get_bind()
    _derive(sql, "rulebooks", "identity", "rules", lambda text: codec.house_from(text).identity)
    _derive(sql, "runs", "plan_identity", "plan", lambda text: codec.plan_from(text).identity)
    _derive(sql, "attempts", "slip", "slip", id_of_1)
    _derive(sql, "recent_work", "slips", "slips", _lines_as_ids)
    _identify_reviews(sql)
    op.create_index("runs_by_person_id_plan_identity", "runs", ["person_id", "plan_identity"])


def _rename(table: str, old: str, new: str) -> None:
    op.execute(f"ALTER TABLE {table} RENAME COLUMN {old} TO {new}")


def _lines_as_ids(names: str) -> str:
    return "\n".join(map(id_of_1, names.splitlines()))


def _derive(
    sql: sa.Connection, table: str, column: str, source: str, derive: Callable[[str], str]
) -> None:
    """Set a column from another, by way of a look-up table, so that the rows are read once."""
    values = sql.scalars(sa.text(f"SELECT DISTINCT {source} FROM {table}")).all()
    pairs = [{"was": value, "becomes": derive(value)} for value in values if value]
    if not pairs:
        return
    sql.execute(sa.text("CREATE TEMPORARY TABLE derived (was TEXT, becomes TEXT)"))
    sql.execute(sa.text("INSERT INTO derived VALUES (:was, :becomes)"), pairs)
    change = f"UPDATE {table} SET {column} = becomes FROM derived WHERE was = {source}"
    sql.execute(sa.text(change))
    sql.execute(sa.text("DROP TABLE derived"))


def _identify_reviews(sql: sa.Connection) -> None:
    """Of reviews that turn out to be one, the latest miss is kept."""
    reviews = sa.Table("reviews", sa.MetaData(), autoload_with=sql)
    missed = sa.text(
        "SELECT reviews.*, question, identity FROM reviews"
        " JOIN questions USING (run_id, number)"
        " JOIN runs ON runs.id = run_id JOIN rulebooks ON fingerprint = runs.rulebook"
        " ORDER BY due_at"
    )
    kept = {}
    for row in sql.execute(missed):
        problem = codec.question_from(row.question).identity
        review = {column.name: getattr(row, column.name) for column in reviews.c}
        new = {"house_identity": row.identity, "problem": problem}
        kept[row.person_id, row.identity, problem] = review | new
    sql.execute(sa.delete(reviews))
    if kept:
        sql.execute(sa.insert(reviews), list(kept.values()))
