"""Deal's first level keeps to what the course has taught."""

import pytest

from tests.support.hands import STANDARD
from tests.support.practice import Device, do_lesson
from tests.support.school import guest
from trainer.craps.spots import Kind
from trainer.quiz.plan import Form
from trainer.school.practice import runs
from trainer.ui.screens.game.opening import open_game

LINE = {Kind.PASS, Kind.PASS_ODDS}


def kinds_dealt(db, person, level):
    kinds = set()
    for seed in range(4):
        run_id = open_game(db, person, level, Form.PICTURE, STANDARD, seed)
        cards = Device(db, person, run_id).cards(40)
        kinds |= {bet.kind for card in cards for bet in card.question.scene.bets}
        runs.abandon(db, person, run_id)
    return kinds


@pytest.mark.parametrize(
    ("lessons", "kinds"),
    [
        (["first-hand"], {Kind.PASS}),
        (["first-hand", "odds"], LINE),
        (["first-hand", "odds", "come"], LINE | {Kind.COME, Kind.COME_ODDS}),
        ([], LINE | {Kind.COME, Kind.COME_ODDS, Kind.PLACE}),
    ],
)
def test_it_has_the_bets_of_the_lessons_done_or_all_for_a_visitor(db, lessons, kinds):
    person = guest(db)
    for unit in lessons:
        do_lesson(db, person, unit)
    assert kinds_dealt(db, person, 1) == kinds


def test_a_higher_level_is_whole_and_a_link_resumes_its_hand(db, screen):
    do_lesson(db, person := guest(db), "first-hand")
    assert kinds_dealt(db, person, 2) >= {Kind.COME, Kind.PLACE}
    Device(db, person, begun := screen("/table?level=1", person).run_id).answer()
    assert screen("/table?level=1", person).run_id == begun
