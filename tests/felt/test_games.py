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

pytestmark = pytest.mark.parametrize("house", ["standard", "classic", "bar-two", "crapless"])


@cache
def busiest(house, kind):
    games = (deal_game(shipped_house(house), LEVELS[5], Random(seed)) for seed in range(3))
    questions = [question for game in games for question in game if question.kind == kind]
    questions = sorted(questions, key=lambda question: -len(question.scene.bets))[:4]
    assert len(questions[0].scene.bets) >= 25
    return questions


def pictures(house, kind, slot):
    for question in busiest(house, kind):
        svg = draw(shipped_house(house), question.scene, narrow=slot == PHONE)
        yield question, Picture(svg, slot)


@pytest.mark.parametrize("slot", [PHONE, PROJECTOR], ids=["phone", "projector"])
def test_every_bet_is_drawn_whole_and_clear_of_the_others_and_of_the_lettering(house, slot):
    for question, seen in pictures(house, Marks(), slot):
        groups = seen.groups("data-bet")
        totals = {tag: seen.total(group) for tag, group in groups.items()}
        assert totals == {bet.tag: bet.amount for bet in question.scene.bets}
        assert not any(a.overlaps(b) for a, b in combinations(map(seen.box, groups.values()), 2))
        cheques = []
        for group in groups.values():
            cheques += seen.cheques(group)
            assert all(seen.box(group).holds(each.box, slack=1) for each in seen.cheques(group))
        lettering = product(seen.printed(), cheques)
        assert [words for (words, box), cheque in lettering if box.overlaps(cheque.box)] == []


def test_every_stack_can_be_counted_on_a_projector(house):
    for _question, seen in pictures(house, Marks(), PROJECTOR):
        assert min(cheque.thickness for cheque in seen.cheques(seen.root[-1])) >= 3


def test_a_phone_closes_in_on_the_bet_to_pay(house):
    for question, seen in pictures(house, Amount(), PHONE):
        asked = [seen.groups("data-bet")[tag] for tag in question.scene.spotlight]
        assert min(cheque.thickness for group in asked for cheque in seen.cheques(group)) >= 4


def test_a_phones_boxes_fit_a_thumb_and_each_loses_or_stays_as_one(house):
    for question, seen in pictures(house, Marks(), PHONE):
        boxes = seen.groups("data-bets")
        tags = [set(listed.split(",")) for listed in boxes]
        assert set().union(*tags) == {bet.tag for bet in question.scene.bets}
        assert all(its <= set(question.answer) or its.isdisjoint(question.answer) for its in tags)
        for width, height in (seen.box(group).size for group in boxes.values()):
            assert width >= 44
            assert height >= 30
        titles = [title.text for title in seen.root.iterfind(".//{*}title")]
        assert len(set(titles)) == len(question.scene.bets)
