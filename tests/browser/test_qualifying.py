"""Qualifications in a browser: a scorecard on two devices, and a lapsed pass renewed on a phone."""

from datetime import UTC, timedelta

from playwright.sync_api import expect

from tests.support.axe import serious_findings
from tests.support.chromium import PHONE
from tests.support.coursework import open_exam
from tests.support.pad import Pad
from tests.support.qualifying import ONE_QUESTION
from tests.support.school import classroom
from tests.support.widgets import fill, press
from trainer.school.classes.classes import add_trainee
from trainer.school.coursework.exams import State, set_state
from trainer.school.qualifications.definitions import Definition, Holders, define
from trainer.school.qualifications.entering import Entry, Result, correct, enter
from trainer.school.qualifications.scorecards import Criterion, Scorecard
from trainer.school.qualifications.scoring import UnsignedCard, keep_marks
from trainer.school.qualifications.statuses import standings_of

NAME = "*Trainee* <b>$5 & $6</b>"
CARD = Scorecard((Criterion("Calls", 1), Criterion("Order", 3)), ("Lost the dice",), 70)


def table_test(db, teacher, klass):
    return define(db, teacher, Definition("Dice", (Holders(klass.id),), months=1, scorecard=CARD))


def open_card(page, status):
    page.get_by_role("row").filter(has_text=status).get_by_role("link", name="Score").click()


