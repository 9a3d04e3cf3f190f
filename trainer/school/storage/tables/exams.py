"""Exams, their sittings, and what an instructor puts their name to."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from trainer.school.storage.tables.base import Moment, belongs_to, metadata
from trainer.school.storage.tables.houses import rulebooks

# Once it has been sat, only its state and dates change, so that its sittings can be compared.
exams = Table(
    "exams",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("class_id", "classes"),
    Column("title", String, nullable=False),
    Column("blueprint", Text, nullable=False),
    Column("rulebook", ForeignKey(rulebooks.c.fingerprint), nullable=False),
    Column("form", String, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("pass_mark", Integer, nullable=False),
    Column("state", String, nullable=False),
    Column("opens_at", Moment),
    Column("due_at", Moment),
    Index(None, "class_id"),
    sqlite_autoincrement=True,
)

# With no row here, a trainee has one sitting and no extra time.
allowances = Table(
    "allowances",
    metadata,
    belongs_to("exam_id", "exams", key=True),
    belongs_to("person_id", "people", key=True),
    Column("extra_minutes", Integer, nullable=False),
    Column("sittings", Integer, nullable=False),
)

sittings = Table(
    "sittings",
    metadata,
    belongs_to("run_id", "runs", key=True),
    belongs_to("exam_id", "exams"),
    belongs_to("person_id", "people"),
    Column("number", Integer, nullable=False),
    Column("extra_minutes", Integer, nullable=False),
    Column("seen_at", Moment),  # when its page last reported; none if it never has
    Column("away_millis", Integer, nullable=False, server_default="0"),  # out of sight, until then
    UniqueConstraint("exam_id", "person_id", "number"),
    Index(None, "person_id"),
)

# Append-only, and holds the instructor's name so that it outlasts the account.
overrides = Table(
    "overrides",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("run_id", "runs"),
    Column("mark", Integer, nullable=False),
    Column("reason", Text, nullable=False),
    Column("signed_by", String, nullable=False),
    Column("signed_at", Moment, nullable=False),
    Index(None, "run_id"),
    sqlite_autoincrement=True,
)
