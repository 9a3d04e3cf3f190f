from dataclasses import replace

import pytest

from tests.support.qualifying import record_text
from tests.support.school import classroom
from trainer.errors import PlainError
from trainer.school.coursework.qualifying import scorecards, scoring
from trainer.school.coursework.qualifying.scorecards import Criterion, Scorecard
from trainer.school.coursework.qualifying.scoring import NOT_SEEN, UnsignedCard
from trainer.school.coursework.table_tests import table_tests_of

CARD = Scorecard(
    (Criterion("Calls", 1), Criterion("Order", 3), Criterion("Courtesy", 2)), ("Lost the dice",), 70
)


@pytest.fixture
def table(db):
    teacher, klass, (ann,) = classroom(db, "A")
    scorecards.save_scorecard(db, teacher, klass.id, CARD)
    return teacher, klass, ann


def test_cards_are_weighed_kept_and_outlast_an_edit(db, table):
    teacher, klass, ann = table
    for marks in (
        UnsignedCard({"Calls": 5, "Order": 3, "Courtesy": 3}),  # 20 of 30
        UnsignedCard({"Calls": 5, "Order": 5}, ("Lost the dice",)),
        UnsignedCard({"Calls": 5, "Order": 3, "Courtesy": NOT_SEEN}, note="Steady"),  # 14 of 20
    ):
        scoring.keep_marks(db, teacher, klass.id, ann.id, marks)
        assert scoring.unsigned_marks(db, teacher, klass.id) == {ann.id: marks}
        for _ in range(2):
            scoring.sign_card(db, teacher, klass.id, ann.id, marks)
    assert scoring.unsigned_marks(db, teacher, klass.id) == {}

    scorecards.save_scorecard(db, teacher, klass.id, Scorecard((Criterion("Hands", 1),), (), 99))
    tests = table_tests_of(db, ann, ann.id)
    assert [(each.mark, each.passed) for each in tests] == [(66, False), (100, False), (70, True)]
    record = record_text(db, teacher, klass, ann)
    assert "Automatic fail: Lost the dice" in record
    assert (
        "Steady Scorecard 70%, with a pass mark of 70%. "
        "Out of 5: Calls (×1): 5; Order (×3): 3; Courtesy (×2): not seen."
    ) in record


def test_each_device_stores_only_what_it_changed(db, table):
    def edit(before, after):
        scoring.keep_marks(db, teacher, klass.id, ann.id, after, since=before)
        return scoring.unsigned_marks(db, teacher, klass.id)[ann.id]

    teacher, klass, ann = table
    opened = edit(UnsignedCard(), UnsignedCard({"Calls": 2}, note="Steady."))
    phone = UnsignedCard({"Calls": 4, "Order": 3}, ("Lost the dice",), "Steady.")
    edit(opened, phone)
    laptop = replace(opened, note="Steady. Quiet.")
    assert edit(opened, laptop) == replace(phone, note="Steady. Quiet.")
    both = edit(phone, replace(phone, fails=(), note="Steady. Quick."))
    assert both == UnsignedCard({"Calls": 4, "Order": 3}, (), "Steady. Quick. Quiet.")

    scoring.discard_marks(db, teacher, klass.id, ann.id)
    assert scoring.unsigned_marks(db, teacher, klass.id) == {}


def test_what_cannot_be_signed_or_saved_is_refused_by_name(db, table):
    teacher, klass, ann = table
    for marks, why in (
        (UnsignedCard({"Calls": 5}), "not seen: Order, Courtesy"),
        (UnsignedCard(dict.fromkeys(("Calls", "Order", "Courtesy"), NOT_SEEN)), "at least one"),
        (UnsignedCard({"Calls": 6}), "from 1 to 5"),
        (UnsignedCard({"Hands": 4}), "“Hands” is no longer"),
    ):
        with pytest.raises(PlainError, match=why):
            scoring.sign_card(db, teacher, klass.id, ann.id, marks)
    for change, why in (
        ({"rows": ()}, "number of rows"),
        ({"rows": (Criterion("Calls", 0),)}, "weight of “Calls”"),
        ({"fails": ("calls",)}, "“Calls” is on the scorecard twice"),
        ({"pass_mark": 101}, "pass mark"),
    ):
        with pytest.raises(PlainError, match=why):
            scorecards.save_scorecard(db, teacher, klass.id, replace(CARD, **change))
    assert table_tests_of(db, ann, ann.id) == []
    assert scorecards.scorecard_of(db, teacher, klass.id) == CARD


@pytest.mark.parametrize(
    ("stored", "seen", "typed", "kept"),
    [
        ("Late pays.", "", "Polite.", "Late pays. Polite."),
        ("Slow. Late pays.", "Slow.", " Polite.", "Slow. Polite. Late pays."),
        ("Quick.", "Slow.", " Polite.", "Quick. Slow. Polite."),
    ],
)
def test_a_note_typed_on_a_device_that_has_not_caught_up_keeps_both(stored, seen, typed, kept):
    marks = UnsignedCard(note=stored)
    for letter in typed:
        marks = marks.with_edit(UnsignedCard(note=seen), UnsignedCard(note=(seen := seen + letter)))
    assert marks.note == kept
