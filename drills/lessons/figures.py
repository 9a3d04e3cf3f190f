"""The tables in the lessons, read from the engine."""

from collections.abc import Iterable, Mapping, Sequence

from drills.lessons.cards import pay_of
from drills.lessons.part import Reference, Rows, keys
from drills.lessons.staging import thrown
from drills.situation import covered, listed
from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import ROLLS, Roll, rolls_of
from trainer.craps.hand import Hand
from trainer.craps.house.limits import minimum_bet
from trainer.craps.house.offers import offers, price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.payout import pay_out, unit_of
from trainer.craps.price import Price
from trainer.craps.settle import settle
from trainer.craps.spots import SPOTS, WIN_ON_SEVEN, Spot
from trainer.craps.spreads import place_unit

_WORKED_ON = 30 * DOLLAR


def sisters(house: House) -> dict[int, str]:
    """Map the lower of each pair of points that are priced alike to the pair in words."""
    return {low: f"{low} or {14 - low}" for low in house.points if low < 7}


def prices_by_number(house: House, name: str) -> Rows:
    """Make a table of a bet's prices. `name` is a spot's, with `{}` for any number."""
    spots = {low: SPOTS.get(name.format(low)) for low in sisters(house)}
    rows = (
        (sisters(house)[low], price.spoken, _one_unit(house, spot, price))
        for low, spot in spots.items()
        if spot and offers(house, spot) and (price := price_of(house, spot, low))
    )
    return (("Number", "Price", "So each"), *rows)


def keys_by_number(house: House, name: str) -> Reference:
    """Make a table of the key to a bet on each number, worked on one amount."""
    rows = []
    for low, pair in sisters(house).items():
        spot = SPOTS[name.format(low)]
        if offers(house, spot) and (price := price_of(house, spot, low)):
            amount = next_multiple(unit_of(price, house), at_least=_WORKED_ON)
            won = thrown(7 if spot.kind in WIN_ON_SEVEN else low, low, Bet(spot.name, amount))
            rows.append((f"{dollars(amount)}, {pair}", pay_of(house, won).key))
    return keys(*rows)


def spreads(numbers: Mapping[str, Sequence[int]]) -> Reference:
    rows = (
        (name.capitalize(), listed(on), dollars(sum(map(place_unit, on))))
        for name, on in numbers.items()
    )
    return Reference("Spreads", (("Spread", "Numbers", "One unit"), *rows))


def prices_of(house: House, bets: Iterable[tuple[str, str]]) -> Rows:
    """Make a table of prices. `bets` is spots' names, each with the words for it."""
    rows = (
        (words, price.spoken, _one_unit(house, SPOTS[name], price))
        for name, words in bets
        if (price := price_of(house, SPOTS[name]))
    )
    return (("Bet", "Price", "So each"), *rows)


def split_pays(house: House, *names: str) -> Rows:
    """Make a table of what the smallest bet pays, left up, on each number that it covers."""
    rows: list[tuple[str, ...]] = [("Bet", "Rolled", "Pays")]
    for spot in (SPOTS[name] for name in names if offers(house, SPOTS[name])):
        bet, totals = Bet(spot.name, minimum_bet(house, spot)), dict[Cents, list[int]]()
        for total in covered(spot):
            totals.setdefault(settle(house, bet, rolls_of(total)[0], Hand()).net, []).append(total)
        for at, pay in enumerate(sorted(totals, reverse=True)):
            rolled = listed(totals[pay], "or")
            rows.append(("" if at else str(bet), rolled, dollars(pay) if pay else "a push"))
    return tuple(rows)


def outcomes(house: House, name: str, hand: Hand) -> dict[str, str]:
    """Map each outcome of a working bet to the totals, in words, that bring it."""
    bet, totals = Bet(name, DOLLAR, Call.ON), dict[str, set[int]]()
    for roll in ROLLS:
        totals.setdefault(settle(house, bet, roll, hand).outcome, set()).add(roll.total)
    return {outcome: listed(sorted(each), "or") for outcome, each in totals.items()}


def roll_that(house: House, bet: Bet, outcome: Outcome) -> Roll:
    """Find the first come-out roll that does this to a bet."""
    return next(roll for roll in ROLLS if settle(house, bet, roll, Hand()).outcome is outcome)


def decided(heading: str, house: House, name: str) -> Reference:
    """Make a table of what decides a line bet, on the come-out and after it."""
    first, later = outcomes(house, name, Hand()), outcomes(house, name, Hand(6))
    verbs = {Outcome.WIN: "wins", Outcome.LOSE: "loses", Outcome.PUSH: "is a push"}
    rows = (
        *((f"Come-out: {first[each]}", verbs[each]) for each in verbs if each in first),
        *(
            ("Later: a 7" if later[each] == "7" else "Later: the point", verbs[each])
            for each in verbs
            if each in later
        ),
    )
    return Reference(heading, (("Roll", "The bet"), *rows))


def on_the_come_out(rule: Call, bet: str = "it") -> str:
    if rule is Call.OFF:
        return f"On a come-out {bet} is off, unless the player calls it on."
    return f"On a come-out {bet} works too, unless the player calls it off."


def _one_unit(house: House, spot: Spot, price: Price) -> str:
    unit = unit_of(price, house)
    return f"{dollars(unit)} wins {dollars(pay_out(house, Bet(spot.name, unit), price).pay)}"
