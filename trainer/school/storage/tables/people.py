"""People, the browsers that they are known by, and the ways in."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, String, Table, false

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

people = Table(
    "people",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("role", String, nullable=False),
    Column("name", String, nullable=False),
    Column("house", String),  # the one they last chose
    Column("username", String, unique=True),  # a guest has none
    Column("password_hash", String),  # none until they choose a password, and after a reset
    Column("student_id", String),
    Column("simulated", Boolean, nullable=False, server_default=false()),
    Column("created_at", Moment, nullable=False),
    Column("rare_bets", Boolean, nullable=False, server_default=false()),
    Column("license_number", String),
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

# Secrets that work once. The first instructor's is for somebody who does not exist yet.
tickets = Table(
    "tickets",
    metadata,
    Column("secret_hash", String, primary_key=True),
    Column("purpose", String, nullable=False),
    Column("person_id", ForeignKey(people.c.id, ondelete="CASCADE")),
    Column("expires_at", Moment, nullable=False),
    Index(None, "person_id"),
)

guesses = Table(
    "guesses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("counter", String, nullable=False),
    Column("made_at", Moment, nullable=False),
    Index(None, "counter", "made_at"),
)

switches = Table(
    "switches",
    metadata,
    Column("name", String, primary_key=True),
    Column("is_on", Boolean, nullable=False),
)
