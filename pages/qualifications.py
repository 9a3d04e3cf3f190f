"""Qualifications: everyone's standing, a person's record, a scorecard, or one of the forms."""

from importlib import import_module

from trainer.school.access.permissions import require_instructor
from trainer.ui.parts.address import DEFINE, IMPORT, TABLE_TEST, QualificationsQuery
from trainer.ui.parts.visitor import visitor
from trainer.ui.screens.qualifications import board, editor, record, scoring
from trainer.ui.screens.qualifications.moving import heading

require_instructor(visitor())
here = QualificationsQuery.here()
if here.person and here.view == TABLE_TEST and here.toward:
    scoring.show(here.toward, here.person)
elif here.person:
    record.show(here.person)
elif here.view == DEFINE:
    editor.show(here.toward)
elif here.view == IMPORT:
    heading("Import past results")
    import_module("trainer.ui.screens.qualifications.past_results").show()
else:
    board.show(here)
