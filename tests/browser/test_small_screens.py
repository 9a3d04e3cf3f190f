"""Every page, lesson and kind of answer on small phones: nothing is covered, cut off or too wide.

The lists come from the app's own, so a new screen is walked too.
SCREENSHOTS names a folder in which to keep a picture of each.
"""

import os
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from drills.lessons.syllabus import units_for
from tests.support.chromium import PHONE
from tests.support.coursework import assign, open_exam, work
from tests.support.pad import Pad
from tests.support.school import classroom
from trainer.craps.house.finding import shipped_house
from trainer.quiz.drill import Deal
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.school.classes.standards import standards_for
from trainer.school.coursework import sittings
from trainer.school.practice import runs
from trainer.ui.pad.assets import KINDS
from trainer.ui.parts.address import MODES
from trainer.ui.parts.navigation import _PAGES
from trainer.ui.screens.classroom.sections import TABS

HOUSE = shipped_house("standard")
FAULTS = (Path(__file__).parents[1] / "support" / "layout.js").read_text(encoding="utf-8")
NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}
# Each size, with what a notch and a home indicator take from its edges.
SCREENS = {
    (375, 553): {},
    (360, 640): {"bottom": 34},
    (667, 331): {},
    (640, 360): {},
    (812, 375): {"left": 44, "right": 44, "bottom": 21},
}
# A device of this file's own, so that no other test is given a tab that was resized.
SMALLEST = PHONE | {"viewport": {"width": 375, "height": 553}}
# What a page shows only when its address asks for it.
VIEWS = {
    "classes": [
        *(f"section={name}" for sections in TABS.values() for name in sections),
        "trainee={trainee}",
        "trainee={trainee}&view=table-test",
    ],
    "course": ["", *(f"unit={name}" for name in units_for(HOUSE))],
    "houses": ["", "view=compare", "view=calculator", "view=edit"],
}
# A press that brings up another set of keys, and the one that puts them away.
OTHER_KEYS = {"amount 2": ("c", "c"), "stick_call 0": ("7", "Backspace")}
FOLLOW = "(detail) => dispatchEvent(new CustomEvent('follow', { detail }))"
STILL_COMING = (
    "[data-test-script-state]:not([data-test-script-state=notRunning]),"
    "[data-testid=stSkeleton], #pad[data-state=loading]"
)


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        self.screens = list(SCREENS.items())
        self.devtools = page.context.new_cdp_session(page)
        self._await_page()

    def follow(self, address):
        """Goes to another view as the pad's links do, without loading Streamlit again."""
        main = self.page.get_by_test_id("stMain")
        before = main.text_content()
        self.page.evaluate(FOLLOW, address)
        expect(main).not_to_have_text(before)
        self._await_page()

    def _await_page(self):
        self.page.locator("[data-testid=stElementContainer], #pad").first.wait_for(state="attached")
        expect(self.page.locator(STILL_COMING)).to_have_count(0)
        assert not self.page.get_by_text("Something went wrong").count(), self.page.url

    def look(self, name):
        """Notes the faults of what is showing, at every size."""
        for (width, height), covered in self.screens:
            insets = NO_INSETS | covered
            self.page.set_viewport_size({"width": width, "height": height})
            self.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            where = f"{name} {width}x{height}"
            # Streamlit fits some parts to a new size a frame or two later.
            for _ in range(3):
                if not (found := self.page.evaluate(FAULTS, insets)):
                    break
            self.faults += [f"{where}: {fault}" for fault in found]
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", where) + ".png"))
        self.screens.reverse()  # the next look begins at this size, since resizing is what costs


@pytest.fixture
def phone_at(browse):
    """Opens a path on a phone."""
    opened = []

    def open_path(path, person=None):
        opened.append(Phone(browse(path, person, SMALLEST)))
        return opened[-1]

    yield open_path
    for phone in opened:
        phone.devtools.detach()


