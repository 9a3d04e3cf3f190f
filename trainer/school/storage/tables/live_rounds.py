"""Rounds that an instructor leads from the projector, and who plays in them."""

from sqlalchemy import Boolean, Column, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

live_rounds = Table(
    "live_rounds",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("run_id", "runs"),  # the instructor's, which holds the questions
    Column("code", String, nullable=False),
    Column("step", Integer, nullable=False),
    Column("shows_leaders", Boolean, nullable=False),
    Column("closes_at", Moment, nullable=False),
    Index(None, "code", unique=True),
    Index(None, "run_id"),
    sqlite_autoincrement=True,
)

live_seats = Table(
    "live_seats",
    metadata,
    belongs_to("run_id", "runs", key=True),  # the player's own, which holds their answers
    belongs_to("round_id", "live_rounds"),
    Column("name", String, nullable=False),
    Index(None, "round_id"),
)

# An answer waits here, unmarked, until its reveal: whatever reads attempts cannot give it away.
held_answers = Table(
    "held_answers",
    metadata,
    belongs_to("run_id", "runs", key=True),
    Column("number", Integer, primary_key=True),
    Column("typed", Text, nullable=False),
    Column("millis", Integer),
    Column("given_at", Moment, nullable=False),
)
