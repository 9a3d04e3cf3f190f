"""A hand outlasts a lost reply, a reload and a second tab."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.pad import wrong_answer
from tests.support.practice import as_typed, new_guest
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import answers, runs

HOUSE = shipped_house("standard")
STEPS = deal_game(HOUSE, LEVELS[2], Random(3))[:2]


@pytest.fixture
def dealer(db):
    return new_guest(db)


def open_game(db, dealer, deal=lambda *_: STEPS):
    return runs.resume_or_start(db, dealer, Plan(Mode.GAME), HOUSE, deal)


def send(db, dealer, hand, number, *, right):
    step = STEPS[number - 1]
    reply = answers.Reply(number, as_typed(step.answer if right else wrong_answer(step)))
    return answers.answer(db, dealer, hand, reply, CATALOGUE)


def test_a_correction_sent_twice_gets_its_verdict_twice(db, dealer):
    hand = open_game(db, dealer)
    for number in (1, 2):
        send(db, dealer, hand, number, right=False)
        marked, turn = send(db, dealer, hand, number, right=True)
        assert marked.verdict.right
        assert (turn.run.answered, turn.run.right, turn.too_late) == (number, 0, False)
        assert send(db, dealer, hand, number, right=True) == (marked, turn)


def test_a_hand_resumes_on_its_last_correction_unless_it_is_given_up(db, dealer):
    hand = open_game(db, dealer)
    send(db, dealer, hand, 1, right=True)
    send(db, dealer, hand, 2, right=False)
    assert open_game(db, dealer) == hand
    assert runs.look(db, dealer, hand).question == STEPS[-1]
    runs.abandon(db, dealer, hand)
    assert runs.look(db, dealer, hand).summary.right == 1
    assert open_game(db, dealer) != hand


def test_two_tabs_that_open_a_game_together_get_one_hand(db, dealer):
    both_are_dealing = Barrier(2, timeout=10)

    def deal(*_):
        both_are_dealing.wait()
        return STEPS

    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: open_game(db, dealer, deal), range(2))
    assert one == other
