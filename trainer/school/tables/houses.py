"""House rules: every set that a question was asked under, and those saved by name."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Table, Text

from trainer.school.tables.base import belongs_to, metadata

# Never changed or deleted, so that editing a house cannot change an answer already graded.
rulebooks = Table(
    "rulebooks",
    metadata,
    Column("fingerprint", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("rules", Text, nullable=False),
)

saved_houses = Table(
    "saved_houses",
    metadata,
    belongs_to("owner_id", "people", key=True),
    Column("name", String, primary_key=True),
    Column("shared", Boolean, nullable=False),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
)
