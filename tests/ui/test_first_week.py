"""What a beginner's screens say in the first week."""

from datetime import UTC, timedelta

import pytest

from tests.support.day import do_the_day
from tests.support.practice import Practice, do_lesson, new_guest
from tests.support.school import classroom
from trainer.craps.house.finding import shipped_house
from trainer.quiz.learner.day import Activity
from trainer.school.practice import runs
from trainer.school.practice.audition_day import set_audition_day
from trainer.ui.pad.view import briefing
from trainer.ui.parts.course.day_plan import Today

HOUSE = shipped_house("standard")


def test_the_first_day_ends_with_its_lesson_and_names_tomorrows_drills_once(db, screen):
    do_lesson(db, person := new_guest(db), "first-hand")
    do_the_day(today := Today(db, person, HOUSE, UTC))
    assert sum(part.activity is Activity.DRILL for part in today.tomorrow()) > 1
    learned, _, tomorrow = screen("/", person).texts("dd")
    assert learned == "Your first hand"
    assert tomorrow == "Lesson: Cheques and dice · Drills · Deal a short hand"


def test_today_leads_to_the_page_that_holds_it_offline(db, screen):
    assert '<a href="/pocket">Practice offline' in screen("/today", new_guest(db)).markup


def test_progress_shows_a_lesson_that_is_done_and_no_grid_until_a_pay_is_met(db, screen):
    teacher, klass, (trainee,) = classroom(db, "A")
    do_lesson(db, trainee, "first-hand")
    theirs = f"/classes?class={klass.id}&section=skills&trainee={trainee.id}"
    for page in (screen("/progress", trainee), screen(theirs, teacher)):
        assert page.texts("summary")[:2] == [
            "1. Your first hand Lesson done",
            "2. Cheques and dice Not started",
        ]
    Practice(db, trainee, drills=("pass",)).answer()
    assert "Pays known cold" not in screen("/progress", trainee).text


@pytest.mark.parametrize(
    ("units", "hands"),
    [(["first-hand"], "One hand on base"), (["first-hand", "stick"], "One hand on stick, then")],
)
def test_a_mock_promises_only_the_hands_that_it_deals(db, clock, units, hands):
    today = Today(db, person := new_guest(db), HOUSE, UTC)
    for unit in units:
        do_lesson(db, person, unit)
    clock.advance(days=1)
    set_audition_day(db, person, today.date + timedelta(days=1), UTC)
    (mock,) = (part for part in today.day().parts if part.activity is Activity.MOCK)
    length, task = briefing(runs.find(db, person, today.open_part(mock.position)).plan)
    assert length == "Up to 25 minutes"
    assert task.startswith(hands)
