"""The lessons that each person has opened, and the day that they are working toward."""

from sqlalchemy import Column, Date, String, Table

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

lessons_read = Table(
    "lessons_read",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("unit", String, primary_key=True),
    Column("read_at", Moment, nullable=False),  # the latest time
)

audition_days = Table(
    "audition_days",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("day", Date, nullable=False),  # on their own calendar
)
