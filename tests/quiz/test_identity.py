from dataclasses import replace

from drills.game.chores import losers_question
from drills.making.payout import payout_question
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.file import edited
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.house.rules import FieldBet, House
from trainer.quiz.modes import Mode
from trainer.quiz.plan import Plan
from trainer.quiz.scene import Scene

STANDARD = shipped_house("standard")
SIX = payout_question(STANDARD, [Bet("place 6", 1200)], Roll(2, 4), Hand(5))


def test_released_identities_never_move():
    """Schools' reviews and runs are filed under these. To change one takes a migration."""
    plan = Plan(Mode.SPRINT, drills=("horn",), seconds=60)
    assert (SIX.identity, plan.identity) == ("9d7f0ace55d214ec4f45", "2ae32ebe4e3d29760fa2")
    assert shipped_house("classic").identity == "31a57d305e2b1ac88ce0"


def test_a_question_is_the_same_in_other_words_faces_and_company():
    reworded = replace(SIX, situation="Twelve on the six", prompt="Pay it.", call="Easy six.")
    crowd = [Bet("field", 500), Bet("place 6", 1200, seat=3)]
    in_a_game = payout_question(STANDARD, crowd[1:], Roll(3, 3), Hand(9), on_table=crowd)
    assert reworded.identity == in_a_game.identity == SIX.identity
    assert (
        payout_question(STANDARD, [Bet("place 8", 1200)], Roll(4, 4), Hand(5)).identity
        != SIX.identity
    )


def test_two_tables_with_the_same_losers_are_two_problems():
    tables = ((Bet("pass", 500),), (Bet("place 9", 500), Bet("field", 500)))
    roll = Roll(1, 3)
    first, second = (losers_question(STANDARD, Scene(bets, Hand(6), roll), roll) for bets in tables)
    assert first.answer == second.answer == ()
    assert first.identity != second.identity


def test_a_house_is_known_by_how_it_deals():
    words = {"name": "ours", "description": "New.", "propositions.yo": "16 for 1"}
    assert edited(STANDARD, words).identity == STANDARD.identity
    assert edited(STANDARD, {"propositions.yo": "15 for 1"}).identity != STANDARD.identity
    assert len({shipped_house(name).identity for name in SHIPPED}) == len(SHIPPED)


def test_a_setting_added_with_a_default_moves_no_identity():
    class LaterField(FieldBet):
        five_wins: bool = False

    class LaterHouse(House):
        field: LaterField

    written = STANDARD.model_dump()
    assert LaterHouse.model_validate(written).identity == STANDARD.identity
    written["field"]["five_wins"] = True
    assert LaterHouse.model_validate(written).identity != STANDARD.identity
