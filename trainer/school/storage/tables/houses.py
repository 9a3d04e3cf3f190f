"""House rules: every set that a question was asked under, and those saved by name."""

from sqlalchemy import Column, ForeignKey, Integer, String, Table, Text

from trainer.school.storage.tables.base import belongs_to, metadata

# Never changed or deleted, so that editing a house cannot change an answer already graded.
rulebooks = Table(
    "rulebooks",
    metadata,
    Column("fingerprint", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("rules", Text, nullable=False),
    Column("identity", String, nullable=False, server_default=""),  # `House.identity`
)

own_houses = Table(
    "own_houses",
    metadata,
    belongs_to("owner_id", "people", key=True),
    Column("name", String, primary_key=True),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
)

# Classes depend on these, so they outlive the instructor who saved them.
shared_houses = Table(
    "shared_houses",
    metadata,
    Column("name", String, primary_key=True),
    Column("saved_by", Integer, ForeignKey("people.id", ondelete="SET NULL")),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
)
