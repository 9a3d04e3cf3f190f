import pytest
from playwright.sync_api import expect

from tests.support import school
from tests.support.chromium import DESKTOP, PHONE
from tests.support.dealer import Dealer
from tests.support.hands import figures_of
from tests.support.pad import Pad
from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.roll import work_of
from trainer.quiz.plan import Form
from trainer.ui.screens.game.opening import open_game

SHORT_HAND = 2  # a seed whose hand has three rolls


@pytest.fixture
def seated(db, browse):
    """A guest with a seeded hand waiting at one level, looking at the levels."""

    def sit(level, device):
        person = school.guest(db)
        open_game(db, person, level, Form.PICTURE, shipped_house("standard"), SHORT_HAND)
        return browse("/table", person, device)

    return sit


def test_a_first_hand_is_led_and_the_next_shooter_follows(db, seated):
    page = seated(1, DESKTOP)
    page.get_by_role("button", name="One player").press("Enter")
    pad = Pad(page, db)
    while not pad.is_over:
        jobs = work_of(pad.question()).jobs
        expect(pad.verdict).to_contain_text(jobs[0].lead if jobs else "Next roll")
        Dealer(pad).deal_roll()
    assert figures_of(pad)["Accuracy"] == "100%"

    finished = pad.run_id
    expect(page.get_by_role("button", name="Next shooter")).to_be_focused()
    page.keyboard.press("Enter")
    expect(pad.root).not_to_have_attribute("data-run", str(finished))
    assert pad.question().roll_number == 1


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
