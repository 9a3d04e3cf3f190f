"""Presses in players' words: the bet that they come to, and the change."""

from dataclasses import replace

from drills.families.place import PLACE
from drills.making import requests
from drills.making.amounts import amount_for, check_within, most_placed
from drills.making.changing import change_question
from drills.making.play import Play, any_total, drill, pick_spot
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS, rolls_of
from trainer.craps.money import DOLLAR, Cents, next_multiple
from trainer.craps.spots import SPOTS, Kind
from trainer.craps.spreads import place_unit
from trainer.craps.talk.requests import Utterance
from trainer.craps.talk.targets import SPREADS
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.question import Question

_BOXED = tuple(f"place {number}" for number in BOX_NUMBERS)
_BESIDE_IT = {
    1: (None,),
    2: (None, None, None, None, "sister", "sister", "come"),
    3: (None, "sister", "inside", "inside", "come", "come"),
}
_FLATS = (5, 10, 15, 25, 50, 100)
_BOUGHT_ALREADY = {1: 0, 2: 0.2, 3: 0.4}


def _press_talk(deal: Deal) -> Question:
    play, name = _before_the_roll(deal)
    roll = any_total(deal, rolls_of(SPOTS[name].number or 0))
    rolled = play.then(f"roll {roll}")
    won = next(each for each in rolled.last.settlements if each.bet.name == name)
    utterance = Utterance(requests.about_a_winner(deal, rolled.table, won))
    said = requests.say(deal, rolled.table, utterance)
    if not (deal.focus.least or deal.focus.most):
        for bet in (bet for bet in said.heard.table.bets if bet.kind is Kind.PLACE):
            if bet.amount > most_placed(deal.house, bet.spot.number or 0, max(TIERS)):
                raise RefusedError("A dealer would buy a bet of that size.")
    question = change_question(play.ask_pay(roll, name), won.bet, said)
    return replace(
        question,
        situation=", ".join(map(str, sorted(play.table.bets, key=_in_layout_order))),
        scene=replace(question.scene, spotlight=()),
    )


def _in_layout_order(bet: Bet) -> tuple[bool, int]:
    return bet.kind is Kind.COME, bet.spot.number or 0


def _before_the_roll(deal: Deal) -> tuple[Play, str]:
    """Put up a proper place or buy bet, perhaps beside a come bet, its sister or the inside."""
    random, spot = deal.random, pick_spot(deal, _BOXED)
    number = spot.number or 0
    play = Play.with_point(deal, besides=number)
    if number in (4, 10) and random.random() < _BOUGHT_ALREADY[deal.tier]:
        spot = SPOTS[f"buy {number}"]
    everyday = replace(deal, tier=random.randint(1, min(deal.tier, 2)))
    amount = next_multiple(place_unit(number), amount_for(everyday, spot))
    check_within(deal.focus, amount)
    play, units = play.bet(spot.name, amount), amount // place_unit(number)
    beside = random.choice(_BESIDE_IT[deal.tier]) if spot.kind is Kind.PLACE else None
    if beside == "come":
        return play.bet("come", _flat_beside(deal, units)), spot.name
    others = {"sister": (number, 14 - number), "inside": SPREADS["inside"]}.get(beside or "", ())
    for other in others if number in others else ():
        if other not in (number, play.hand.point):
            play = play.bet(f"place {other}", units * place_unit(other))
    return play, spot.name


def _flat_beside(deal: Deal, units: int) -> Cents:
    """Pick a come bet whose odds would be about the size of the place bet."""
    fitting = [DOLLAR * flat for flat in _FLATS if units <= flat <= 5 * units] or [0]
    return max(deal.random.choice(fitting), deal.house.limits.minimum)


DRILLS = (drill("press-talk", "Presses in players' words", _press_talk, PLACE, BOX_NUMBERS),)
