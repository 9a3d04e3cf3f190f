from playwright.sync_api import expect

from tests.support.pad import Pad
from trainer.quiz.answers.watch import ALL_IS_WELL


def next_fault(pad):
    while (question := pad.question()).answer == ALL_IS_WELL:
        pad.answer_rightly()
    return question


def test_box_stops_the_game_at_one_fault_and_is_shown_the_next(db, browse):
    page = browse("/table")
    page.get_by_role("button", name="Watch an end").click()
    pad = Pad(page, db)
    caught = next_fault(pad)
    pad.answer_rightly()
    expect(pad.verdict).to_contain_text(caught.working[0])

    missed = next_fault(pad)
    felt = pad.root.locator("#felt").bounding_box()
    pad.miss()
    expect(pad.verdict).to_contain_text(f"You let it go: {missed.working[0]}")
    expect(pad.root.locator(".ringed.wrong")).to_be_visible()
    assert pad.root.locator("#felt").bounding_box() == felt
    assert [row.slip for row in pad.stored() if not row.right] == ["let-a-fault-go"]

    page.reload()
    expect(pad.verdict).to_contain_text("You let it go")
    expect(pad.root.locator(".ringed.wrong")).to_be_visible()
