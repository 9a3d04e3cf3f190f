"""The school's own questions, their sets, and the classes that each set is meant for."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import belongs_to, metadata

# A set is retired and never deleted, because answers, assignments and exams go by its id.
question_sets = Table(
    "question_sets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("title", String, nullable=False),
    Column("author_id", Integer, ForeignKey("people.id", ondelete="SET NULL")),
    Column("for_exams", Boolean, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("stamp", BigInteger, nullable=False),  # drawn anew at each change, to outdate caches
    sqlite_autoincrement=True,
)

set_classes = Table(
    "set_classes",
    metadata,
    belongs_to("set_id", "question_sets", key=True),
    belongs_to("class_id", "classes", key=True),
    Index(None, "class_id"),
)

written_questions = Table(
    "written_questions",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("set_id", "question_sets"),
    Column("sort", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("choices", Text, nullable=False),  # a JSON list, as is the next
    Column("right", Text, nullable=False),
    Column("amount", BigInteger),
    Column("reason", Text, nullable=False),
    Index(None, "set_id"),
    sqlite_autoincrement=True,
)
