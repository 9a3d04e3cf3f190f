"""Changing a place bet: making it proper, and pressing it out of its own pay."""

from dataclasses import replace

from drills.coaching.in_cheques import press_call, press_key
from drills.coaching.shortcuts import DealersKey, bare
from drills.coaching.slips import carried_into, slip, wrong_only
from drills.families.place import PLACE
from drills.making.amounts import amounts_for, most_placed, range_in_words
from drills.making.play import Play, any_total, drill, pick_spot
from drills.making.requests import say
from trainer.craps.bet import Bet
from trainer.craps.dice import BOX_NUMBERS, CRAPLESS_NUMBERS, rolls_of
from trainer.craps.house.offers import offered, price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.payout import unit_of
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import SPOTS, Spot
from trainer.craps.talk.pressing import least_unit
from trainer.craps.talk.requests import How, Press, Utterance
from trainer.errors import RefusedError
from trainer.quiz.answers.amount import Amount
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.question import Flow, Question

_DOWNWARDS = "made-proper-downwards"
_UNITS = {1: (1, 1), 2: (1, 2), 3: (2, 3, 4)}
_ROUND_UNITS = (5, 10, 20)  # a player presses by a green, two or a black, and never by $325


def press_question(plain: Question, bet: Bet, target: Cents) -> Question:
    """Turn a place winner's payout question into the change once it is pressed to `target`."""
    pay, cost = plain.worth(plain.answer) or 0, target - bet.amount
    change, key = pay - cost, press_key(pay + bet.amount, target)
    already = f"takes all {dollars(target)} from the pay, but {dollars(bet.amount)} is up already."
    owing = f"goes the wrong way: the player {'owes' if change < 0 else 'is owed'} it."
    slips = [
        *carried_into(plain.slips, -cost),
        slip("press-forgotten", pay, f"is the whole pay; the press takes {dollars(cost)}."),
        slip("whole-new-bet-taken-from-the-pay", pay - target, already),
        slip("change-the-wrong-way", -change, owing),
    ]
    return replace(
        plain,
        prompt="Give the change.",
        kind=Amount(signed=True),
        choices=(),
        answer=change,
        working=(
            *plain.working[1:],
            f"From {dollars(bet.amount)} to {dollars(target)} takes {dollars(cost)}",
            f"Say “{press_call(pay, target, change)}”",
        ),
        key=key.after(plain.key).checked(abs(change)),
        slips=wrong_only(slips, change),
        asks="change",
    )


def _proper_unit(house: House, spot: Spot) -> Cents:
    return unit_of(price_of(house, spot) or EVEN_MONEY, house)


def _can_be_improper(house: House) -> bool:
    spots = (SPOTS[name] for name in offered(house) if name in PLACE)
    return any(DOLLAR % _proper_unit(house, spot) for spot in spots)


def _improper(deal: Deal, spot: Spot, unit: Cents) -> Cents:
    """Draw an improper amount, mostly in another number's units, as $25 is on the six."""
    pools = [("place 5", deal.tier), ("place 6", min(deal.tier, 2)), (spot.name, 3), ("place 6", 2)]
    most = deal.focus.most or deal.house.limits.maximum
    if not (deal.focus.least or deal.focus.most):
        most = most_placed(deal.house, spot.number or 0, deal.tier)
    for name, tier in pools:
        amounts = amounts_for(deal.house, SPOTS[name], None, tier, deal.focus)
        if improper := [amount for amount in amounts if amount % unit and amount <= most]:
            return deal.random.choice(improper)
    raise RefusedError(f"No improper {spot.label} bet is {range_in_words(deal.focus)}.")


