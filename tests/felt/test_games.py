"""Real games at a full end: nothing overlaps, and every bet can be counted and tapped."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from drills.game.levels import LEVELS
from drills.game.script import deal_game
from tests.felt.reading import PHONE, PROJECTOR, Picture
from trainer.craps.house.finding import shipped_house
from trainer.felt import draw
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.marks import Marks
from trainer.quiz.answers.roll import work_of
from trainer.quiz.scene import Aid

pytestmark = pytest.mark.parametrize("house", ["standard", "classic", "bar-two", "crapless"])


@cache
def busiest(house, kind):
    games = (
        deal_game(shipped_house(house), LEVELS[5], Random(seed), about=12) for seed in range(3)
    )
    jobs = (job for game in games for roll in game for job in work_of(roll).jobs)
    questions = [job.question for job in jobs if job.question.kind == kind]
    questions = sorted(questions, key=lambda question: -len(question.scene.bets))[:4]
    assert len(questions[0].scene.bets) >= 25
    return questions


def pictures(house, kind, slot):
    for question in busiest(house, kind):
        svg = draw(shipped_house(house), question.scene, narrow=slot == PHONE)
        yield question, Picture(svg, slot)


def test_every_bet_is_drawn_whole_and_clear_of_the_others_and_of_the_lettering(house):
    for question, seen in pictures(house, Marks(), PROJECTOR):
        totals = {tag: seen.total(group) for tag, group in seen.groups("data-bet").items()}
        assert totals == {bet.tag: bet.amount for bet in question.scene.bets}
        stacks = list(map(seen.outline, seen.piles()))
        assert not any(a.overlaps(b) for a, b in combinations(stacks, 2))
        lettering = product(seen.printed(), stacks)
        assert [words for (words, box), stack in lettering if box.overlaps(stack)] == []


def test_every_stack_can_be_counted_on_a_projector(house):
    for _question, seen in pictures(house, Marks(), PROJECTOR):
        assert min(cheque.thickness for cheque in seen.cheques(seen.layout)) >= 3


def test_a_phone_closes_in_on_the_bet_to_pay(house):
    for question, seen in pictures(house, Amount(), PHONE):
        asked = [seen.groups("data-magnified")[tag] for tag in question.scene.spotlight]
        assert min(cheque.thickness for group in asked for cheque in seen.cheques(group)) >= 4


def test_a_hand_keeps_to_one_base_and_the_aids_fall_away_by_level(house):
    hands = [deal_game(shipped_house(house), LEVELS[n], Random(n)) for n in LEVELS]
    views = [
        {(q.scene.station, len(q.scene.without - {Aid.CLOSE_UP})) for q in hand} for hand in hands
    ]
    assert [without for ((_station, without),) in views] == [0, 0, 1, 2, 3]
