"""The rules that a dealer who is moving has dealt until now."""

from sqlalchemy import Column, ForeignKey, Table

from trainer.school.storage.tables.base import Moment, belongs_to, metadata
from trainer.school.storage.tables.houses import rulebooks

known_houses = Table(
    "known_houses",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
    Column("told_at", Moment, nullable=False),
)
