"""Practice added up, so that a class's page never reads its answers. All of it can be rebuilt."""

from sqlalchemy import Column, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

# By the quarter of an hour, since every time zone's day starts on one.
quarters = Table(
    "quarters",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("starts_at", Moment, primary_key=True),
    Column("answers", Integer, nullable=False),
    Column("right", Integer, nullable=False),
    Column("timed", Integer, nullable=False),
    Column("millis", Integer, nullable=False),
    sqlite_with_rowid=False,  # a person's rows then lie together, however many others there are
)

# Each person's latest answers on each skill.
recent_work = Table(
    "recent_work",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("drill", String, primary_key=True),
    Column("answers", Integer, nullable=False),
    Column("right", Integer, nullable=False),
    Column("timed", Integer, nullable=False),
    Column("median_millis", Integer),
    Column("slips", Text, nullable=False),  # a line for each answer whose slip was named
    sqlite_with_rowid=False,
)
