"""Misses, bests and unfinished runs follow a house's rules, and not its wording."""

from dataclasses import replace

from drills.catalogue import CATALOGUE
from tests.support.coursework import work
from tests.support.practice import Practice, new_guest
from trainer.craps.house.file import edited
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Form
from trainer.school.practice import learning, runs
from trainer.ui.parts.address import PracticeQuery
from trainer.ui.parts.practice.plans import open_run
from trainer.ui.screens.game.opening import open_game

STANDARD = shipped_house("standard")
REWORDED = edited(STANDARD, {"name": "ours", "description": "New words."})
DOUBLE_TWELVE = edited(STANDARD, {"field.twelve": "2 to 1"})


def test_misses_outlast_a_new_name_and_description_but_not_new_rules(db):
    guest = new_guest(db)
    missed = Practice(db, guest).answer(right=False)
    assert learning.my_misses(db, guest, REWORDED) == [missed]
    assert learning.my_misses(db, guest, DOUBLE_TWELVE) == []


def test_a_sprints_best_outlasts_new_words_and_a_new_mix_of_drills(db):
    guest = new_guest(db)
    first = Practice(db, guest, Mode.SPRINT, mixed=True, seconds=60)
    work(db, guest, first.id, right=3)
    db.now.advance(minutes=2)
    for house, best in ((REWORDED, 3), (DOUBLE_TWELVE, None)):
        run_id = open_run(db, guest, PracticeQuery(mode=Mode.SPRINT), house, {})
        runs.abandon(db, guest, run_id)
        assert runs.look(db, guest, run_id).summary.best_before == best


def test_a_hand_that_was_left_outlasts_new_wording_but_not_new_rules(db):
    guest = new_guest(db)
    hand = open_game(db, guest, 1, Form.TEXT, STANDARD)
    work(db, guest, hand, right=1)
    assert open_game(db, guest, 1, Form.TEXT, REWORDED) == hand
    assert runs.look(db, guest, hand).run.house == STANDARD
    assert open_game(db, guest, 2, Form.TEXT, STANDARD) != hand
    assert open_game(db, guest, 1, Form.TEXT, shipped_house("classic")) != hand
    following = open_game(db, guest, 1, Form.TEXT, DOUBLE_TWELVE)
    assert runs.look(db, guest, following).run.house == DOUBLE_TWELVE


def test_a_round_outlasts_a_new_title_but_starts_again_under_new_rules(db):
    guest = new_guest(db)
    begun = Practice(db, guest, Mode.ROUND, count=5)
    begun.answer()
    for house, resumes in ((REWORDED, True), (DOUBLE_TWELVE, False)):
        plan = replace(begun.plan, title="Reworded")
        assert (runs.resume_or_start(db, guest, plan, house, CATALOGUE) == begun.id) is resumes
