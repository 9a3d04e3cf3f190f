"""The cheque drills, each answer worked again from what the trainee is shown."""

import re
from random import Random

import pytest

from drills.families.cheques import DRILLS
from trainer.craps.house.file import changed
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.money import read_amount
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.focus import Focus
from trainer.quiz.grading import grade

READ, COLOR_UP, MAKE_CHANGE = DRILLS
STANDARD = shipped_house("standard")
QUARTERS = changed(STANDARD, "cheques.smallest", "$0.25")
HOUSES = (*map(shipped_house, SHIPPED), QUARTERS)
COLORS = {"white": 100, "red": 500, "green": 2500, "black": 10_000, "purple": 50_000}
COLORS |= {"yellow": 100_000, "orange": 100_000, "pink": 50, "blue": 25}


def questions(drill, **focus):
    for seed, house in enumerate(HOUSES * 15):
        for tier in TIERS:
            yield house, drill.ask(Deal(house, Random(seed), tier, Focus(**focus)))


def shown(question):
    return [cheque for stack in question.scene.stacks for cheque in stack]


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.name)
def test_the_words_and_the_picture_show_the_same_cheques(drill):
    for house, question in questions(drill):
        counts = re.findall(r"(\d+)\s×\s\S+ (\w+)", question.situation)
        said = [COLORS[color] for count, color in counts for _ in range(int(count))]
        assert sorted(said) == sorted(shown(question))
        assert min(said) >= house.cheques.smallest
        assert question.answer > 0
        assert all(slip.gives != question.answer for slip in question.slips)


def test_a_stack_is_worth_its_cheques():
    for _house, question in questions(READ):
        assert question.answer == sum(shown(question))
        assert max(map(len, question.scene.stacks)) <= 20


def test_only_the_awkward_tier_stacks_colors_out_of_order():
    dirty = {q.tier for _house, q in questions(READ) if shown(q) != sorted(shown(q), reverse=True)}
    assert dirty == {3}


def test_coloring_up_gives_all_the_higher_cheques_that_the_money_makes():
    for _house, question in questions(COLOR_UP):
        higher = COLORS[re.search(r"as many \S+ (\w+)", question.prompt)[1]]
        odd = sum(shown(question)) % higher
        assert max(shown(question)) < higher
        assert question.answer == (
            odd if "left over" in question.prompt else sum(shown(question)) - odd
        )


def test_change_is_what_is_handed_in_less_the_bets_called():
    for house, question in questions(MAKE_CHANGE):
        bets = list(map(read_amount, re.findall(r"\$[\d.,]*\d|\d+¢", question.talk)))
        assert all(bet % house.cheques.smallest == 0 for bet in bets)
        assert question.answer == sum(shown(question)) - sum(bets)
        assert read_amount(question.key.split()[-1].rstrip(".")) == sum(shown(question))


@pytest.mark.parametrize("drill", [READ, COLOR_UP], ids=lambda drill: drill.name)
def test_a_focus_holds_the_amount(drill):
    totals = {sum(shown(question)) for _, question in questions(drill, least=600, most=900)}
    assert (min(totals), max(totals)) == (600, 900)
    with pytest.raises(RefusedError, match="whole cheques"):
        drill.ask(Deal(STANDARD, Random(1), focus=Focus(least=1_000_000)))


def test_one_red_too_many_is_named():
    question = READ.ask(Deal(STANDARD, Random(1), focus=Focus(least=4000, most=4000)))
    assert grade(question, "45").slip.says.startswith("Count the red again")
