"""Come, don't come and put bets, with their odds."""

from dataclasses import replace
from functools import partial

from drills.making.play import Play, any_total, drill, pick_number, pick_spot, spots_of
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, rolls_of
from trainer.craps.money import dollars
from trainer.craps.spots import Kind
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

_PUT = spots_of(Kind.PUT)
_STILL_IN_THE_BOX = 0.15
_ODDS_IN_DOUBT = 0.25  # whether odds work on the come-out is half of the skill


def _traveled(deal: Deal, name: str, number: int) -> Play:
    play = Play.with_point(deal, besides=number).bet(name).roll_a(number)
    return play.with_odds(f"{name} odds {number}")


def _come(name: str, deal: Deal) -> Question:
    if not deal.focus.numbers and deal.random.random() < _STILL_IN_THE_BOX:
        play = Play.with_point(deal).bet(name)
        return play.ask_pay(play.roll_for(name))
    number = pick_number(deal, deal.house.points)
    play = _traveled(deal, name, number).sometimes_off(f"{name} odds {number}", _ODDS_IN_DOUBT)
    return play.ask_pay(play.roll_for(f"{name} {number}"))


def _put(deal: Deal) -> Question:
    put = pick_spot(deal, _PUT)
    odds = f"come odds {put.number}"
    play = Play.with_point(deal, besides=put.number).bet(put.name).with_odds(odds)
    play = play.sometimes_off(odds)
    return play.ask_pay(play.roll_for(put.name))


def _off_and_on(deal: Deal) -> Question:
    number = pick_number(deal, deal.house.points)
    play = _traveled(deal, "come", number)
    flat, odds = play.table.bets
    play = play.bet("come", flat.amount)
    pay = play.ask_pay(any_total(deal, rolls_of(number)), flat.name, odds.name)
    stays = "The new bet equals the old, so both stacks and the odds stay: only the winnings move"
    return replace(
        pay,
        situation=f"{pay.situation}, and {dollars(flat.amount)} in the come",
        prompt=f"Off and on, same odds. Pay the {number}.",
        working=(stays, *pay.working),
        asks="off and on",
    )


DRILLS = (
    drill("come", "Come bets", partial(_come, "come"), ["come"], CRAPLESS_NUMBERS),
    drill("dont-come", "Don't come", partial(_come, "dont come"), ["dont come"], BOX_NUMBERS),
    drill("put", "Put bets", _put, _PUT, CRAPLESS_NUMBERS),
    drill("off-and-on", "Off and on", _off_and_on, ["come"], CRAPLESS_NUMBERS),
)
