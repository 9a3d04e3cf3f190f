"""What keeps one class out of another, where a trainee is in both."""

from sqlalchemy import Column, Index, String, Table

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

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
