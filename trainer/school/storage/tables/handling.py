"""Personal bests at handling real cheques."""

from sqlalchemy import Column, Integer, String, Table

from trainer.school.storage.tables.base import belongs_to, metadata

handling_bests = Table(
    "handling_bests",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("exercise", String, primary_key=True),
    Column("hand", String, primary_key=True),
    Column("millis", Integer, nullable=False),
)