def _proper_amount(deal: Deal) -> Question:
    spot = pick_spot(deal, PLACE)
    unit = _proper_unit(deal.house, spot)
    amount = _improper(deal, spot, unit)
    odd = amount % unit
    play = Play.with_point(deal, besides=spot.number).bet(spot.name, amount)
    more, under, proper = unit - odd, amount - odd, amount - odd + unit
    price, cheque = price_of(deal.house, spot), deal.house.cheques.smallest
    key = DealersKey(f"Whole units reach {bare(under)}, and one more {bare(unit)}", under + unit)
    if not under:
        key = DealersKey(f"{bare(amount)} is short of one unit", unit)
    slips = [
        slip("the-difference-for-the-total", more, "is what to ask for; the whole bet is wanted."),
        slip(_DOWNWARDS, under, "is the proper amount below this bet."),
    ]
    question = Question(
        situation=str(play.table.bets[0]),
        call="" if cheque == DOLLAR else f"Pays are cut in cheques down to {dollars(cheque)}.",
        prompt="What is the next proper amount above this bet?",
        scene=play.scene,
        kind=Amount(),
        answer=proper,
        working=(
            f"At {price}, a bet on the {spot.number} is proper in units of {dollars(unit)}",
            f"The next multiple of {dollars(unit)} above {dollars(amount)}: {dollars(proper)}",
        ),
        key=key.checked(proper),
        slips=wrong_only(slips, proper),
        asks="proper amount",
        steps=play.bet(spot.name, more).steps,
    )
    if deal.random.random() < 1 / 2:
        return question
    slips = [
        slip("the-total-for-the-difference", proper, "is the whole new bet, not what it lacks."),
        slip(_DOWNWARDS, odd, "is what you would hand back to go down instead."),
    ]
    return replace(
        question,
        prompt="What is the least that the player must add to make this bet proper?",
        answer=more,
        flow=Flow.FROM_PLAYER,
        working=(*question.working, f"Less the {dollars(amount)} that is up: {dollars(more)}"),
        key=key.then(f"Less {bare(amount)}", key.figure - amount).checked(more),
        slips=wrong_only(slips, more),
        asks="cost",
    )


def _press(deal: Deal) -> Question:
    spot = pick_spot(deal, PLACE)
    play = Play.with_point(deal, besides=spot.number).bet(spot.name)
    roll = any_total(deal, rolls_of(spot.number or 0))
    won, (bet,) = play.then(f"roll {roll}"), play.table.bets
    said = say(deal, won.table, Utterance((_wish(deal, bet),)))
    target = said.heard.table.bets[0].amount
    most = max(most_placed(deal.house, spot.number or 0, max(TIERS)), 4 * deal.house.limits.minimum)
    if target > most >= bet.amount and not deal.focus.least:
        raise RefusedError("A dealer would buy a bet of that size.")
    if target % _proper_unit(deal.house, spot) and not (deal.focus.least or deal.focus.most):
        raise RefusedError("A dealer would make that bet proper.")
    question = press_question(play.ask_pay(roll), bet, target)
    *paying, pressing, call = question.working
    return replace(
        question,
        working=(*paying, *said.heard.notes, pressing, call),
        said=(f"{said.words}.",),
        steps=won.bet(spot.name, target - bet.amount).steps,
    )


def _wish(deal: Deal, bet: Bet) -> Press:
    """Pick a press that does not name what the bet comes to, which the dealer works out."""
    if bet.spot.number not in BOX_NUMBERS:  # no unit is agreed on a crapless table's other numbers
        by = Press(How.BY, 2 * _proper_unit(deal.house, bet.spot))
        return deal.random.choice([Press(), by])
    unit = least_unit(bet.spot)
    is_in_greens = bet.amount > 10 * max(unit, deal.house.limits.minimum)
    wishes = [Press(), *[Press(How.WINNINGS)] * (deal.tier > 1)]
    if is_in_greens or deal.tier == max(TIERS):
        wishes += (Press(How.BY, n * unit) for n in _ROUND_UNITS if n * unit <= 3 * bet.amount)
    if not is_in_greens:
        wishes += (Press(How.UNITS, count) for count in _UNITS[deal.tier])
    return deal.random.choice(wishes)


DRILLS = (
    replace(
        drill("proper-amounts", "Proper amounts", _proper_amount, PLACE, CRAPLESS_NUMBERS),
        offered=_can_be_improper,
    ),
    drill("press", "Presses", _press, PLACE, CRAPLESS_NUMBERS),
)
