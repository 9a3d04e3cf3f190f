"""The stick's job: calling the roll."""

from collections.abc import Sequence
from dataclasses import replace

from drills.game.levels import LEVELS
from drills.game.shooter import mid_hand
from drills.making.calls import call_question
from drills.making.play import Play, any_total, drill
from trainer.craps.dice import ROLLS, Roll, rolls_of
from trainer.craps.table import Table
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_LEVEL_OF_TIER = {2: LEVELS[3], 3: LEVELS[4]}
_ENDS_THE_POINT = 0.3


def _call_the_roll(deal: Deal) -> Question:
    table = _table(deal)
    return call_question(deal.house, table.bets, any_total(deal, _rolls(deal, table)), table.hand)


def _table(deal: Deal) -> Table:
    """Lay a table: the line and the field at the first tier, and then a real hand's layout."""
    if deal.tier in _LEVEL_OF_TIER:
        return mid_hand(deal.house, _LEVEL_OF_TIER[deal.tier].players(deal.random), deal.random)
    play = Play.coming_out(deal).bet("pass")
    if deal.random.random() < 1 / 2:
        play = play.roll_a(deal.random.choice(deal.house.points))
    return play.bet("field").table


def _rolls(deal: Deal, table: Table) -> Sequence[Roll]:
    point = table.hand.point
    return rolls_of(point, 7) if point and deal.random.random() < _ENDS_THE_POINT else ROLLS


DRILLS = (replace(drill("call-the-roll", "Call the roll", _call_the_roll, ["pass"]), mixes=False),)
