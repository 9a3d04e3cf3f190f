"""Every page, lesson and kind of answer on small phones: nothing is covered, cut off or too wide.

The lists come from the app's own, so a new screen is walked too. The same walk runs axe-core.
"""

from dataclasses import replace
from datetime import UTC
from random import Random

import pytest
from playwright.sync_api import expect

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from drills.lessons.syllabus import deal_lesson, lesson_plan, units_for
from tests.support.chromium import DESKTOP, PHONE
from tests.support.coursework import assign, open_exam, work
from tests.support.dealer import Dealer
from tests.support.pad import Pad
from tests.support.phone import SCREENS, Phone
from tests.support.practice import Practice
from tests.support.school import classroom
from tests.support.sets import write_set
from trainer.craps.house.finding import shipped_house
from trainer.quiz.answers.roll import work_of
from trainer.quiz.drill import Deal
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form, Plan
from trainer.quiz.scene import Station
from trainer.quiz.written import Sort, Written
from trainer.school.classes.standards import standards_for
from trainer.school.coursework import sittings
from trainer.school.practice import runs
from trainer.school.qualifications.definitions import Definition, Holders, define, qualifications_of
from trainer.school.qualifications.entering import Entry, Result, enter
from trainer.school.qualifications.scorecards import USUAL
from trainer.school.sets.editing import sets_of
from trainer.ui.pad.assets import KINDS
from trainer.ui.parts.address import MODES
from trainer.ui.parts.navigation import _PAGES, address_of
from trainer.ui.screens.classroom.sections import TABS

HOUSE = shipped_house("standard")
# A device of this file's own, so that no other test is given a tab that was resized.
SMALLEST = PHONE | {"viewport": {"width": 375, "height": 553}}
# What a page shows only when its address asks for it.
VIEWS = {
    "classes": [
        *(f"section={name}" for sections in TABS.values() for name in sections),
        "trainee={trainee}",
    ],
    "qualifications": [
        "",
        "person={trainee}",
        "person={trainee}&view=table-test&toward={held}",
        "view=define",
        "view=import",
    ],
    "course": ["", "unit=place", "unit=handling", "unit=split&look-up=yes"],
    "today": ["", "onward=yes"],
    "material": ["", "set={set}", "set={set}&view=write", "set={set}&view=import"],
    "houses": ["", "view=compare", "view=calculator", "view=edit"],
}
# The pages that axe-core is run on, each with something that it draws late.
A_TRAINEES = {
    "/": ".today-days",
    "/today?onward=yes": "#pad[data-state=asking]",
    "/practice": "#pad[data-state=asking]",
    "/table": "text=Sit box",
    "/table?level=3": "#pad[data-state=asking]",
    "/course": "text=Taking odds",
    "/course?unit=handling": "text=No best yet",
    "/course?unit=place": "#pad[data-state=asking]",
    "/course?unit=split&look-up=yes": "text=Horn high",
    "/progress": ".js-plotly-plot",
    "/houses": "text=House rules",
    "/houses?view=compare": "text=Bet or rule",
    "/houses?view=calculator": "text=stays up",
    "/houses?view=edit": "text=Hard hops",
    "/account": "text=Sign out",
}
AN_INSTRUCTORS = {
    "/classes?section=overview": ".overview",
    "/classes?section=skills": "table.map",
    "/classes?section=trends": ".practice",
    "/classes?section=assignments": "text=Sixes",
    "/classes?section=exams": "text=Week one",
    "/classes?section=people": "text=Class code",
    "/classes?section=exports": "text=Gradebook",
    "/classes?section=settings": "text=Archive the class",
    "/classes?trainee={trainee}": ".js-plotly-plot",
    "/qualifications": ".board table",
    "/qualifications?person={trainee}": "text=On paper",
    "/material?set={set}&view=write": "text=F is right",
    "/projector": "text=Reveal",
    "/school": "text=Add a colleague",
}
# A press that brings up another set of keys, and the one that puts them away.
OTHER_KEYS = {"amount 2": ("c", "c"), "stick_call 0": ("7", "Backspace")}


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