def test_a_scorecard_outlasts_a_reload_and_reaches_its_trainee(db, browse):
    def rate(row, rating):
        phone.get_by_role("radiogroup", name=row).get_by_role("radio", name=rating).click()

    teacher, klass, (trainee,) = classroom(db, NAME)
    table_test(db, teacher, klass)
    phone = browse("/classes?section=table_tests", teacher, PHONE)
    open_card(phone, "No pass yet")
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

    open_card(phone, "until")
    expect(phone.get_by_text("2 rows to rate")).to_be_visible()
    phone.get_by_text("Without the card").click()
    press(phone, "Record as not passed")
    expect(phone.get_by_role("link", name="1 lapsed")).to_be_visible()
    tests = standings_of(db, teacher, trainee.id, UTC)[0].completions
    assert [(t.passed, t.score, t.note) for t in tests] == [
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
    held = table_test(db, teacher, klass)
    past = Result(day=db.now().date() - timedelta(days=40))
    enter(db, teacher, [Entry(held.id, trainee.id, past)], UTC)
    path = "/classes?section=table_tests"
    laptop, phone = browse(path, teacher), browse(path, teacher, PHONE)
    for page in (laptop, phone):
        open_card(page, "Lapsed")
        expect(page.get_by_text("2 rows to rate")).to_be_visible()

    rating(phone, "Calls", "2").click()
    rating(phone, "Order", "5").click()
    note(laptop).press_sequentially("Clean on base,", delay=120)
    expect(note(phone)).to_have_value(begun := "Clean on base,")
    note(laptop).press_sequentially(" but", delay=120)
    keep_marks(
        db,
        teacher,
        held.id,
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
    expect(phone.get_by_role("link", name="0 lapsed")).to_be_visible()
    for said in ("2 rows to rate", "2 earlier results", "That card has been signed or discarded"):
        expect(laptop.get_by_text(said)).to_be_visible()
    signed = standings_of(db, teacher, trainee.id, UTC)[0].latest
    assert (signed.score, signed.note) == (100, words)


def test_from_a_spreadsheet_of_200_past_passes_to_a_lapsed_dealer_renewed_on_a_phone(db, browse):
    teacher, klass, _ = classroom(db)
    dealers = [add_trainee(db, teacher, klass.id, f"Dealer {n}", f"E{n:03}") for n in range(200)]
    exam = open_exam(db, teacher, klass, ONE_QUESTION)
    set_state(db, teacher, exam.id, State.CLOSED)
    define(db, teacher, Definition("Dice", (Holders(klass.id),), months=12, exam_ids=(exam.id,)))
    ages = {150: 400, 20: 355, 199: 350}
    rows = [f"E{n:03},{db.now().date() - timedelta(days=ages.get(n, 100))}" for n in range(200)]
    sheet = {"name": "passes.csv", "mimeType": "text/csv"}

    desk = browse("/qualifications", teacher)
    expect(desk.get_by_role("link", name="200 no pass yet")).to_be_visible()
    press(desk, "Import past results")
    content = "\r\n".join(["ID,Date", *rows]).encode("utf-8-sig")
    desk.locator("input[type=file]").set_input_files(sheet | {"buffer": content})
    press(desk, "Import 200 results")
    expect(desk.get_by_text("Imported 200 results.")).to_be_visible()
    press(desk, "← Qualifications")
    expect(desk.get_by_role("navigation", name="By status")).to_have_text(
        "1 lapsed2 due0 no pass yet197 current"
    )
    names = desk.get_by_role("rowheader")
    assert names.all_inner_texts()[:3] == ["Dealer 150", "Dealer 20", "Dealer 199"]
    assert names.count() < 100

    phone = browse("/", dealers[150], PHONE)
    press(phone, "Take the re-check")
    press(phone, "Start the clock")
    Pad(phone, db).answer_rightly()
    expect(phone.get_by_text("100%").first).to_be_visible()

    desk.get_by_role("link", name="2 due").click()
    expect(names).to_have_text(["Dealer 20", "Dealer 199"])
    expect(desk.get_by_role("link", name="198 current")).to_be_visible()


def test_the_boards_next_page_opens_at_its_top_on_a_phone(db, browse):
    teacher, klass, _ = classroom(db, *(f"Dealer {number}" for number in range(10, 80)))
    table_test(db, teacher, klass)
    phone = browse("/qualifications", teacher, PHONE)
    expect(phone.get_by_role("link", name="Dealer 69")).to_be_visible()
    press(phone, "Next page")
    expect(phone.get_by_role("link", name="Dealer 70")).to_be_in_viewport()


def test_a_result_needs_no_score_and_is_asked_its_place_in_the_day(db, browse):
    teacher, klass, (dealer,) = classroom(db, "Paper dealer")
    dice = table_test(db, teacher, klass)
    enter(db, teacher, [Entry(dice.id, dealer.id, Result(day=db.now().date(), score=91))], UTC)
    page = browse(f"/qualifications?person={dealer.id}", teacher)
    dialog = page.get_by_role("dialog")
    press(page, "Correct this")
    dialog.get_by_label("Score, %").clear()
    dialog.get_by_label("Reason").fill("It had no score")
    press(page, "Save the correction")
    expect(dialog).to_have_count(0)

    press(page, "Enter a result")
    dialog.get_by_text("Not passed").click()
    press(page, "Enter it")
    dialog.get_by_text("Yes", exact=True).click()
    press(page, "Enter it")
    expect(page.get_by_text("failed a test")).to_be_visible()
    (standing,) = standings_of(db, teacher, dealer.id, UTC)
    assert [(each.passed, each.score) for each in standing.completions] == [(1, None), (0, None)]


def test_a_correction_that_another_has_made_first_is_refused_in_sight(db, browse):
    teacher, klass, (trainee,) = classroom(db, "Trainee A")
    enter(db, teacher, [Entry(table_test(db, teacher, klass).id, trainee.id, Result())], UTC)
    phone = browse(f"/qualifications?person={trainee.id}", teacher, PHONE)
    press(phone, "Correct this")
    fill(phone, "Reason for the correction", "Misread")
    first = standings_of(db, teacher, trainee.id, UTC)[0].latest
    correct(db, teacher, first.entry_id, None, "Somebody else's", UTC)
    button = phone.get_by_role("button", name="Save the correction")
    button.evaluate("each => each.scrollIntoView({ block: 'end' })")
    button.click()
    expect(phone.get_by_text("has been corrected already")).to_be_in_viewport()
