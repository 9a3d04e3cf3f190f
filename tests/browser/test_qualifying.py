"""A scorecard on a phone, and on two devices at once."""

from datetime import timedelta
from unittest.mock import patch

from playwright.sync_api import expect

from tests.support.axe import serious_findings
from tests.support.chromium import PHONE
from tests.support.school import classroom
from tests.support.widgets import press
from trainer.school.coursework.qualifying import rechecks, scorecards
from trainer.school.coursework.qualifying.scorecards import Criterion, Scorecard
from trainer.school.coursework.qualifying.scoring import UnsignedCard, keep_marks
from trainer.school.coursework.table_tests import sign_off, table_tests_of

NAME = "*Trainee* <b>$5 & $6</b>"


def test_a_scorecard_outlasts_a_reload_and_reaches_its_trainee(db, browse):
    def rate(row, rating):
        phone.get_by_role("radiogroup", name=row).get_by_role("radio", name=rating).click()

    teacher, klass, (trainee,) = classroom(db, NAME)
    card = Scorecard((Criterion("Calls", 1), Criterion("Order", 3)), ("Lost the dice",), 70)
    scorecards.save_scorecard(db, teacher, klass.id, card)
    phone = browse("/classes?section=table_tests", teacher, PHONE)
    press(phone, f"{NAME} Not seen")
    rate("Calls", "2")
    expect(phone.get_by_text("1 row to rate")).to_be_visible()
    phone.reload()
    press(phone, "Sign the card")
    expect(phone.get_by_text("mark them as not seen: Order.")).to_be_visible()
    rate("Order", "5")
    expect(phone.get_by_text("Passed · 85%")).to_be_visible()
    assert serious_findings(phone) == []
    phone.get_by_label("Notes, which the trainee sees").fill("Clean on base")
    phone.get_by_role("button", name="Sign the card").dblclick()

    press(phone, f"{NAME} Passed · 85%")
    expect(phone.get_by_text("2 rows to rate")).to_be_visible()
    phone.get_by_text("Without the card").click()
    press(phone, "Record as not passed")
    expect(phone.get_by_text("0 of 1 have passed.")).to_be_visible()
    tests = table_tests_of(db, teacher, trainee.id)
    assert [(t.passed, t.mark, t.note) for t in tests] == [
        (True, 85, "Clean on base"),
        (False, None, ""),
    ]
    theirs = browse("/progress", trainee, PHONE)
    theirs.get_by_text("Scorecard · pass mark 70%").click()
    expect(theirs.get_by_text("2 of 5")).to_be_visible()


def test_a_scorecard_on_two_devices_loses_no_rating_and_no_note(db, browse):
    # For a moment, a field that is redrawn stands beside its old self.
    def rating(page, row, figure):
        return page.get_by_role("radiogroup", name=row).get_by_role("radio", name=figure).first

    def note(page):
        return page.get_by_label("Notes, which the trainee sees").first

    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    card = Scorecard((Criterion("Calls", 1), Criterion("Order", 3)), ("Lost the dice",), 70)
    scorecards.save_scorecard(db, teacher, klass.id, card)
    with patch.object(db, "now", return_value=db.now() - timedelta(days=40)):
        sign_off(db, teacher, klass.id, trainee.id, passed=True)
    rechecks.set_table_test_validity(db, teacher, klass.id, 1)
    path = "/classes?section=table_tests"
    laptop, phone = browse(path, teacher), browse(path, teacher, PHONE)
    for page in (laptop, phone):
        expect(page.get_by_text("0 of 1 have passed.")).to_be_visible()
        press(page, "Trainee A Lapsed")
        expect(page.get_by_text("2 rows to rate")).to_be_visible()

    rating(phone, "Calls", "2").click()
    rating(phone, "Order", "5").click()
    note(laptop).press_sequentially("Clean on base,", delay=120)
    expect(note(phone)).to_have_value(begun := "Clean on base,")
    note(laptop).press_sequentially(" but", delay=120)
    keep_marks(
        db,
        teacher,
        klass.id,
        trainee.id,
        UnsignedCard(note=f"Good. {begun}"),
        UnsignedCard(note=begun),
    )
    laptop.keyboard.type(" calls the dice too softly", delay=120)
    expect(note(laptop)).to_be_focused()
    words = "Good. Clean on base, but calls the dice too softly"
    expect(note(phone)).to_have_value(words)
    laptop.reload()
    expect(note(laptop)).to_have_value(words)
    rating(laptop, "Calls", "5").click()
    expect(rating(phone, "Calls", "5")).to_be_checked()
    press(phone, "Sign the card")
    expect(phone.get_by_text("1 of 1 have passed.")).to_be_visible()
    expect(laptop.get_by_text("2 rows to rate")).to_be_visible()
    signed = table_tests_of(db, teacher, trainee.id)[-1]
    assert (signed.mark, signed.note) == (100, words)
