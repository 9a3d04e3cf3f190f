"""Changing a place bet: making it proper, and pressing it out of its own pay."""

from dataclasses import replace

from drills.amounts import amount_for, range_in_words
from drills.calls import table_talk
from drills.keys import Key, bare
from drills.mistakes import carried_into, slip, wrong_only
from drills.place import PLACE
from drills.play import Play, any_total, drill, pick_spot
from trainer.craps.dice import CRAPLESS_NUMBERS, rolls_of
from trainer.craps.house import House
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.payout import unit_of
from trainer.craps.pays import offered, price_of
from trainer.craps.price import EVEN_MONEY
from trainer.craps.spots import SPOTS, Spot
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.question import Flow, Question, Takes

_LEAST_PRESS = 5 * DOLLAR


def _proper_unit(house: House, spot: Spot) -> Cents:
    return unit_of(price_of(house, spot) or EVEN_MONEY, house)


def _can_be_improper(house: House) -> bool:
    spots = (SPOTS[name] for name in offered(house) if name in PLACE)
    cheque = max(DOLLAR, house.cheques.smallest)
    return any(cheque % _proper_unit(house, spot) for spot in spots)


def _proper_amount(deal: Deal) -> Question:
    house, spot = deal.house, pick_spot(deal, PLACE)
    unit = _proper_unit(house, spot)
    # An improper bet is mostly one counted in another number's units, as $25 is on the six.
    amount = amount_for(deal, SPOTS[deal.random.choice(("place 5", "place 6"))])
    odd = amount % unit
    if not odd:
        raise RefusedError(f"No improper {spot.label} bet is {range_in_words(deal.focus)}.")
    play = Play.with_point(deal, besides=spot.number).bet(spot.name, amount)
    more, under = unit - odd, amount - odd
    price = price_of(house, spot)
    working = (
        f"At {price}, the {spot.number} pays evenly in units of {dollars(unit)}",
        f"The next multiple of {dollars(unit)} above {dollars(amount)}: {dollars(amount + more)}",
    )
    key = Key(
        f"{bare(amount)} is {bare(under)} and {bare(odd)} over. {bare(unit)} less {bare(odd)}",
        unit - odd,
    )
    if not under:
        key = Key(f"One unit is {bare(unit)}, less the {bare(amount)} that is up", unit - amount)
    question = Question(
        situation=str(play.table.bets[0]),
        ask="What is the least you can ask for to make this bet proper?",
        scene=play.scene,
        answer=more,
        flow=Flow.FROM_PLAYER,
        working=(*working, f"Less the {dollars(amount)} that is up: {dollars(more)}"),
        key=str(key),
        asks="cost",
        steps=play.bet(spot.name, more).steps,
    )
    if deal.random.random() < 1 / 2:
        slips = (
            slip(
                "The total for the difference",
                amount + more,
                "is the whole new bet; ask only for what it lacks.",
            ),
            slip("Made proper downwards", odd, "is what you would hand back to go down a unit."),
        )
        return replace(question, slips=wrong_only(slips, more))
    slips = (
        slip("The difference for the total", more, "is what you ask for; the whole bet is wanted."),
        slip("Made proper downwards", under, "is the proper amount below this bet."),
    )
    return replace(
        question,
        ask="What is the next proper amount above this bet?",
        answer=amount + more,
        working=working,
        key=str(key.then(f"Add that to {bare(amount)}", amount + key.figure)),
        slips=wrong_only(slips, amount + more),
        asks="proper amount",
    )


def _press(deal: Deal) -> Question:
    spot = pick_spot(deal, PLACE)
    play = Play.with_point(deal, besides=spot.number).bet(spot.name)
    roll = any_total(deal, rolls_of(spot.number or 0))
    won, (bet,) = play.then(f"roll {roll}"), play.table.bets
    pay = won.last.net
    target = _press_to(deal, spot, bet.amount, pay)
    pressed = won.bet(spot.name, target - bet.amount)
    cost, plain = pressed.last.cost, play.ask_pay(roll)
    change = pay - cost
    slips = [
        *carried_into(plain.slips, -cost),
        slip("Press forgotten", pay, f"is the whole pay; {dollars(cost)} of it goes on the bet."),
        slip(
            "Whole new bet taken from the pay",
            pay - target,
            f"takes all {dollars(target)} from the pay, but {dollars(bet.amount)} is up already.",
        ),
        slip(
            "Change the wrong way",
            -change,
            f"goes the wrong way: the player {'owes' if change < 0 else 'is owed'} it.",
        ),
    ]
    return replace(
        plain,
        call=table_talk(roll, play.hand, f"Press it to {dollars(target)}."),
        ask="What change does the player get? Use a minus if they owe.",
        takes=Takes.SIGNED_AMOUNT,
        choices=(),
        answer=change,
        working=(
            *plain.working[1:],
            f"From {dollars(bet.amount)} to {dollars(target)} takes {dollars(cost)}",
            f"{dollars(pay)} less {dollars(cost)}: {dollars(change)}",
        ),
        key=f"{plain.key} With the bet that makes {bare(pay + bet.amount)}, less the new {bare(target)}: {bare(pay + bet.amount - target)}.",
        slips=wrong_only(slips, change),
        asks="change",
        steps=pressed.steps,
    )


def _press_to(deal: Deal, spot: Spot, amount: Cents, pay: Cents) -> Cents:
    """Up a unit or double; then as far as the pay goes; then further, with money thrown in."""
    price = price_of(deal.house, spot) or EVEN_MONEY
    unit = price.ratio.denominator * max(DOLLAR, deal.house.cheques.smallest)
    unit *= -(-_LEAST_PRESS // unit)
    step = unit * (5 if amount >= 10 * unit else 1)  # larger players think in greens
    next_step, doubled = amount - amount % step + step, 2 * (amount + -amount % unit)
    paid_for = amount + pay - (amount + pay) % step
    targets = {
        1: (next_step, next_step, doubled),
        2: (next_step, doubled, paid_for, paid_for + step),
        3: (next_step + step, paid_for, paid_for + step, paid_for + step),
    }
    return max(deal.random.choice(targets[deal.tier]), next_step)


DRILLS = (
    replace(
        drill("proper-amounts", "Proper amounts", _proper_amount, PLACE, CRAPLESS_NUMBERS),
        offered=_can_be_improper,
    ),
    drill("press", "Presses", _press, PLACE, CRAPLESS_NUMBERS),
)
