"""Pages of the casino's manual, every wording that each has had, and who signed which."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

# A page is retired and never deleted, because signatures and assignments go by its id.
manual_pages = Table(
    "manual_pages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("retired", Boolean, nullable=False),
    Column("author_id", Integer, ForeignKey("people.id", ondelete="SET NULL")),
    sqlite_autoincrement=True,
)

# Append-only, as is the next. A page reads as its latest wording.
wordings = Table(
    "wordings",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("page_id", "manual_pages"),
    Column("title", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("written_by", String, nullable=False),
    Column("written_at", Moment, nullable=False),
    Index(None, "page_id"),
    sqlite_autoincrement=True,
)

signatures = Table(
    "signatures",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("person_id", "people"),
    belongs_to("wording_id", "wordings"),
    Column("signed_as", String, nullable=False),  # their name at the time
    Column("signed_at", Moment, nullable=False),
    Index(None, "person_id"),
    Index(None, "wording_id"),
    sqlite_autoincrement=True,
)
