"""Fire, Small, Tall and All, on the roll that may decide them."""

from drills.making.play import Play, drill, pick_spot, spots_of
from trainer.craps.spots import SIDE_BETS, Kind, Spot
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_SPOTS = spots_of(*SIDE_BETS)
_POINTS_MADE = (3, 4, 4, 4, 5, 5, 5, 5)
_STILL_WANTED = (1,) * 11 + (2,)


def _side_bet(deal: Deal) -> Question:
    spot = pick_spot(deal, _SPOTS)
    play = Play.coming_out(deal).bet(spot.name)
    play = _points_made(play) if spot.kind is Kind.FIRE else _nearly_marked(play, spot)
    return play.ask_pay(play.roll_for(spot.name))


def _points_made(play: Play) -> Play:
    random = play.deal.random
    *made, point = random.sample(play.deal.house.points, random.choice(_POINTS_MADE) + 1)
    for number in made:
        play = play.roll_a(number).make_the_point()
    return play.roll_a(point)


def _nearly_marked(play: Play, spot: Spot) -> Play:
    random = play.deal.random
    for number in random.sample(spot.numbers, len(spot.numbers) - random.choice(_STILL_WANTED)):
        play = play.roll_a(number)
    return play


DRILLS = (drill("side-bets", "Fire, Small, Tall and All", _side_bet, _SPOTS),)
