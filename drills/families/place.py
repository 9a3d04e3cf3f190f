"""Place bets, to win and to lose."""

from collections.abc import Sequence
from functools import partial

from drills.making.play import Play, drill, pick_spot, spots_of
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, Roll
from trainer.craps.spots import Kind
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

PLACE = spots_of(Kind.PLACE)
_TO_LOSE = spots_of(Kind.PLACE_TO_LOSE)


def on_a_number(names: Sequence[str], deal: Deal) -> tuple[Play, Roll]:
    """Put up a bet that waits for its number or a 7, perhaps off, and pick a roll for it."""
    spot = pick_spot(deal, names)
    play = Play.with_point(deal, besides=spot.number).bet(spot.name).sometimes_off(spot.name)
    return play, play.roll_for(spot.name, [spot.number or 7])


def pay_on_a_number(names: Sequence[str], deal: Deal) -> Question:
    play, roll = on_a_number(names, deal)
    return play.ask_pay(roll)


DRILLS = (
    drill("place", "Place bets", partial(pay_on_a_number, PLACE), PLACE, CRAPLESS_NUMBERS),
    drill(
        "place-to-lose", "Place to lose", partial(pay_on_a_number, _TO_LOSE), _TO_LOSE, BOX_NUMBERS
    ),
)
