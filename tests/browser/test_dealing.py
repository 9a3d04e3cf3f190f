"""Hands dealt on the cheques, in the trainee's own order, at each station."""

from random import Random

import pytest
from playwright.sync_api import expect

from drills.game.levels import LEVELS
from drills.game.script import questions_of
from drills.game.shooter import play_hand
from tests.support import fingers, school
from tests.support.axe import serious_findings
from tests.support.chromium import DESKTOP, PHONE
from tests.support.hands import STANDARD, figures_of, one_roll
from tests.support.pad import Pad
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.quiz.grading import grade
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.school.practice import runs

ROLLS = (Roll(2, 3), Roll(3, 3), Roll(3, 4))  # a point, a hard six, and out
# Each gives two players a short hand that has every kind of step.
SEEDS = {Station.SECOND: 96, Station.THIRD: 274, Station.STICK: 30}


def short_hand(station):
    random, level = Random(SEEDS[station]), LEVELS[3]
    players = random.sample(level.players(random, station), 2)
    throws = play_hand(STANDARD, players, ROLLS, random)
    return questions_of(throws, station, level, random)


@pytest.fixture
def deal(db, browse):
    def sit_down(steps, device, station=Station.SECOND, pace=None):
        person = school.guest(db)
        plan = Plan(Mode.GAME, level=3, station=station, pace=pace, form=Form.PICTURE)
        runs.resume_or_start(db, person, plan, STANDARD, lambda *_: steps)
        address = f"/table?level=3&station={station.name.lower()}&pace={pace or ''}"
        return Pad(browse(address, person, device | {"reduced_motion": "reduce"}), db)

    return sit_down


def out_of_order(question):
    """A bet that has work to be done, but not yet."""
    waiting = [job.tags[:1] for job in getattr(question.kind, "jobs", ()) if job.tags]
    return next((tag for tag in waiting if not grade(question, tag[0]).right), None)


@pytest.mark.parametrize(
    ("station", "by", "goes_wrong"),
    [
        (Station.SECOND, "touch", True),
        (Station.SECOND, "keyboard", False),
        (Station.THIRD, "touch", False),
        (Station.THIRD, "keyboard", True),
        (Station.STICK, "touch", True),
        (Station.STICK, "keyboard", False),
    ],
)
def test_a_hand(deal, station, by, goes_wrong):
    pad = deal(short_hand(station), PHONE if by == "touch" else DESKTOP, station)
    give, asked, missed_on = fingers.give if by == "touch" else Pad.give, set(), None
    while not pad.is_over:
        question = pad.question()
        if goes_wrong and not missed_on and (too_soon := out_of_order(question)):
            give(pad, question, too_soon)
            expect(pad.verdict).to_contain_text(grade(question, too_soon[0]).slip.says)
            missed_on = question.roll_number
        give(pad, question, next(iter(question.also_right), question.answer))
        pad.await_next_step()
        asked.add(question.drill)

    own = {"call-the-roll", "hardways"} if station is Station.STICK else {"set-puck", "move-bets"}
    assert asked >= {"book-it", "set-the-bet", "take-losers", *own}
    missed = [row.drill for row in pad.stored() if not row.right]
    assert missed == ["order-of-work"] * goes_wrong
    figures = figures_of(pad)
    assert (figures["Accuracy"], figures["Mispaid"]) == ("100%", "$0")
    assert (figures["Order"] == "100%") != goes_wrong
    replays = pad.root.get_by_role("button", name="Replay roll")
    expect(replays).to_have_count(int(goes_wrong))


def test_a_sweep_takes_the_dice_move_on_and_the_roll_is_replayed(deal):
    bets = (Bet("field", 500), Bet("field", 1000, seat=1), Bet("place 8", 1200))
    pad = deal(one_roll(Roll(3, 5), 6, *bets), DESKTOP, pace=8)
    page = pad.page
    pad.question()
    for tag in ("0:field", "1:field"):
        box = pad.pile(tag).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        if tag == "0:field":
            page.mouse.down()
    page.mouse.up()
    expect(pad.root.locator("#keys .enter")).to_have_text("Take 2")
    pad.pause()
    page.keyboard.press("Enter")

    expect(pad.root).to_contain_text("2 of 5 right")
    assert (figures_of(pad)["Rolls an hour"], figures_of(pad)["Mispaid"]) == ("450", "$14")
    page.get_by_role("button", name="Replay roll 1").press("Enter")
    for step in (1, 2, 3):
        expect(pad.root).to_contain_text(f"Step {step} of 5")
        page.keyboard.press("ArrowRight")
    expect(pad.verdict).to_contain_text("Not done in time: $14")
    assert not serious_findings(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Next shooter")).to_be_visible()


def test_a_mock_audition_starts_on_stick_and_gives_no_verdict(db, browse):
    page = browse("/table")
    page.get_by_role("button", name="Take a mock audition").click()
    page.get_by_role("button", name="Start", exact=True).click()
    pad = Pad(page, db)
    assert pad.miss().scene.station is Station.STICK
    expect(pad.verdict).to_have_text("Answer recorded.")
    page.reload()
    expect(pad.root).to_have_attribute("data-number", "2")
    expect(page.get_by_role("timer")).to_contain_text("24:")
