from datetime import UTC

from tests.support.practice import Practice, new_guest
from trainer.reports.answer_sheet import answer_sheet
from trainer.reports.sheets import WRITERS


def test_an_answer_in_several_boxes_is_stored_and_exported_in_words(db):
    guest = new_guest(db)
    practice = Practice(db, guest, drills=("press-talk",), tier=1)
    practice.answer(typed="7001;-3")
    practice.answer()
    assert (practice.turn.run.answered, practice.turn.run.right) == (2, 1)
    exported = b"".join(WRITERS["csv"](answer_sheet(db, guest, [guest], UTC))).decode()
    assert "new bet $7,001, player drops $3" in exported
