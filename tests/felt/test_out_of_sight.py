"""What the stick is shown of the bets on the ends."""

from drills.making.calls import call_question
from trainer.craps.bet import Bet
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.finding import shipped_house
from trainer.felt import draw, draw_live
from trainer.quiz.scene import Scene, Station

STANDARD = shipped_house("standard")


def test_a_call_magnifies_no_bet_that_has_no_bearing_on_it():
    def picture(*names):
        bets = [Bet(name, 3000) for name in names]
        return draw(STANDARD, call_question(STANDARD, bets, Roll(5, 4), Hand(point=8)).scene)

    assert 'data-magnified="0:field"' in picture("pass", "field")
    assert "data-magnified" not in picture("pass", "place 6")
    assert "data-focus" not in picture("pass", "place 6")


def test_a_live_stick_is_told_what_is_up_on_the_ends():
    bets = tuple(Bet(name, 3000) for name in ("pass", "pass odds", "lay 4", "field", "hard 6"))
    picture = draw_live(STANDARD, Scene(bets, Hand(point=8), Roll(5, 4), station=Station.STICK))
    assert '"On the ends: field, pass, behind 4"' in picture