def wordiest_questions(db, teacher, klass):
    """For each kind of answer and number of choices, the question that needs the most room."""
    asked = [
        drill.ask(Deal(HOUSE, Random(seed), tier=3))
        for drill in CATALOGUE.values()
        if drill.offered(HOUSE)
        for seed in range(4)
    ]
    choices = ("Call the floor", "Hold the dice", "Pay it anyway", "Leave the cheques alone")
    written = Written(Sort.SEVERAL, "A bet is disputed. What do you do?", choices, (0, 1, 3))
    stored = write_set(db, teacher, klass, [written])
    asked.append(stored.ask(stored.questions[0], Random(0)))
    asked.sort(key=lambda question: len(question.talk + question.situation + question.prompt))
    found = {}
    for question in asked:
        found[f"{question.kind.name} {len(question.choices)}"] = question
    elsewhere = {"roll", "puck"}  # in a hand, and on a lesson's card
    assert {question.kind.name for question in found.values()} >= set(KINDS) - elsewhere
    assert found.keys() >= OTHER_KEYS.keys()
    most_boxes = max(asked, key=lambda question: len(getattr(question.kind, "labels", ())))
    return dict(sorted(found.items())) | {"most boxes": most_boxes}


@pytest.fixture(scope="module")
def people(db):
    teacher, klass, (trainee,) = classroom(db, "Simulated Trainee With A Long Name")
    practice = Practice(db, trainee)
    for number in range(24):
        practice.answer(right=number % 2)
    assign(db, teacher, klass)
    write_set(db, teacher, klass)
    exam = open_exam(db, teacher, klass)
    work(db, trainee, sittings.sit(db, trainee, exam.id, CATALOGUE), right=7, wrong=3)
    plan = Plan(Mode.ASSIGNMENT, drills=("place", "horn"), count=24)
    work(db, trainee, runs.resume_or_start(db, trainee, plan, HOUSE, CATALOGUE), right=12, wrong=12)
    scored = Definition("Table test", (Holders(klass.id),), months=12, scorecard=USUAL)
    held = define(db, teacher, replace(scored, exam_ids=(exam.id,)))
    enter(db, teacher, [Entry(held.id, trainee.id, Result(score=90))], UTC)
    return trainee, teacher


def views_for(person, people):
    """Lists the views of each page that this person is the first of the people to be offered."""
    return [
        f"{address_of(name)}?{view}".removesuffix("?")
        for name, entry in _PAGES.items()
        if person is next(one for one in people if one.role in (entry.offered_to or entry.open_to))
        for view in VIEWS.get(name, [""])
    ]


@pytest.mark.parametrize(
    ("who", "device", "audited"),
    [(0, PHONE, A_TRAINEES), (1, DESKTOP, AN_INSTRUCTORS)],
    ids=["trainee", "instructor"],
)
def test_every_page_fits_and_has_no_serious_finding(db, phone_at, people, who, device, audited):
    views, phone = views_for(people[who], people), None
    (held,) = qualifications_of(db, people[1])
    (written,) = sets_of(db, people[1])
    for view in dict.fromkeys([*views, *audited]):
        address = view.format(trainee=people[0].id, held=held.id, set=written.id)
        if phone:
            phone.go_to(address)
        else:
            phone = phone_at(address, people[who])
        if view in audited:
            phone.page.locator(audited[view]).first.wait_for()
        if view in views:
            phone.look(view)
        if view in audited:
            phone.audit(view, device)
    assert phone.faults == []


def wordiest_cards():
    """For each kind of answer, the card of any lesson that needs the most room."""
    cards = [card for unit in units_for(HOUSE) for card in deal_lesson(lesson_plan(unit), HOUSE)]
    cards.sort(
        key=lambda card: (
            len(card.teaching.text + card.talk + card.prompt)
            + 45 * (len(card.teaching.lines) + bool(card.talk))
        )
    )
    found = {card.kind.name: card for card in cards if len(card.choices) != 1}
    return [
        replace(card, teaching=replace(card.teaching, number=number))
        for number, card in enumerate(found.values(), 1)
    ]


