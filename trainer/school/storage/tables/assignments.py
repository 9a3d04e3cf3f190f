"""Assignments, and the runs that were tries at them."""

from sqlalchemy import Column, Index, Integer, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

assignments = Table(
    "assignments",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("class_id", "classes"),
    Column("plan", Text, nullable=False),
    Column("due_at", Moment, nullable=False),
    Index(None, "class_id"),
    sqlite_autoincrement=True,
)

tries = Table(
    "goes",  # as it was released
    metadata,
    belongs_to("run_id", "runs", key=True),
    belongs_to("assignment_id", "assignments"),
    Index(None, "assignment_id"),
)
