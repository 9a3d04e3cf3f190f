from dataclasses import replace

import pytest

from trainer.craps.bet import Bet
from trainer.errors import UnreadableError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.answers.marks import Marks
from trainer.quiz.choices import LOSES, NO_ACTION
from trainer.quiz.grading import cutting_tip, grade
from trainer.quiz.question import Flow, Question
from trainer.quiz.scene import Scene
from trainer.quiz.wording import mispay

HORN = Question(
    situation="$4 horn",
    prompt="What does it pay?",
    choices=(LOSES, NO_ACTION),
    kind=Amount(),
    answer=2700,
    flow=Flow.TO_PLAYER,
    stake=400,
)
LOSER = replace(HORN, answer=LOSES)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("27", 2700), ("$27", 2700), (" 27.00 ", 2700), ("1,036", 103600), ("7,50", 750)],
)
def test_a_right_figure_is_right_however_it_is_typed(typed, cents):
    assert grade(replace(HORN, answer=cents), typed).right


@pytest.mark.parametrize("typed", ["L", "l", "loses", " Loses "])
def test_a_choice_is_its_key_or_its_label(typed):
    assert grade(replace(HORN, answer=LOSES), typed).right


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("0", "Loses .L. or No action .N."),
        ("-4", "answer Loses"),
        ("1.036", "more than one amount"),
        ("2 7", "more than one amount"),
        ("lots", "not an amount"),
    ],
)
def test_what_is_not_an_answer_gets_a_hint(typed, hint):
    with pytest.raises(UnreadableError, match=hint):
        grade(HORN, typed)


def test_change_can_be_nothing_or_owed_by_the_player():
    press = replace(HORN, kind=Amount(signed=True), choices=())
    assert grade(replace(press, answer=-100), "-1").right
    assert grade(replace(press, answer=0), "0").right


@pytest.mark.parametrize(
    ("question", "typed", "mispaid"),
    [
        (HORN, "31", 400),
        (HORN, "N", -2700),
        (HORN, "L", -3100),
        (replace(HORN, answer=LOSES), "27", 3100),
        (replace(HORN, answer=200, flow=Flow.FROM_PLAYER), "3", -100),
        (replace(HORN, flow=Flow.NOWHERE), "31", 0),
    ],
)
def test_a_miss_is_priced_from_the_players_side(question, typed, mispaid):
    verdict = grade(question, typed)
    assert (verdict.right, verdict.mispaid) == (False, mispaid)


@pytest.mark.parametrize(
    ("question", "typed", "cost"),
    [
        (HORN, "31", "overpays the player by $4."),
        (HORN, "L", "shorts the player by $31, counting the $4 wrongly taken."),
        (LOSER, "17", "overpays the player by $21, counting the $4 wrongly left up."),
        (LOSER, "N", "overpays the player by $4."),
        (replace(HORN, answer=200, flow=Flow.FROM_PLAYER), "3", "overcharges the player by $1."),
    ],
)
def test_the_cost_of_a_miss_is_put_in_words(question, typed, cost):
    verdict = grade(question, typed)
    assert mispay(question, question.in_words(verdict.given), verdict.mispaid) == f"That {cost}"


def test_losers_may_be_marked_in_any_order():
    scene = Scene((Bet("field", 500), Bet("yo", 100, seat=3), Bet("pass", 500)))
    losers = replace(HORN, kind=Marks(), scene=scene, answer=("0:field", "3:yo"))
    assert grade(losers, "3:yo,0:field").right
    assert not grade(losers, "").right
    assert not grade(losers, "3:yo,0:field,0:pass").right


def test_only_a_clumsy_cut_gets_a_tip():
    assert cutting_tip((500,) * 5 + (100, 100)) == ""
    assert "1 × $25, 2 × $1" in cutting_tip((100,) * 27)
