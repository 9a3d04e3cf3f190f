import pytest

from drills.families.rulings import INCIDENTS
from tests.drills.dealt import STANDARD, deal
from trainer.craps.house.file import edited
from trainer.quiz.grading import grade

STACKED = "One die comes to rest on top of the other."


def asked(house):
    return {q.prompt: q for q in deal("what-do-you-do", house, count=400, tier=3)}


@pytest.mark.parametrize(
    ("happens", "right"),
    [
        ("A die lands in the bowl.", "Call “No roll”, and have both thrown again"),
        ("A player with only a field bet wants to shoot.", "Ask for a line bet first"),
        ("A 12 lands, and a player then drops $25 in the field.", "Say “No bet”, and hand it back"),
    ],
)
def test_one_way_is_right_by_its_words_or_its_key(happens, right):
    question = asked(STANDARD)[happens]
    for choice in question.choices:
        verdicts = {grade(question, typed).right for typed in (choice.label, choice.key)}
        assert verdicts == {choice.label == right}


def test_the_right_way_stands_in_any_place():
    assert {question.answer.key for question in asked(STANDARD).values()} == {"1", "2", "3"}


@pytest.mark.parametrize(
    ("rule", "right", "elsewhere"),
    [("counts", "Call the roll", "Call “No roll”"), ("no roll", "Call “No roll”", "Call the roll")],
)
def test_where_houses_differ_only_a_house_that_has_said_is_asked(rule, right, elsewhere):
    assert STACKED not in asked(STANDARD)
    question = asked(edited(STANDARD, {"rulings.stacked_dice": rule}))[STACKED]
    assert grade(question, right).right
    assert grade(question, elsewhere).slip.name == "Another house's ruling"


def test_length_does_not_tell_the_right_way():
    lengths = [list(map(len, each.ways)) for each in INCIDENTS if not each.setting]
    assert all(max(each) < 1.6 * min(each) for each in lengths)
    for guess in (min, max):
        assert sum(each[0] == guess(each) for each in lengths) < len(lengths) / 2
