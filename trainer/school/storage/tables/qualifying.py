"""Changes of a class's rules, and the exams that were set again under them."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, Table

from trainer.school.storage.tables.base import Moment, belongs_to, metadata
from trainer.school.storage.tables.houses import rulebooks

# Until its day, only the settings in which its two rulebooks differ count.
rule_changes = Table(
    "rule_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("class_id", "classes"),
    Column("old_rules", ForeignKey(rulebooks.c.fingerprint), nullable=False),
    Column("new_rules", ForeignKey(rulebooks.c.fingerprint), nullable=False),
    Column("day", Date, nullable=False),
    Column("starts_at", Moment, nullable=False),
    Column("in_force", Boolean, nullable=False),  # the class has been given the new house
    Index(None, "class_id"),
    sqlite_autoincrement=True,
)

# A copy that an earlier release made of an exam, under newer rules. It counts as the first.
renewals = Table(
    "renewals",
    metadata,
    belongs_to("exam_id", "exams", key=True),
    belongs_to("first_exam_id", "exams"),
)
