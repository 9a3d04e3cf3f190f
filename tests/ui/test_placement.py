"""A working dealer names their house and the one they know, is placed, and is told what follows."""

from datetime import UTC, timedelta

import pytest
from sqlalchemy import func, select, update

from drills.catalogue import CATALOGUE, UNITS
from tests.support.practice import Device
from tests.support.school import classroom, guest, instructor, token_for
from trainer.craps.house.diff import HouseDiff
from trainer.craps.house.file import edited
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.rack_card import answers_of
from trainer.quiz.learner.day import Activity
from trainer.school.access.people import read_person
from trainer.school.accounts.erasing import erase
from trainer.school.accounts.guests import hand_over
from trainer.school.classes.houses import houses_for, own_house_names, save_house
from trainer.school.practice import runs
from trainer.school.practice.moving import keep_known_house, known_house
from trainer.school.practice.today import choose_minutes
from trainer.school.storage.tables.classes import classes
from trainer.school.storage.tables.houses import rulebooks
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.practice.moving import new_rules_part

STANDARD = shipped_house("standard")
DOUBLE_12 = edited(STANDARD, {"field.twelve": "2 to 1"})


def house_of(db, person):
    with db.reading() as sql:
        return houses_for(db, person)[read_person(sql, person.id).house or "standard"]


def passed_over(db, person):
    return Today(db, person, STANDARD, UTC).situation().record.passed_over


def new_rules_left(db, person, house):
    part = new_rules_part(db, person, house)
    return part.count if part else 0


def tell(page, button, answers):
    for question, answer in answers.items():
        page.choose(question, answer)
    page.press(button)


def placed(db, screen, person, millis, missing=(), stop_at=None):
    page = screen("/placement?step=round", person)
    device = Device(db, person, page.run_id)
    while (question := device.turn.question) and question.drill != stop_at:
        device.answer(question.drill not in missing, millis)
    return screen(f"/placement?run={device.id}", person)


def section(page, title):
    (found,) = (each for each in page.texts("section") if each.startswith(title))
    return found


def test_a_rack_card_makes_one_house_however_often_it_is_given(db, screen):
    person = guest(db)
    for odds in ("10x", "10x", "20x"):
        page = screen("/placement", person)
        assert len(page.app.selectbox) == 8
        tell(page, "Next", {"Odds allowed": odds, "Table minimum": "$15"})
    assert own_house_names(db, person) == ["My casino"]
    house = house_of(db, person)
    assert {rule.now for rule in HouseDiff(STANDARD, house).rules} == {"20x", "$15"}

    tell(page, "Find my level", {"The field's 2 and 12": "Both pay double"})
    assert [r.key for r in HouseDiff(known_house(db, person), house).rules] == ["field.twelve"]
    assert runs.find(db, person, page.run_id).house == house


def test_a_card_that_a_shipped_house_shares_brings_none_of_its_other_rules(db, screen):
    person, card = guest(db), answers_of(shipped_house("generous"))
    tell(screen("/placement", person), "Next", card)
    house = house_of(db, person)
    assert answers_of(house) == card
    assert (house.cheques, house.hardways) == (STANDARD.cheques, STANDARD.hardways)


@pytest.mark.parametrize(("of_class", "chosen"), [("standard", "My casino"), ("bar-two", None)])
def test_a_guests_casino_stays_chosen_unless_their_class_has_one(db, screen, of_class, chosen):
    person, (_, _, (trainee,)) = guest(db), classroom(db, "Trainee One")
    tell(screen("/placement", person), "Next", {"Odds allowed": "10x"})
    token = token_for(db, person)
    with db.writing() as sql:
        sql.execute(update(classes).values(house=of_class))
        hand_over(sql, token, trainee.id, db.now())
        assert read_person(sql, trainee.id).house == chosen


def test_rules_set_in_the_editor_outlast_another_visit(db, screen):
    person = guest(db)
    tell(screen("/placement", person), "Next", {"Odds allowed": "10x"})
    save_house(db, person, edited(house_of(db, person), {"come_out.hardways": "off"}))
    tell(screen("/placement", person), "Next", {"Table minimum": "$10"})
    found = {rule.now for rule in HouseDiff(STANDARD, house_of(db, person)).rules}
    assert found == {"10x", "$10", "off"}


def test_an_instructors_rack_card_is_not_shared_with_the_school(db, screen):
    tell(screen("/placement", instructor(db)), "Next", {"Odds allowed": "10x"})
    assert set(houses_for(db, guest(db))) == set(SHIPPED)


def test_skipping_saves_nothing_and_a_class_keeps_its_house(db, screen):
    person = guest(db)
    page = screen("/placement", person)
    tell(page, "Skip", {"Odds allowed": "10x"})
    assert runs.find(db, person, page.run_id).house == STANDARD

    _, _, (trainee,) = classroom(db, "Trainee One")
    page = screen("/placement", trainee)
    assert page.texts("h1") == ["Where have you dealt?"]
    tell(page, "Find my level", {"Odds allowed": "2x"})
    assert house_of(db, trainee) == STANDARD
    assert new_rules_left(db, trainee, STANDARD)