@cache
def wordiest_questions():
    """For each kind of answer and number of choices, the question that needs the most room."""
    asked = [
        drill.ask(Deal(HOUSE, Random(seed), tier=3))
        for drill in CATALOGUE.values()
        if drill.offered(HOUSE)
        for seed in range(4)
    ]
    asked += deal_game(HOUSE, LEVELS[max(LEVELS)], Random(0))
    asked.sort(key=lambda question: len(question.talk + question.situation + question.prompt))
    found = {}
    for question in asked:
        found[f"{question.kind.name} {len(question.choices)}"] = question
    assert {question.kind.name for question in found.values()} == set(KINDS)
    assert found.keys() >= OTHER_KEYS.keys()
    most_boxes = max(asked, key=lambda question: len(getattr(question.kind, "labels", ())))
    return dict(sorted(found.items())) | {"most boxes": most_boxes}


@pytest.fixture(scope="module")
def people(db):
    teacher, klass, (trainee,) = classroom(db, "Simulated Trainee With A Long Name")
    assign(db, teacher, klass)
    exam = open_exam(db, teacher, klass)
    work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=7, wrong=3)
    plan = Plan(Mode.ASSIGNMENT, drills=("place", "horn"), count=24)
    work(db, trainee, runs.resume_or_start(db, trainee, plan, HOUSE, CATALOGUE), right=12, wrong=12)
    return trainee, teacher


@pytest.mark.parametrize("name", _PAGES)
def test_a_page_fits(phone_at, people, name):
    entry = _PAGES[name]
    person = next(each for each in people if each.role in (entry.offered_to or entry.open_to))
    path = "" if name == "practice" else name.replace("_", "-")
    first, *others = (view.format(trainee=people[0].id) for view in VIEWS.get(name, [""]))
    phone = phone_at(f"/{path}?{first}", person)
    phone.look(f"{name} {first}")
    for view in others:
        phone.follow(f"/{path}?{view}")
        phone.look(f"{name} {view}")
    assert phone.faults == []


def test_a_live_round_fits_its_leaders_phone(db, phone_at):
    teacher, _, _ = classroom(db, "Simulated Trainee")
    phone = phone_at("/projector?drill=horn", teacher)
    page = phone.page
    for label in ("Live round", "Open the round"):
        page.get_by_role("button", name=label).click()
    expect(page.get_by_text("Only this computer can reach")).to_be_visible()
    phone.look("live lobby")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()
    phone.look("live question")
    assert phone.faults == []


@pytest.mark.parametrize("path", ["/", "/account"])
def test_a_newcomers_pages_fit(phone_at, path):
    phone = phone_at(path)
    phone.look(f"newcomer {path}")
    assert phone.faults == []


@pytest.mark.parametrize(
    ("place", "mode", "address"),
    [
        ("practice", Mode.MISSES, "/?mode=misses&run={run}"),
        ("pocket", Mode.MISSES, "/pocket?mode=misses"),
        ("game", Mode.GAME, "/table?level=1&run={run}"),
    ],
    ids=["practice", "pocket", "game"],
)
def test_each_kind_of_answer_fits_when_asked_and_missed(db, phone_at, place, mode, address):
    _, _, (trainee,) = classroom(db, "Simulated Trainee")
    questions = wordiest_questions()
    pars = standards_for(db, trainee).pars
    plan = Plan(mode, MODES[Mode.MISSES], form=Form.TEXT, pars=pars)
    run_id = runs.resume_or_start(db, trainee, plan, HOUSE, lambda *_: list(questions.values()))
    phone = phone_at(address.format(run=run_id), trainee)
    page, pad = phone.page, Pad(phone.page, db, awaits_delivery=False)
    for name, question in questions.items():
        assert pad.question().kind == question.kind
        phone.look(f"{place} {name} asked")
        pad.box.focus()
        if keys := OTHER_KEYS.get(name):
            page.keyboard.press(keys[0])
            phone.look(f"{place} {name} begun")
            page.keyboard.press(keys[1])
        pad.miss()
        phone.look(f"{place} {name} missed")
        if pad.root.get_attribute("data-state") == "correcting":
            pad.give(question, question.answer)
        else:
            pad.go_on()
    expect(pad.root).to_have_attribute("data-state", "over")
    phone.look(f"{place} summary")
    assert phone.faults == []
