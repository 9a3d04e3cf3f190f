import pytest
from playwright.sync_api import expect

from tests.support import fingers, school
from tests.support.axe import serious_findings
from tests.support.chromium import DESKTOP, PHONE
from tests.support.fingers import tap
from tests.support.hands import figures_of
from tests.support.pad import Pad
from trainer.craps.cheques import cut
from trainer.craps.house.finding import shipped_house
from trainer.craps.money import dollars
from trainer.quiz.answers.amount import Amount
from trainer.quiz.choices import NO_ACTION
from trainer.quiz.plan import Form
from trainer.ui.screens.game.opening import open_game

SHORT_HAND = 96  # a seed whose hand is short, with a call to book and a place bet to pay


@pytest.fixture
def seated(db, browse):
    """A guest with a seeded hand waiting at one level, looking at the levels."""

    def sit(level, device):
        person = school.guest(db)
        open_game(db, person, level, Form.PICTURE, shipped_house("standard"), SHORT_HAND)
        return browse("/table", person, device)

    return sit


def test_a_whole_hand_without_a_miss_by_keyboard(db, seated):
    page = seated(2, DESKTOP)
    page.get_by_role("button", name="Two players").press("Enter")
    pad, asked = Pad(page, db), []
    pad.question()
    assert not serious_findings(page)
    while not pad.is_over:
        asked.append(pad.answer_rightly())

    assert "Seven out" in asked[-1].call
    assert {"take-losers", "pass", "set-puck"} < {each.drill for each in asked}
    assert [(row.drill, row.right) for row in pad.stored()] == [(q.drill, True) for q in asked]
    figures = figures_of(pad)
    assert (figures["Accuracy"], figures["Mispaid"]) == ("100%", "$0")
    assert "Order" not in figures

    finished = pad.run_id
    expect(page.get_by_role("button", name="Next shooter")).to_be_focused()
    page.keyboard.press("Enter")
    expect(pad.root).not_to_have_attribute("data-run", str(finished))
    assert pad.question().roll_number == 1


def reload_while_correcting(pad):
    expect(pad.verdict).to_contain_text("Put it right")
    pad.page.reload()
    expect(pad.root).to_have_attribute("data-state", "correcting")
    expect(pad.root).to_have_attribute("data-number", str(pad.number))
    expect(pad.root.locator("#keys .enter")).to_be_in_viewport(ratio=1)


def leave_the_losers_up(pad, question):
    fingers.give(pad, question, ())
    reload_while_correcting(pad)
    expect(pad.verdict).to_contain_text("Left up")
    pad.mark_by_touch(question.answer)
    return sum(bet.amount for bet in question.scene.bets if bet.tag in question.answer)


def overpay_twice(pad, question):
    for extra in (500, 100):
        fingers.give(pad, question, question.answer + extra)
        expect(pad.verdict).to_contain_text(f"overpays the player by {dollars(extra)}")
    tap(pad, "Cheques")
    for key in ("$100 cheque", "Delete", *(f"{dollars(c)} cheque" for c in cut(question.answer))):
        tap(pad, key)
    tap(pad, "Enter")
    return 500


def test_a_hand_with_misses_by_touch_outlasts_a_refresh(db, seated):
    page = seated(2, PHONE)
    page.get_by_role("button", name="Two players").tap()
    pad, mispaid = Pad(page, db), []
    while not pad.is_over:
        question = pad.question()
        if len(mispaid) == 0 and question.drill == "take-losers" and question.answer:
            mispaid.append(leave_the_losers_up(pad, question))
        elif len(mispaid) == 1 and question.kind == Amount() and question.answer != NO_ACTION:
            mispaid.append(overpay_twice(pad, question))
        else:
            if pad.root.get_attribute("data-keys") == "rack":
                tap(pad, "Cheques")
            fingers.give(pad, question, question.answer)
        pad.await_next_step()
        assert pad.is_over or page.get_by_test_id("stMain").evaluate(
            "main => main.scrollHeight <= main.clientHeight"
        )

    stored = pad.stored()
    assert [row.mispaid for row in stored if not row.right] == mispaid
    assert len(mispaid) == 2
    expect(pad.root).to_contain_text(f"{len(stored) - 2} of {len(stored)} right")
    assert figures_of(pad)["Mispaid"] == dollars(sum(mispaid))


def test_a_hand_is_given_up_only_after_a_second_press(db, seated):
    page = seated(2, PHONE)
    page.get_by_role("button", name="Two players").tap()
    pad = Pad(page, db)
    pad.answer_rightly()
    first = str(pad.run_id)
    page.get_by_role("button", name="New shooter").tap()
    expect(pad.root).to_have_attribute("data-run", first)
    page.get_by_role("button", name="Give up this hand").tap()
    expect(pad.root).not_to_have_attribute("data-run", first)
    expect(pad.box).to_be_focused()
