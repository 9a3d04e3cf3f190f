"""Paying buy and lay bets, and whether a number is better placed or bought."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from drills.coaching.keys import pay_key
from drills.coaching.shortcuts import bare, bet_vig_key, less_vig
from drills.coaching.slips import VIG_FORGOTTEN, carried_into, mischarged_in_pay, slip, wrong_only
from drills.families.place import on_a_number
from drills.making.play import Play, drill, pick_number, spots_of
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, rolls_of
from trainer.craps.house.offers import offered, vig_due
from trainer.craps.house.rules import House
from trainer.craps.money import Cents, dollars
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.vig import charges_up_front
from trainer.quiz.answers.choice import OneChoice
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Deal
from trainer.quiz.question import Question

BUY, LAY = spots_of(Kind.BUY), spots_of(Kind.LAY)
_PLACED, _BOUGHT, _SAME = (
    Choice("placed", "Placed", "P"),
    Choice("bought", "Bought", "B"),
    Choice("the-same", "The same", "S"),
)
_STAYS_UP = 0.4


def _pay(names: Sequence[str], deal: Deal) -> Question:
    play, roll = on_a_number(names, deal)
    question, situation, (bet,) = play.ask_pay(roll), play.situation(roll), play.table.bets
    charges = charges_up_front(deal.house, [bet])
    pay, vig = situation.net, sum(charge.vig for charge in charges)
    if not vig or 0 < pay <= vig or deal.random.random() >= _STAYS_UP:
        return question
    question = replace(question, prompt="Pay it, less the new vig.")
    if pay <= 0:
        return question
    forgotten = slip(VIG_FORGOTTEN, pay, f"is before the new {dollars(vig)} vig that keeps it up.")
    mischarged = mischarged_in_pay(deal.house, bet, pay)
    return replace(
        question,
        answer=pay - vig,
        working=(
            *dict.fromkeys((*question.working, *map(str, charges[0].steps))),
            f"{dollars(pay)} less the new {dollars(vig)} vig: {dollars(pay - vig)}",
        ),
        key=less_vig(deal.house, bet, pay_key(situation)).checked(pay - vig),
        slips=wrong_only((forgotten, *mischarged, *carried_into(question.slips, -vig)), pay - vig),
        asks="after the new vig",
    )


def _both_ways(house: House) -> list[int]:
    """List the numbers that can be placed or bought. A free buy leaves nothing to work out."""
    both = (n for n in house.points if {f"place {n}", f"buy {n}"} <= set(offered(house)))
    return [number for number in both if vig_due(house, SPOTS[f"buy {number}"])]


def _place_or_buy(deal: Deal) -> Question:
    number = pick_number(deal, _both_ways(deal.house))
    start, roll = Play.with_point(deal, besides=number), rolls_of(number)[0]
    placed = start.bet(f"place {number}")
    amount = placed.table.bets[0].amount
    bought = start.bet(f"buy {number}", amount)
    (as_placed,), (as_bought,) = (play.table.roll(roll).settlements for play in (placed, bought))
    vig = bought.last.vig + as_bought.vig
    place_pay, win = as_placed.net, as_bought.net + as_bought.vig
    better = _better(place_pay, win - vig)
    gain = (
        "Buy only where true odds add more than the vig."
        f" They add {bare(win)} less {bare(place_pay)}: {bare(win - place_pay)}."
    )
    says = "That compares the two pays before the vig is taken off."
    return Question(
        situation=str(as_placed.bet),
        said=("Should I buy it instead?",),
        prompt="Which wins more, placed or bought, once the vig is taken off?",
        scene=placed.scene,
        kind=OneChoice(),
        choices=(_PLACED, _BOUGHT, _SAME),
        answer=better,
        working=(
            f"Placed, it wins {dollars(place_pay)}",
            f"Bought, it wins {dollars(win)}, less {dollars(vig)} vig: {dollars(win - vig)}",
        ),
        key=bet_vig_key(deal.house, as_bought.bet, win).after(gain).checked(vig),
        slips=wrong_only([slip(VIG_FORGOTTEN, _better(place_pay, win), says)], better),
        asks="place or buy",
        steps=placed.steps,
    )


def _better(placed: Cents, bought: Cents) -> Choice:
    return _SAME if placed == bought else _PLACED if placed > bought else _BOUGHT


DRILLS = (
    drill("buy", "Buy bets", partial(_pay, BUY), BUY, CRAPLESS_NUMBERS),
    drill("lay", "Lay bets", partial(_pay, LAY), LAY, BOX_NUMBERS),
    replace(
        drill("place-or-buy", "Place or buy", _place_or_buy, BUY, CRAPLESS_NUMBERS),
        offered=lambda house: bool(_both_ways(house)),
    ),
)
