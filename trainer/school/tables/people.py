"""People, and the browsers that they are known by."""

from sqlalchemy import Column, Index, Integer, String, Table

from trainer.school.tables.base import Moment, belongs_to, metadata

people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("role", String, nullable=False),
    Column("name", String, nullable=False),
    Column("house", String),  # the one they last chose
    Column("created_at", Moment, nullable=False),
    sqlite_autoincrement=True,  # a deleted person's id is never given to another
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", String, primary_key=True),
    belongs_to("person_id", "people"),
    Column("expires_at", Moment, nullable=False),
    Index(None, "person_id"),
)
