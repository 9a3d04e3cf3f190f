from random import Random

import pytest

from drills.catalogue import CATALOGUE, mixed
from drills.lessons.syllabus import deal_placement
from tests.support.practice import Practice, do_lesson
from tests.support.school import guest
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.quiz.learner.mastery import SkillLevel
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import runs
from trainer.school.practice.course import is_new_here
from trainer.school.practice.learning import ratings_of

HOUSE = shipped_house("standard")
MIXED = {"drills": tuple(drill.name for drill in mixed(HOUSE)), "mixed": True}
COMMON = {"pass", "field", "place", "take-odds"}


def placement(db, person):
    dealt = deal_placement(HOUSE, Random(1))
    runs.resume_or_start(db, person, Plan(Mode.PLACEMENT), HOUSE, lambda *_: dealt)
    return Practice(db, person, Mode.PLACEMENT, drills=())


def levels(db, person):
    return {skill: rating.level for skill, rating in ratings_of(db, person, person.id).items()}


def test_a_newcomer_begins_with_common_bets_and_meets_the_rest_gradually(db):
    person = guest(db)
    practice = Practice(db, person, **MIXED)
    assert {practice.answer().drill for _ in range(10)} <= COMMON
    assert is_new_here(db, person)
    later = {practice.answer().drill for _ in range(30)}
    assert later - COMMON
    assert not later & {"hi-lo", "three-way", "several-propositions"}
    assert not is_new_here(db, person)


@pytest.mark.parametrize("settings", [{}, {"mode": Mode.ROUND, "count": 20}])
def test_mixed_practice_in_the_course_keeps_to_what_was_taught(db, clock, settings):
    Practice(db, person := guest(db), drills=("horn",)).answer(right=False)
    do_lesson(db, person, "place")
    clock.advance(days=1)
    cards = Practice(db, person, **MIXED, **settings).cards(20)
    assert {CATALOGUE[card.question.drill].unit for card in cards} == {"place"}


def test_a_visitors_very_first_question_is_a_bet_that_wins(db):
    firsts = [Practice(db, guest(db), **MIXED).turn.question for _ in range(25)]
    assert all(isinstance(question.answer, int) for question in firsts)


def test_a_sprint_asks_everything_from_the_start_so_that_bests_compare(db):
    sprint = Practice(db, guest(db), Mode.SPRINT, **MIXED)
    assert {sprint.answer().drill for _ in range(10)} - COMMON


def test_a_placement_round_rates_whole_units_by_accuracy_and_speed(db):
    person = guest(db)
    round_ = placement(db, person)
    while question := round_.turn.question:
        is_slow = question.drill in ("buy", "lay")
        round_.answer(right=question.drill != "horn", millis=15_000 if is_slow else 3000)
    found = levels(db, person)
    assert {found[skill] for skill in ("max-odds", "off-and-on", "hops")} == {SkillLevel.SOLID}
    assert {found[skill] for skill in ("world", "c-and-e", "buy-vig")} == {SkillLevel.LEARNING}
    assert "take-losers" not in found
    assert not is_new_here(db, person)


def test_a_placement_round_leaves_a_skill_with_a_record_of_its_own(db):
    person = guest(db)
    practice = Practice(db, person, drills=("make-change",))
    for _ in range(10):
        practice.answer(right=False)
    before = ratings_of(db, person, person.id)["make-change"]
    placement(db, person).answer()
    assert ratings_of(db, person, person.id)["make-change"] == before
    assert levels(db, person)["colour-up"] is SkillLevel.SOLID


@pytest.mark.parametrize("name", SHIPPED)
def test_every_house_has_a_short_placement_round_of_its_own_bets(name):
    house = shipped_house(name)
    dealt = deal_placement(house, Random(0))
    assert 12 <= len(dealt) <= 20
    assert all(CATALOGUE[question.drill].offered(house) for question in dealt)


def test_no_unit_is_passed_over_on_a_bet_that_needs_no_pay():
    for seed in range(5):
        assert all(isinstance(each.answer, int) for each in deal_placement(HOUSE, Random(seed)))
