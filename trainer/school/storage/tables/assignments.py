"""Assignments, the runs that were tries at them, and the holidays that they make way for."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

# With neither a group nor a person, it is for the whole class.
assignments = Table(
    "assignments",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("class_id", "classes"),
    Column("plan", Text, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("opens_at", Moment),  # the first release kept none
    Column("group_name", String),
    Column("person_id", Integer, ForeignKey("people.id", ondelete="CASCADE")),
    Column("change_id", Integer, ForeignKey("rule_changes.id", ondelete="CASCADE")),
    Index(None, "class_id"),
    sqlite_autoincrement=True,
)

# The rest are the checks of rule changes, which are no part of the schedule or the gradebook.
IS_SET_WORK = assignments.c.change_id.is_(None)

tries = Table(
    "goes",  # as it was released
    metadata,
    belongs_to("run_id", "runs", key=True),
    belongs_to("assignment_id", "assignments"),
    Index(None, "assignment_id"),
)

# Runs that an instructor's edit ended. One outlasts its assignment, to tell its trainee why.
stopped_tries = Table(
    "stopped_tries",
    metadata,
    belongs_to("run_id", "runs", key=True),
    Column("why", String, nullable=False),
)

# Those who were in a group when its work fell due, and have left the group since.
assignees = Table(
    "assignees",
    metadata,
    belongs_to("assignment_id", "assignments", key=True),
    belongs_to("person_id", "people", key=True),
)

# Work that was done with no question to answer: a lesson read, or no misses left to put right.
ticks = Table(
    "ticks",
    metadata,
    belongs_to("assignment_id", "assignments", key=True),
    belongs_to("person_id", "people", key=True),
    Column("done_at", Moment, nullable=False),
)

# How a trainee stood on their weak skills when those were assigned.
baselines = Table(
    "baselines",
    metadata,
    belongs_to("assignment_id", "assignments", key=True),
    Column("taken_at", Moment, nullable=False),
    Column("answers", Integer, nullable=False),
    Column("right", Integer, nullable=False),
    Column("median_millis", Integer),
)

holidays = Table(
    "holidays",
    metadata,
    belongs_to("class_id", "classes", key=True),
    Column("first_day", Date, primary_key=True),
    Column("last_day", Date, nullable=False),
)
