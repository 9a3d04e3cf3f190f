"""Odds behind the line, taken and laid."""

from bisect import bisect_left
from functools import partial

from drills.making.amounts import amount_for, amounts_for
from drills.making.play import Play, drill, pick_number
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS
from trainer.craps.house.limits import maximum_odds
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.spots import SPOTS
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question

_LIKELY_FLATS = 2
_GREEN = 25 * DOLLAR


def _odds_only(line: str, deal: Deal) -> Question:
    point, odds = pick_number(deal, deal.house.points), f"{line} odds"
    amount = amount_for(deal, SPOTS[odds], point)
    play = ready_for_odds(deal, line, amount, point).bet(odds, amount)
    return play.ask_pay(play.roll_for(odds), odds)


def ready_for_odds(deal: Deal, line: str, odds: Cents, point: int) -> Play:
    """Put up a line bet that can just carry these odds, since players keep the flat small."""
    house, spot = deal.house, SPOTS[f"{line} odds"]
    usual = {n for tier in (1, 2) for n in amounts_for(house, SPOTS[line], None, tier, Focus())}
    least, most = house.limits.minimum, house.limits.maximum
    for flats in (
        sorted(usual),
        range(next_multiple(_GREEN, at_least=least), most, _GREEN),
        [most],
    ):
        first = bisect_left(flats, odds, key=lambda flat: maximum_odds(house, spot, flat, point))
        if likely := flats[first : first + _LIKELY_FLATS]:
            flat = deal.random.choice([flat for flat in likely if flat <= odds] or likely[:1])
            return Play.coming_out(deal).bet(line, flat).roll_a(point)
    raise RefusedError(f"No flat bet in house {house.name} can carry {dollars(odds)} odds.")


def _flat_and_odds(deal: Deal) -> Question:
    point = pick_number(deal, deal.house.points)
    play = Play.coming_out(deal).bet("pass").roll_a(point).with_odds("pass odds")
    return play.ask_pay(play.roll_for("pass"))


DRILLS = (
    drill("take-odds", "Taking odds", partial(_odds_only, "pass"), ["pass"], CRAPLESS_NUMBERS),
    drill("flat-and-odds", "Flat and odds", _flat_and_odds, ["pass"], CRAPLESS_NUMBERS),
    drill("lay-odds", "Laying odds", partial(_odds_only, "dont pass"), ["dont pass"], BOX_NUMBERS),
)
