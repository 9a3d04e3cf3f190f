"""Hands and mocks that keep to what a dealer has been taught."""

from random import Random

import pytest

from drills.audition import deal_hands
from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import hand_for
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.spots import Kind
from trainer.quiz.answers.roll import work_of
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.scene import Station

FIRST = {"pass", "set-puck", "take-losers"}
STANDARD = shipped_house("standard")


def skills_of(rolls):
    """Those of the jobs, and the order of work where any job is held to it."""
    jobs = [job for roll in rolls for job in work_of(roll).jobs]
    ordered = {"order-of-work" for job in jobs for step in job.steps if step.order}
    return {job.question.drill for job in jobs} | ordered


@pytest.mark.parametrize("name", SHIPPED)
def test_a_hand_asks_nothing_outside_any_set_of_skills(name):
    random, asked = Random(name), set()
    for _ in range(40):
        skills = FIRST | {each for each in CATALOGUE if random.random() < 0.6}
        level, station = random.choice([*LEVELS]), random.choice([*Station])
        plan = Plan(Mode.GAME, drills=tuple(skills), level=level, station=station, count=7)
        drills = skills_of(hand_for(plan, shipped_house(name), random))
        assert drills <= skills
        asked |= drills
    assert {"place", "come", "book-it", "press-talk", "order-of-work"} <= asked


@pytest.mark.parametrize("level", LEVELS)
def test_the_first_hand_is_the_pass_line_alone(level):
    rolls = hand_for(Plan(drills=("pass",), level=level, count=5), STANDARD, Random(level))
    assert skills_of(rolls) == FIRST
    assert {bet.kind for roll in rolls for bet in roll.scene.bets} == {Kind.PASS}


@pytest.mark.parametrize(("count", "rolls"), [(1, {4, 5}), (6, {5, 6, 7}), (200, {23, 24, 25})])
def test_a_hand_is_about_as_long_as_was_asked_and_ends_in_a_seven_out(count, rolls):
    for seed in range(5):
        last = hand_for(Plan(count=count), STANDARD, Random(seed))[-1]
        assert last.roll_number in rolls
        assert last.scene.hand.is_seven_out(last.scene.roll)


@pytest.mark.parametrize("more", [{"place"}, {"horn", "field", "call-the-roll"}], ids=len)
def test_a_mock_goes_to_the_stick_only_once_that_is_taught(more):
    rolls = deal_hands(Plan(drills=tuple(FIRST | more)), STANDARD, Random(1))
    assert skills_of(rolls) <= FIRST | more
    assert any(roll.scene.station is Station.STICK for roll in rolls) == ("call-the-roll" in more)
