"""Qualifications, who must hold them, and the results that instructors enter toward them."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, String, Table, Text

from trainer.school.storage.tables.base import Moment, belongs_to, metadata

qualifications = Table(
    "qualifications",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("topic", String, nullable=False),
    Column("months", Integer),  # none where a pass never lapses
    Column("scorecard", Text),  # JSON; none where no table test earns it
    Column("hundredths", Integer),  # of an hour; none where attested hours do not earn it
    Column("on_paper", Boolean, nullable=False),
    Column("retired", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

requirements = Table(
    "requirements",
    metadata,
    belongs_to("qualification_id", "qualifications", key=True),
    belongs_to("class_id", "classes", key=True),
    Column("group_name", String, primary_key=True),  # empty for the whole class
    Index(None, "class_id"),
)

# Classes that had results toward a qualification when it was no longer required of them.
former_holders = Table(
    "former_holders",
    metadata,
    belongs_to("qualification_id", "qualifications", key=True),
    belongs_to("class_id", "classes", key=True),
)

qualifying_exams = Table(
    "qualifying_exams",
    metadata,
    belongs_to("qualification_id", "qualifications", key=True),
    belongs_to("exam_id", "exams", key=True),
)

qualifying_pages = Table(
    "qualifying_pages",
    metadata,
    belongs_to("qualification_id", "qualifications", key=True),
    belongs_to("page_id", "manual_pages", key=True),
)

# Append-only, but for `needed`. It holds names and the scorecard as it was, to outlast accounts
# and edits.
entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True),
    belongs_to("qualification_id", "qualifications"),
    belongs_to("person_id", "people"),
    belongs_to("class_id", "classes"),  # in which whoever entered it taught the person
    Column("way", String, nullable=False),
    Column("done_at", Moment, nullable=False),
    Column("passed", Boolean),  # none for hours
    Column("score", Integer),
    Column("hundredths", Integer),
    Column("card", Text),
    Column("examiner", String, nullable=False),
    Column("examiner_title", String, nullable=False),
    Column("note", Text, nullable=False),
    Column("entered_by", String, nullable=False),
    Column("entered_at", Moment, nullable=False),
    Column("replaces", ForeignKey("entries.id", ondelete="CASCADE"), unique=True),
    Column("reason", Text, nullable=False),  # why it replaces that one
    Column("is_void", Boolean, nullable=False),  # it only strikes that one out
    Column("needed", Integer),  # the hundredths that their pass took, once that total is changed
    Column("came_last", Boolean),  # of that day's tests so far; none where `done_at` has the time
    Column("counts_at", Moment),  # its place among that day's results, for a reader in any zone
    Index(None, "person_id"),
    Index(None, "qualification_id"),
    sqlite_autoincrement=True,
)

# A card that is being filled in, which a locked phone or a reload must not lose.
open_cards = Table(
    "open_cards",
    metadata,
    belongs_to("qualification_id", "qualifications", key=True),
    belongs_to("person_id", "people", key=True),
    belongs_to("instructor_id", "people", key=True),
    Column("card", Text, nullable=False),
)
