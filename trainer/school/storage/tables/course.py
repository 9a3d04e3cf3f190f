"""The lessons that each person has opened."""

from sqlalchemy import Column, String, Table

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

lessons_read = Table(
    "lessons_read",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("unit", String, primary_key=True),
    Column("read_at", Moment, nullable=False),  # the latest time
)
