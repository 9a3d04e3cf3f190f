"""Runs, their questions and answers, and what is derived from them to choose the next."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    false,
    text,
)

from trainer.school.storage.tables.base import Moment, belongs_to, metadata
from trainer.school.storage.tables.houses import rulebooks
from trainer.school.storage.tables.packed import PackedText

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("person_id", "people"),
    Column("mode", String, nullable=False),
    Column("plan", Text, nullable=False),
    Column("plan_identity", String, nullable=False),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("length", Integer),
    Column("answered", Integer, nullable=False),
    Column("right", Integer, nullable=False),
    Column("hinted", Integer, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("touched_at", Moment, nullable=False),
    Column("ends_at", Moment),
    Column("ended", Boolean, nullable=False, server_default=false()),
    Column("unseen_since", Moment),
    Column("shown_at", Moment),  # the question that is up, where time is marked
    Column("shown_again_at", Moment),
    Column("log", Text, nullable=False, server_default=""),  # of the roll that is up
    Column("owes_result", Boolean, nullable=False, server_default=false()),
    Column("dealt_ahead_at", Moment),  # to within a day; a device may hold answers to it
    Column("device_name", String),  # what a device that began it by itself calls it
    Column("follows", String),  # the house whose edits stop a device; empty for the class's
    Index(None, "person_id", "plan_identity"),
    Index(None, "person_id", "mode"),
    sqlite_autoincrement=True,
)

# Apart from the attempts, so that the rows which reports add up stay narrow.
questions = Table(
    "questions",
    metadata,
    belongs_to("run_id", "runs", key=True),
    Column("number", Integer, primary_key=True),
    Column("question", PackedText, nullable=False),
)

# Append-only. The key, or else the receipt, is what makes a repeated answer count once.
attempts = Table(
    "attempts",
    metadata,
    belongs_to("run_id", "runs", key=True),
    Column("number", Integer, primary_key=True),
    belongs_to("person_id", "people"),
    Column("mode", String, nullable=False),
    Column("drill", String, nullable=False),
    Column("tier", Integer, nullable=False),
    Column("form", String, nullable=False),
    Column("problem", String, nullable=False),  # its question's identity when it was answered
    Column("typed", Text, nullable=False),
    Column("right", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("millis", Integer),  # none where the trainee walked away, unless time is marked
    Column("slip", String),  # its id
    Column("mispaid", BigInteger, nullable=False),  # what was overpaid, less what was shorted
    Column("both_ways", BigInteger, nullable=False, server_default="0"),  # the lesser of the two
    Column("answered_at", Moment, nullable=False),
    Column("receipt", String),  # the device's own name for an answer that it marked
    Index(
        "attempts_by_receipt",
        "receipt",
        unique=True,
        sqlite_where=text("receipt IS NOT NULL"),
        postgresql_where=text("receipt IS NOT NULL"),
    ),
    Index("attempts_by_time", "person_id", "answered_at"),
    Index("attempts_by_problem", "person_id", "problem", "answered_at"),
    Index(
        "hinted_attempts",
        "run_id",
        sqlite_where=text("hinted = 1"),
        postgresql_where=text("hinted"),
    ),
    # It covers the summing up of a skill, which comes with every answer.
    Index(
        "attempts_by_skill", "person_id", "drill", "answered_at", "right", "millis", "slip", "mode"
    ),
)

# How often each question that a run dealt ahead has been answered.
answered_cards = Table(
    "answered_cards",
    metadata,
    belongs_to("run_id", "runs", key=True),
    Column("signature", String, primary_key=True),  # of its seal
    Column("times", Integer, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("drill", String, primary_key=True),
    Column("strength", Double, nullable=False),
    Column("answers", Integer, nullable=False),
    Column("last_seen", Moment, nullable=False),
    Column("learned_at", Moment),  # when practice last took it off the skills to learn
)

# A miss stays here until it is answered rightly on a later day.
reviews = Table(
    "reviews",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("house_identity", String, primary_key=True),
    Column("problem", String, primary_key=True),  # `Question.identity`
    belongs_to("run_id", "runs"),
    Column("number", Integer, nullable=False),
    Column("drill", String, nullable=False),
    Column("mended", Boolean, nullable=False),
    Column("due_at", Moment, nullable=False),
    Index(None, "run_id"),
)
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