def test_the_differences_are_practiced_until_enough_are_right(db):
    person = guest(db)
    today = Today(db, person, STANDARD, UTC)
    assert Activity.NEW_RULES not in {part.activity for part in today.day().parts}
    keep_known_house(db, person, DOUBLE_12)
    assert new_rules_left(db, person, STANDARD) == 10
    first = today.day().parts[0]
    assert first.activity is Activity.NEW_RULES
    device = Device(db, person, today.open_part(first.position))
    asked = [device.answer(right) for right in (True, False, True, True)]
    assert {each.scene.roll.total for each in asked} == {12}
    assert all(each.working[-1].startswith("Under the old rules") for each in asked)
    later = db.now() + timedelta(minutes=1)
    db.now = lambda: later
    keep_known_house(db, person, DOUBLE_12)
    assert new_rules_left(db, person, STANDARD) == 7
    assert new_rules_left(db, person, DOUBLE_12) == 0


@pytest.mark.parametrize(
    ("edit", "left"),
    [({"colors.five": "orange"}, 7), ({"name": "Renamed"}, 7), ({"field.twelve": "4 to 1"}, 10)],
)
def test_only_an_edit_of_what_is_asked_starts_the_differences_again(db, clock, edit, left):
    keep_known_house(db, person := guest(db), DOUBLE_12)
    today = Today(db, person, STANDARD, UTC)
    device = Device(db, person, today.open_part(today.day().parts[0].position))
    for _ in range(3):
        device.answer()
    house = edited(STANDARD, edit)
    assert new_rules_left(db, person, house) == left
    clock.advance(minutes=1)
    keep_known_house(db, person, edited(house, {"field.twelve": "2 to 1"}))  # as step 2 does
    assert new_rules_left(db, person, house) == left


def test_the_known_house_follows_a_guest_and_goes_with_the_account(db):
    person, (_, _, (trainee,)) = guest(db), classroom(db, "Trainee One")
    keep_known_house(db, person, DOUBLE_12)
    token = token_for(db, person)
    with db.writing() as sql:
        hand_over(sql, token, trainee.id, db.now())
    assert known_house(db, trainee) == DOUBLE_12
    erase(db, trainee)
    with db.reading() as sql:
        assert sql.scalar(select(func.count()).select_from(rulebooks)) == 0


def test_a_dealer_who_is_right_but_slow_gets_drills_and_no_beginners_lesson(db, screen):
    person = guest(db)
    today = Today(db, person, STANDARD, UTC)
    assert "first-hand" in {part.subject for part in today.day().parts}
    page = placed(db, screen, person, 8000)
    parts = today.day().parts
    assert not [part for part in parts if part.subject in ("first-hand", "cheques", "line")]
    assert any(part.activity is Activity.DRILL for part in parts)
    assert {"first-hand", "cheques", "line", "odds", "centre"} <= passed_over(db, person)
    slow = section(page, "Drills for speed")
    assert "slower than table speed" in slow
    assert "The line and the field 8.0 s" in slow
    assert "Lesson first" not in page.text
    assert "On the stick" in section(page, "Still to come")


def test_a_miss_keeps_its_units_lesson_and_the_ending_outlasts_a_reload(db, screen):
    person = guest(db)
    keep_known_house(db, person, DOUBLE_12)
    page = placed(db, screen, person, 2000, missing=("horn", "pass"))
    page.reload()
    assert "Split bets 1 of 2 right" in section(page, "Lesson first")
    assert "Place bets 2.0 s" in section(page, "Passed over")
    assert "3 to 1, was 2 to 1" in section(page, "New in your house")
    assert "horn" in section(page, "Your misses")
    assert "split" not in passed_over(db, person)
    assert UNITS[0].name in passed_over(db, person)


def test_the_first_session_has_the_missed_units_lesson_and_no_guided_hand(db, screen):
    person = guest(db)
    placed(db, screen, person, 2000, missing=("horn",))
    parts = Today(db, person, STANDARD, UTC).day().parts
    assert [part.subject for part in parts if part.activity is Activity.LESSON] == ["split"]
    new = next(part for part in parts if part.activity is Activity.DRILL)
    assert UNITS[0].name not in {CATALOGUE[skill].unit for skill in new.skills}


@pytest.mark.parametrize(
    ("missing", "minutes", "level"),
    [
        (("horn",), 10, "3"),
        (("horn",), 5, "3"),
        (("come",), 10, "3"),  # whose lesson comes first
        (("come", "lay-odds", "place"), 10, "1"),
    ],
)
def test_a_dealer_who_is_placed_high_deals_four_players(db, screen, missing, minutes, level):
    placed(db, screen, person := guest(db), 4000, missing)
    choose_minutes(db, person, minutes)
    parts = Today(db, person, STANDARD, UTC).day().parts
    assert [part.subject for part in parts if part.activity is Activity.HAND] == [level]


def test_a_long_sessions_mixed_rounds_share_one_row(db, screen):
    placed(db, screen, person := guest(db), 2500, missing=("horn",))
    choose_minutes(db, person, 30)
    parts = Today(db, person, STANDARD, UTC).day().parts
    _, *mixed = (part for part in parts if part.activity is Activity.DRILL)
    minutes = sum(round(part.seconds / 60) for part in mixed)
    first, rest = (row for row in screen("/today", person).texts("li") if "Drill" in row)
    assert first.startswith("Drill: Split bets")
    assert rest.startswith(f"Drill: Mixed skills, {len(mixed)} rounds {minutes} min")


@pytest.mark.parametrize(("stop_at", "passed"), [("field", False), ("flat-and-odds", True)])
def test_a_round_left_halfway_passes_over_only_whole_units(db, screen, stop_at, passed):
    person = guest(db)
    placed(db, screen, person, 2000, stop_at=stop_at)
    assert ("line" in passed_over(db, person)) is passed
    assert "odds" not in passed_over(db, person)
