"""Classes, who is in them, and who teaches them."""

from sqlalchemy import Boolean, Column, Index, Integer, String, Table, Text, false

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("house", String),
    Column("pars", Text, nullable=False),  # only those that differ from the course's
    Column("pass_mark", Integer),
    Column("joinable", Boolean, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("rare_bets", Boolean, nullable=False, server_default=false()),
    Column("archived_at", Moment),  # its grades stand as they did then
    sqlite_autoincrement=True,
)

enrolments = Table(
    "enrolments",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("person_id", "people", key=True),
    Column("joined_at", Moment, nullable=False),
    Column("group_name", String),
    Column("grouped_at", Moment),  # when that last changed
    Column("rejoined_at", Moment),  # when they last joined again, which puts this class first
    Index(None, "person_id"),
)

# Who was taken out of a class, under the ID that they had in it. They may have come back since.
departures = Table(
    "departures",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("person_id", "people", key=True),
    Column("student_id", String),
    Column("left_at", Moment, nullable=False),
    Column("joined_at", Moment),  # these three are the enrollment's, which they get back
    Column("group_name", String),
    Column("grouped_at", Moment),
    Index(None, "person_id"),
)

# How far each run of its trainees had come when a class was archived. Later answers have higher
# numbers or other runs, whenever they were given.
archived_runs = Table(
    "archived_runs",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("run_id", "runs", key=True),
    Column("answered", Integer, nullable=False),
    Index(None, "run_id"),
)

teaching = Table(
    "teaching",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("person_id", "people", key=True),
    Index(None, "person_id"),
)
# A class's own name and ID for a trainee. With no row here, it lists them as their account does.
listings = Table(
    "listings",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("person_id", "people", key=True),
    Column("name", String, nullable=False),
    Column("student_id", String),
    Index(None, "person_id"),
)

# Classes that are closed to an account, because an instructor from elsewhere has had its slip.
pauses = Table(
    "pauses",
    metadata,
    belongs_to("person_id", "people", key=True),
    belongs_to("class_id", "classes", key=True),
    Column("paused_at", Moment, nullable=False),
)
