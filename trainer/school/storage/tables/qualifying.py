"""What keeps a dealer qualified: changes of the rules, passes that lapse, and the scorecard."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, String, Table, Text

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

# With no row here, a pass of the exam never lapses.
validities = Table(
    "validities",
    metadata,
    belongs_to("exam_id", "exams", key=True),
    Column("months", Integer, nullable=False),
)

# An exam that was set again under newer rules. A pass of it renews a pass of the first.
renewals = Table(
    "renewals",
    metadata,
    belongs_to("exam_id", "exams", key=True),
    belongs_to("first_exam_id", "exams"),
)

# With no row here, a class has the usual scorecard.
scorecards = Table(
    "scorecards",
    metadata,
    belongs_to("class_id", "classes", key=True),
    Column("pass_mark", Integer, nullable=False),
    Column("months", Integer),  # for which a pass is valid
)

scorecard_rows = Table(
    "scorecard_rows",
    metadata,
    belongs_to("class_id", "classes", key=True),
    Column("place", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("weight", Integer),  # none for an automatic fail
)

# The rows as they stood when the test was signed, so that editing a scorecard changes no record.
scored_rows = Table(
    "scored_rows",
    metadata,
    belongs_to("test_id", "table_tests", key=True),
    Column("place", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("weight", Integer),  # none for an automatic fail that was incurred
    Column("rating", Integer),  # none where it was not seen
)

# A card that is being filled in, which a locked phone or a reload must not lose.
unsigned_cards = Table(
    "unsigned_cards",
    metadata,
    belongs_to("class_id", "classes", key=True),
    belongs_to("person_id", "people", key=True),
    belongs_to("instructor_id", "people", key=True),
    Column("card", Text, nullable=False),
)
