from dataclasses import replace

import pytest

from tests.support.qualifying import qualify, record_text, table_tests_of
from tests.support.school import classroom
from trainer.errors import PlainError
from trainer.school.qualifications import definitions, editing, scoring
from trainer.school.qualifications.scorecards import Criterion, Scorecard
from trainer.school.qualifications.scoring import NOT_SEEN, UnsignedCard

CARD = Scorecard(
    (Criterion("Calls", 1), Criterion("Order", 3), Criterion("Courtesy", 2)), ("Lost the dice",), 70
)


@pytest.fixture
def table(db):
    teacher, klass, (ann,) = classroom(db, "A")
    return teacher, klass, ann, qualify(db, teacher, klass, scorecard=CARD)


def save(db, teacher, test, card):
    editing.edit(db, teacher, test.id, replace(test.definition, scorecard=card))


def test_each_qualification_has_its_own_card_and_results(db, table):
    teacher, klass, ann, dice = table
    cards = Scorecard((Criterion("Shuffle", 1),), (), 80)
    blackjack = qualify(db, teacher, klass, "Blackjack", scorecard=cards)
    scoring.keep_marks(db, teacher, dice.id, ann.id, begun := UnsignedCard({"Calls": 4}))
    scoring.sign_card(
        db, teacher, blackjack.id, ann.id, UnsignedCard({"Shuffle": 4}), "Pit manager"
    )
    assert [q.definition.scorecard for q in definitions.qualifications_of(db, teacher)] == [
        cards,
        CARD,
    ]
    assert scoring.unsigned_marks(db, teacher, dice.id) == {ann.id: begun}
    (signed,) = table_tests_of(db, ann, ann)
    assert (signed.qualification, signed.score, signed.passed) == (blackjack, 80, True)
    assert (signed.examiner, signed.examiner_title) == (teacher.name, "Pit manager")


def test_cards_are_weighed_kept_and_outlast_an_edit(db, table):
    teacher, klass, ann, test = table
    for marks in (
        UnsignedCard({"Calls": 5, "Order": 3, "Courtesy": 3}),  # 20 of 30
        UnsignedCard({"Calls": 5, "Order": 5}, ("Lost the dice",)),
        UnsignedCard({"Calls": 5, "Order": 3, "Courtesy": NOT_SEEN}, note="Steady"),  # 14 of 20
    ):
        scoring.keep_marks(db, teacher, test.id, ann.id, marks)
        assert scoring.unsigned_marks(db, teacher, test.id) == {ann.id: marks}
        for _ in range(2):
            scoring.sign_card(db, teacher, test.id, ann.id, marks)
    assert scoring.unsigned_marks(db, teacher, test.id) == {}

    save(db, teacher, test, Scorecard((Criterion("Hands", 1),), (), 99))
    tests = table_tests_of(db, ann, ann)
    assert [(each.score, each.passed) for each in tests] == [(66, False), (100, False), (70, True)]
    assert tests[1].card.fails == ("Lost the dice",)
    assert [(row.weight, row.rating) for row in tests[2].card.rows] == [(1, 5), (3, 3), (2, None)]
    record = record_text(db, teacher, klass, ann)
    assert "Automatic fail: Lost the dice" in record
    assert (
        "Scorecard 70%, with a pass mark of 70%. "
        "Out of 5: Calls (×1): 5; Order (×3): 3; Courtesy (×2): not seen."
    ) in record


def test_each_device_stores_only_what_it_changed(db, table):
    def edit(before, after):
        scoring.keep_marks(db, teacher, test.id, ann.id, after, since=before)
        return scoring.unsigned_marks(db, teacher, test.id)[ann.id]

    teacher, _, ann, test = table
    opened = edit(UnsignedCard(), UnsignedCard({"Calls": 2}, note="Steady."))
    phone = UnsignedCard({"Calls": 4, "Order": 3}, ("Lost the dice",), "Steady.")
    edit(opened, phone)
    laptop = replace(opened, note="Steady. Quiet.")
    assert edit(opened, laptop) == replace(phone, note="Steady. Quiet.")
    both = edit(phone, replace(phone, fails=(), note="Steady. Quick."))
    assert both == UnsignedCard({"Calls": 4, "Order": 3}, (), "Steady. Quick. Quiet.")

    scoring.discard_marks(db, teacher, test.id, ann.id)
    assert scoring.unsigned_marks(db, teacher, test.id) == {}


def test_what_cannot_be_signed_or_saved_is_refused_by_name(db, table):
    teacher, _, ann, test = table
    for marks, why in (
        (UnsignedCard({"Calls": 5}), "not seen: Order, Courtesy"),
        (UnsignedCard(dict.fromkeys(("Calls", "Order", "Courtesy"), NOT_SEEN)), "at least one"),
        (UnsignedCard({"Calls": 6}), "from 1 to 5"),
        (UnsignedCard({"Hands": 4}), "“Hands” is no longer"),
    ):
        with pytest.raises(PlainError, match=why):
            scoring.sign_card(db, teacher, test.id, ann.id, marks)
    for change, why in (
        ({"rows": ()}, "number of rows"),
        ({"rows": (Criterion("Calls", 0),)}, "weight of “Calls”"),
        ({"fails": ("calls",)}, "“Calls” is on the scorecard twice"),
        ({"pass_mark": 101}, "pass mark"),
    ):
        with pytest.raises(PlainError, match=why):
            save(db, teacher, test, replace(CARD, **change))
    assert table_tests_of(db, ann, ann) == []
    assert definitions.qualifications_of(db, teacher) == [test]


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
