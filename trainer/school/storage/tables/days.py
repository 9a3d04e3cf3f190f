"""Each person's daily list of work, and how long they like it to be."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

day_parts = Table(
    "day_parts",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("person_id", "people"),
    Column("day", Date, nullable=False),  # on their own calendar
    Column("position", Integer, nullable=False),
    Column("activity", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("skills", Text, nullable=False),  # with spaces between
    Column("questions", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("basis", String, nullable=False),  # a digest of the choices that it was planned on
    Column("planned_at", Moment, nullable=False),
    Column("run_id", Integer, ForeignKey("runs.id", ondelete="SET NULL")),
    Index(None, "person_id", "day", "position", unique=True),
    Index(None, "run_id"),
)

session_lengths = Table(
    "session_lengths",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("minutes", Integer, nullable=False),
)
