"""A game as a run: a miss holds it up, and each action counts toward its skill."""

from dataclasses import replace
from random import Random

import pytest

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.support.pad import wrong_answer
from tests.support.practice import as_typed
from tests.support.school import guest
from trainer.craps.house.finding import shipped_house
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.school.practice import answers, learning, runs
from trainer.ui.pad.view import turn_view

HOUSE = shipped_house("standard")


class Game:
    def __init__(self, db):
        self.db, self.person = db, guest(db)
        self.script = deal_game(HOUSE, LEVELS[2], Random(3))
        self.id = runs.resume_or_start(
            db, self.person, Plan(Mode.GAME), HOUSE, lambda *_: self.script
        )

    def look(self):
        return runs.look(self.db, self.person, self.id)

    def send(self, number, right=True):
        question = self.script[number - 1]
        typed = as_typed(question.answer if right else wrong_answer(question))
        reply = answers.Reply(number, typed, 2000)
        return answers.answer(self.db, self.person, self.id, reply, CATALOGUE)


@pytest.fixture
def game(db):
    return Game(db)


def test_play_waits_until_a_miss_is_put_right(game):
    game.send(1, right=False)
    game.send(1, right=False)
    marked, turn = game.send(2)
    assert marked is None
    assert (turn.question, turn.miss.right) == (game.script[0], False)
    assert replace(game.look(), too_late=True) == turn

    marked, turn = game.send(1)
    assert marked.verdict.right
    assert (turn.question, turn.miss) == (game.script[1], None)
    assert (turn.run.answered, turn.run.right) == (1, 0)


def test_every_action_counts_once_toward_its_skill(game):
    last = len(game.script)
    for number in range(1, last):
        game.send(number)
    assert game.send(last, right=False)[1].summary is None
    summary = game.send(last)[1].summary
    assert (summary.right, summary.out_of) == (last - 1, last)
    assert summary.seconds_a_roll() == pytest.approx(2 * last / game.script[-1].roll_number)
    with game.db.reading() as sql:
        ratings = learning.read_ratings(sql, game.person.id)
    skills = [question.drill for question in game.script]
    assert {name: rating.answers for name, rating in ratings.items()} == {
        name: skills.count(name) for name in skills
    }


def test_the_browser_is_told_neither_the_answer_nor_when_the_hand_ends(game):
    for number, question in enumerate(game.script, 1):
        view = turn_view(game.look())
        assert view["length"] is view["verdict"] is None
        assert not [line for line in (*question.working, question.key) if line in str(view)]
        game.send(number)
