"""The stick's call, against a table of calls written out by roll."""

import pytest

from drills.making.calls import call_question
from tests.drills.dealt import HOUSES, sample
from trainer.craps.bet import Bet, Call
from trainer.craps.dice import ROLLS, read_roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.craps.talk.stick import NUMBER_WORDS, call_for, full_call
from trainer.errors import UnreadableError
from trainer.quiz.answers.stick_call import ROWS
from trainer.quiz.grading import grade

STANDARD = shipped_house("standard")  # bars the 12; the field pays double on 2 and triple on 12
LINE = ["pass", "dont pass", "field"]
BEHIND = ["dont come 5", "lay 4", "come 5", "come odds 5", "place 8"]
COMING = ["come", "dont come"]


def bets(names):
    return [Bet(name, 6000) for name in names]


def crowded(point):
    return bets(LINE + BEHIND + (COMING if point else []))


@pytest.mark.parametrize(
    ("point", "dice", "call"),
    [
        (None, "4-3", "Seven, winner. Take the don'ts, pay the line, "
         "no field, save the odds, pay behind."),
        (None, "6-5", "Yo eleven, winner. Take the don'ts, pay the line, single the field."),
        (None, "1-1", "Two, craps. Line away, pay the don'ts, double the field."),
        (None, "6-6", "Twelve, craps. Line away, bar the don'ts, triple the field."),
        (None, "3-3", "Six, hard, mark it. No field."),
        (None, "4-1", "Five, mark it. No field."),
        (6, "3-1", "Four, easy. Down behind, single the field, don'ts and comes."),
        (6, "5-4", "Nine. Single the field, don'ts and comes."),
        (6, "4-2", "Six, easy, winner. Take the don'ts, pay the line, don'ts and comes."),
        (6, "2-1", "Three, craps. Take the come, pay the don'ts, single the field."),
        (6, "6-6", "Twelve, craps. Take the come, bar the don'ts, triple the field."),
        (6, "6-5", "Yo eleven. Take the don'ts, single the field, good in the come."),
        (6, "5-2", "Seven, out. Line away, pay the don'ts, good in the come, pay behind."),
    ],
)  # fmt: skip
def test_the_call_at_a_crowded_table(point, dice, call):
    assert str(call_for(STANDARD, crowded(point), read_roll(dice), Hand(point))) == call


@pytest.mark.parametrize(
    ("house", "dice", "call"),
    [
        ("bar-two", "1-1", "Two, craps. Line away, bar the don'ts, double the field."),
        ("crapless", "2-1", "Three, mark it. Single the field."),
        ("crapless", "6-5", "Yo eleven, mark it. Single the field."),
        ("crapless", "6-1", "Seven, winner. Pay the line, no field."),
    ],
)
def test_the_call_follows_the_house(house, dice, call):
    assert full_call(shipped_house(house), (), read_roll(dice), Hand()) == call


def test_a_working_bet_is_called_on_a_come_out_seven():
    call = call_for(STANDARD, [Bet("place 6", 600, Call.ON)], read_roll("4-3"), Hand())
    assert str(call) == "Seven, winner. Working bets have action."


@pytest.mark.parametrize(
    ("up", "point", "dice", "said", "fault"),
    [
        (["pass"], None, "4-3", "7,winner,pay the line", None),
        (["pass"], None, "4-3", "7,winner,take the don'ts,no field,pay the line,pay behind", None),
        (["pass"], None, "4-3", "7,winner,pay the line,save the odds", None),
        (LINE, None, "4-3", "7,winner,no field,take the don'ts,pay the line", None),
        (LINE, 6, "4-2", "6,winner,take the don'ts,pay the line,easy", None),
        (LINE, 6, "4-2", "easy,6,winner,take the don'ts,pay the line,no field", None),
        (LINE, 6, "5-2", "7,out,line away,pay the don'ts", None),
        (["come 5", "dont pass"], 6, "5-2", "7,out,pay the don'ts,take the come", None),
        (["pass"], None, "4-3", "7,out,pay the line", "called-a-false-part"),
        (["pass"], 6, "5-2", "7,out,line away,take the don'ts", "called-a-false-part"),
        (["pass"], 6, "5-4", "9,easy", "called-a-false-part"),
        (["field"], 6, "6-6", "12,craps,double the field", "called-a-false-part"),
        (["pass"], 6, "5-4", "8", "dice-misread"),
        (["pass"], 6, "4-4", "8", "left-out-of-the-call"),
        (LINE, None, "2-1", "3,craps,line away,single the field", "left-out-of-the-call"),
        (["pass"], None, "4-3", "7,pay the line,winner", "called-out-of-order"),
        (LINE, 6, "5-2", "7,out,pay the don'ts,line away", "called-out-of-order"),
        (COMING, 6, "6-5", "11,good in the come,take the don'ts", "called-out-of-order"),
    ],
)
def test_a_call_is_graded_by_its_parts(up, point, dice, said, fault):
    verdict = grade(call_question(STANDARD, bets(up), read_roll(dice), Hand(point)), said)
    assert (verdict.right, verdict.slip and verdict.slip.id) == (fault is None, fault)


def test_words_that_are_no_part_of_a_call_are_not_a_miss():
    with pytest.raises(UnreadableError, match="Give the number"):
        grade(call_question(STANDARD, bets(LINE), ROLLS[0], Hand()), "2,bingo")


@pytest.mark.parametrize("point", [None, 5])
@pytest.mark.parametrize("name", LINE + BEHIND + COMING)
def test_the_pad_offers_all_that_must_be_said_and_the_same_on_every_roll(name, point):
    up = bets([name] if point or name not in COMING else [])
    questions = [call_question(STANDARD, up, roll, Hand(point)) for roll in ROLLS]
    [rows] = {question.kind.rows for question in questions}
    offered = {part for row in rows for part in ROWS[row]}
    assert all(offered.issuperset(question.answer[1:]) for question in questions)


@pytest.mark.parametrize("name", HOUSES)
def test_every_question_with_a_roll_has_a_full_call(name):
    scenes = [question.scene for question in sample(name, 3) if question.scene.roll]
    assert scenes
    for scene in scenes:
        call = full_call(HOUSES[name], scene.bets, scene.roll, scene.hand)
        assert call.lower().startswith(NUMBER_WORDS[scene.roll.total])
