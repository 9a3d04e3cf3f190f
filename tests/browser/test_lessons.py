from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.pad import Pad
from tests.support.practice import new_guest
from trainer.school.practice.course import lessons_done


def test_a_lesson_is_done_with_a_miss_and_a_reload_and_leads_to_its_tables(browse, db):
    person = new_guest(db)
    page = browse("/course?unit=first-hand", person, PHONE)
    pad = Pad(page, db)
    pad.question()
    expect(pad.root.locator("dfn")).to_have_text("pass line")
    page.get_by_role("button", name="Roll the dice").tap()

    expect(pad.root).to_contain_text("2 of 16")
    pad.miss()
    expect(pad.verdict).to_contain_text("Answer $5")
    pad.pause()
    page.get_by_role("button", name="Try again").tap()
    expect(pad.root).to_contain_text("2 of 16")
    pad.answer_rightly()
    expect(pad.verdict).to_have_text("✓ Last one right: $5")
    expect(pad.verdict).to_have_css("height", "1px")  # it is spoken, and shown beside the count

    page.reload()
    expect(pad.root).to_contain_text("3 of 16")
    for _ in range(13):
        pad.answer_rightly()
    pad.miss()
    assert lessons_done(db, person) == set()
    pad.go_on()
    expect(page.get_by_role("heading", name="Lesson done")).to_be_visible()
    expect(pad.root).to_contain_text("New words: pass line, natural, pay, even money, come-out,")
    pad.pause()
    page.get_by_role("button", name="Look things up").tap()
    expect(page.get_by_role("cell", name="Come-out: 7 or 11")).to_be_visible()
    assert lessons_done(db, person) == {"first-hand"}
