"""Make qualifications of the exams whose passes lapse, and of each class's table test."""

import json
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

# Their rows move to `qualifications`, `entries` and `open_cards`.
may_lose_rows = (
    *("validities", "scorecard_rows", "scorecards"),
    *("scored_rows", "table_tests", "unsigned_cards"),
)

# The scorecard of a class that had not made its own.
_USUAL = {
    "rows": [
        {"name": name, "weight": weight}
        for name, weight in {
            "Calls": 2,
            "Dice control and pace": 2,
            "Prop placement and pays": 3,
            "Bet positions": 3,
            "Order": 3,
            "Booking and repeating": 2,
            "Presses and change": 2,
            "Cheque handling": 3,
            "Game protection": 3,
            "Courtesy": 1,
            "Appearance": 1,
        }.items()
    ],
    "fails": [
        "Let a wrong pay stand",
        "Lost sight of the dice",
        "Took money hand to hand",
        "Was rude to a player or the crew",
    ],
    "pass_mark": 70,
}


def upgrade() -> None:
    tables = _create_tables()

    def add(table: str, **row: object) -> None:
        op.get_bind().execute(tables[table].insert(), row)

    def define(class_id: int, name: str, months: int | None, scorecard: str | None) -> int:
        row = {"name": name, "topic": "Craps", "months": months, "scorecard": scorecard}
        new = tables["qualifications"].insert().values(**row, on_paper=False, retired=False)
        its_id: int = op.get_bind().execute(new.returning(sa.column("id"))).scalar_one()
        add("requirements", qualification_id=its_id, class_id=class_id, group_name="")
        return its_id

    for exam in _read(
        "SELECT id, class_id, title, months FROM exams JOIN validities ON exam_id = id"
        " WHERE state <> 'withdrawn' OR id IN (SELECT exam_id FROM sittings) ORDER BY id"
    ):
        its_id = define(exam.class_id, exam.title, exam.months, None)
        add("qualifying_exams", qualification_id=its_id, exam_id=exam.id)

    rows, of_class = _rows("scorecard_rows", "class_id"), {}
    for klass in _read(
        "SELECT id, scorecards.pass_mark, months FROM classes LEFT JOIN scorecards ON class_id = id"
        " WHERE id IN (SELECT class_id FROM scorecards UNION SELECT class_id FROM table_tests"
        " UNION SELECT class_id FROM unsigned_cards) ORDER BY id"
    ):
        card = _card(rows[klass.id], klass.pass_mark) if rows[klass.id] else _USUAL
        of_class[klass.id] = define(klass.id, "Table test", klass.months, json.dumps(card))

    rows = _rows("scored_rows", "test_id")
    for test in _read("SELECT * FROM table_tests ORDER BY id"):
        seen = [row for row in rows[test.id] if row["weight"] and row["rating"]]
        earned = sum(row["weight"] * row["rating"] for row in seen)
        add(
            "entries",
            qualification_id=of_class[test.class_id],
            person_id=test.person_id,
            class_id=test.class_id,
            way="scorecard",
            done_at=test.signed_at,
            passed=bool(test.passed),
            score=100 * earned // (5 * sum(row["weight"] for row in seen)) if seen else None,
            card=json.dumps(_card(rows[test.id], test.pass_mark)) if test.pass_mark else None,
            examiner=test.signed_by,
            examiner_title="",
            note=test.note,
            entered_by=test.signed_by,
            entered_at=test.signed_at,
            reason="",
            is_void=False,
        )
    for unsigned in _read("SELECT * FROM unsigned_cards"):
        row = unsigned._asdict()
        add("open_cards", qualification_id=of_class[row.pop("class_id")], **row)
    for table in may_lose_rows:
        op.drop_table(table)


def _read(query: str) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query)))


def _rows(table: str, owner: str) -> dict[int, list[dict[str, Any]]]:
    rows = defaultdict[int, list[dict[str, Any]]](list)
    for stored in _read(f"SELECT * FROM {table} ORDER BY place"):
        row = stored._asdict()
        del row["place"]
        rows[row.pop(owner)].append(row)
    return rows


def _card(rows: list[dict[str, Any]], pass_mark: int) -> dict[str, Any]:
    fails = [row["name"] for row in rows if not row["weight"]]
    return {"rows": [row for row in rows if row["weight"]], "fails": fails, "pass_mark": pass_mark}


def _link(name: str, table: str, *, key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=False, primary_key=key)


def _create_tables() -> dict[str, sa.Table]:
    tables = [
        op.create_table(
            "qualifications",
            sa.Column("id", sa.Integer, primary_key=True),
            sa.Column("name", sa.String, nullable=False),
            sa.Column("topic", sa.String, nullable=False),
            sa.Column("months", sa.Integer),
            sa.Column("scorecard", sa.Text),
            sa.Column("hundredths", sa.Integer),
            sa.Column("on_paper", sa.Boolean, nullable=False),
            sa.Column("retired", sa.Boolean, nullable=False),
            sqlite_autoincrement=True,
        ),
        op.create_table(
            "requirements",
            _link("qualification_id", "qualifications", key=True),
            _link("class_id", "classes", key=True),
            sa.Column("group_name", sa.String, primary_key=True),
        ),
        op.create_table(
            "qualifying_exams",
            _link("qualification_id", "qualifications", key=True),
            _link("exam_id", "exams", key=True),
        ),
        op.create_table(
            "qualifying_pages",
            _link("qualification_id", "qualifications", key=True),
            _link("page_id", "manual_pages", key=True),
        ),
        op.create_table(
            "entries",
            sa.Column("id", sa.Integer, primary_key=True),
            _link("qualification_id", "qualifications"),
            _link("person_id", "people"),
            _link("class_id", "classes"),
            sa.Column("way", sa.String, nullable=False),
            sa.Column("done_at", sa.BigInteger, nullable=False),
            sa.Column("passed", sa.Boolean),
            sa.Column("score", sa.Integer),
            sa.Column("hundredths", sa.Integer),
            sa.Column("card", sa.Text),
            sa.Column("examiner", sa.String, nullable=False),
            sa.Column("examiner_title", sa.String, nullable=False),
            sa.Column("note", sa.Text, nullable=False),
            sa.Column("entered_by", sa.String, nullable=False),
            sa.Column("entered_at", sa.BigInteger, nullable=False),
            sa.Column("replaces", sa.Integer, sa.ForeignKey("entries.id", ondelete="CASCADE")),
            sa.Column("reason", sa.Text, nullable=False),
            sa.Column("is_void", sa.Boolean, nullable=False),
            sa.UniqueConstraint("replaces", name="entries_one_replaces"),
            sqlite_autoincrement=True,
        ),
        op.create_table(
            "open_cards",
            _link("qualification_id", "qualifications", key=True),
            _link("person_id", "people", key=True),
            _link("instructor_id", "people", key=True),
            sa.Column("card", sa.Text, nullable=False),
        ),
    ]
    op.create_index("requirements_by_class_id", "requirements", ["class_id"])
    op.create_index("entries_by_person_id", "entries", ["person_id"])
    op.create_index("entries_by_qualification_id", "entries", ["qualification_id"])
    return {table.name: table for table in tables}