def test_the_wordiest_cards_fit_when_asked_and_missed(db, phone_at):
    _, _, (trainee,) = classroom(db, "Simulated Trainee")
    cards = wordiest_cards()
    runs.resume_or_start(db, trainee, lesson_plan("line"), HOUSE, lambda *_: cards)
    phone = phone_at("/course?unit=line", trainee)
    pad = Pad(phone.page, db, awaits_delivery=False)
    for card in cards:
        assert pad.question() == card
        phone.look(f"card {card.kind.name} asked")
        pad.box.focus()
        if card.kind.name != "amount":  # a miss has the same keys on any card
            pad.answer_rightly()
            continue
        pad.miss()
        phone.look("card missed")
        pad.go_on()
    expect(pad.root).to_have_attribute("data-state", "over")
    assert phone.faults == []


def test_a_slide_and_a_live_round_fit_their_leaders_phone(db, phone_at):
    teacher, _, _ = classroom(db, "Simulated Trainee")
    phone = phone_at("/projector?drill=horn", teacher)
    page, screens = phone.page, [(320, 568), *SCREENS]
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()
    phone.look("slide", screens)
    for label in ("Live round", "Open the round"):
        page.get_by_role("button", name=label).click()
    expect(page.get_by_text("Only this computer can reach")).to_be_visible()
    phone.look("live lobby", screens)
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()
    phone.look("live question", screens)
    assert phone.faults == []


def test_a_newcomers_pages_fit(phone_at):
    phone = phone_at("/")
    phone.look("newcomer /")
    phone.go_to("/account")
    phone.page.get_by_label("Name or username").wait_for()
    phone.look("newcomer /account")
    assert phone.faults == []


@pytest.mark.parametrize(
    ("place", "address"),
    [
        ("practice", "/?mode=misses&run={run}"),
        ("pocket", "/pocket?mode=misses"),
    ],
    ids=["practice", "pocket"],
)
def test_each_kind_of_answer_fits_when_asked_and_missed(db, phone_at, place, address):
    teacher, klass, (trainee,) = classroom(db, "Simulated Trainee")
    questions = wordiest_questions(db, teacher, klass)
    pars = standards_for(db, trainee).pars
    plan = Plan(Mode.MISSES, MODES[Mode.MISSES], form=Form.TEXT, pars=pars)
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
        pad.go_on()
    expect(pad.root).to_have_attribute("data-state", "over")
    phone.look(f"{place} summary")
    assert phone.faults == []


@pytest.mark.parametrize("station", [Station.SECOND, Station.STICK])
def test_the_live_table_fits_with_a_player_speaking_and_a_miss(db, phone_at, station):
    _, _, (trainee,) = classroom(db, "Simulated Trainee")
    hand = deal_game(HOUSE, LEVELS[max(LEVELS)], Random(0), station)
    roll = max(hand, key=lambda each: sum(len(said.replies) + 1 for said in work_of(each).remarks))
    plan = Plan(Mode.GAME, level=5, station=station, form=Form.PICTURE)
    run_id = runs.resume_or_start(db, trainee, plan, HOUSE, lambda *_: [roll])
    phone = phone_at(f"/table?level=5&station={station.name.lower()}&run={run_id}", trainee)
    pad = Pad(phone.page, db)
    dealer = Dealer(pad)
    pad.question()
    if station is Station.STICK:
        phone.page.keyboard.press("7")
        phone.look("the stick's call")
        phone.page.keyboard.press("Backspace")
        dealer.play(work_of(roll).usual_log[:1])
    else:
        dealer.do("next")  # brings out all that the players have to say
        phone.look("players speaking")
    dealer.do("hand", "dealers", 100)
    expect(pad.verdict).to_contain_text("✗")
    phone.look(f"a miss on {station}")
    assert phone.faults == []
