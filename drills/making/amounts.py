"""The amounts that players really bet. A tier is awkwardness, not size."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from drills.coaching.shortcuts import RED, VIG_UNIT
from trainer.craps.edges import edges
from trainer.craps.house.limits import maximum_bet, maximum_odds, minimum_bet
from trainer.craps.house.offers import price_of
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR, Cents, dollars, next_multiple
from trainer.craps.spots import (
    CENTER_BETS,
    FLAT_BETS,
    ODDS_BETS,
    SIDE_BETS,
    SPOTS,
    WIN_ON_SEVEN,
    Kind,
    Spot,
)
from trainer.errors import RefusedError
from trainer.quiz.drill import Deal
from trainer.quiz.focus import Focus

_VARIETY = 4  # with fewer amounts than this in reach, a tier borrows from the next best
_SAMPLES = 24
_NO_MAXIMUM = 1_000_000 * DOLLAR

_ByTier = dict[int, tuple[int, ...]]

# How many units are bet, by tier. A count that is listed twice comes up twice as often.
_BASE_UNITS: _ByTier = {
    1: (1, 1, 2, 2, 3, 4, 5, 5, 10, 10, 20),
    2: (3, 3, 4, 6, 6, 7, 7, 8, 9, 12, 15, 15, 16, 25, 30, 40),
    3: (7, 9, 11, 13, 14, 17, 18, 19, 21, 22, 23, 26, 27, 35, 45, 55, 65, 75),
}
_CENTER_UNITS = {
    1: (1, 1, 2, 2, 5, 5, 10),
    2: (2, 3, 3, 4, 4, 6, 8, 15, 20, 25),
    3: (7, 7, 9, 11, 12, 13, 14, 16, 17, 18, 19, 22, 23, 27, 35),
}
_SPLIT_UNITS = {
    1: (1, 1, 2, 2, 3, 5),
    2: (2, 3, 4, 4, 5, 6, 10),
    3: (3, 6, 7, 8, 9, 12, 15, 20, 25),
}
_FLAT_UNITS = _BASE_UNITS | {2: (3, 3, 4, 6, 7, 8, 9, 12, 15), 3: (3, 7, 7, 9, 11, 13, 17, 25)}
_VIG_UNITS = _BASE_UNITS | {1: (4, 4, 5, 5, 8, 10, 10, 20, 40), 2: (5, 6, 7, 9, 12, 15, 16, 25, 30)}
_LAY_UNITS: _ByTier = {
    1: (1, 1, 2, 2, 3, 4, 5, 10),
    2: (10, 15, 20, 20, 25, 30, 40, 50),
    3: (25, 35, 45, 55, 65, 75, 90, 125),
}
_SIDE_UNITS = {1: (1, 2, 5, 10), 2: (2, 3, 4, 5, 15, 25), 3: (6, 7, 8, 9, 12, 13)}

# Dollars that players throw in whatever the unit, as with a $5 horn or $25 on the six.
_RED_AND_GREEN = (5, 10, 15, 20, 25, 35, 40, 50, 75, 100)
_ODD_DOLLARS = (7, 8, 12, 13, 16, 17, 22, 27, 33, 38)
_UNDER_THE_NEXT_VIG = (35, 39, 59, 65, 78, 125, 175)

# Past this much on a number that is better bought, any dealer offers to buy it.
_MOST_PLACED = {1: 25 * DOLLAR, 2: 35 * DOLLAR, 3: 50 * DOLLAR}
_AWKWARD = 3


def amount_for(deal: Deal, spot: Spot, number: int | None = None) -> Cents:
    """Draw a legal amount within the focus. `number` is the point, for line odds."""
    if amounts := amounts_for(deal.house, spot, number, deal.tier, deal.focus):
        return deal.random.choice(amounts)
    raise RefusedError(
        f"No {spot.label} bet in house {deal.house.name} is {range_in_words(deal.focus)}."
    )


@lru_cache(maxsize=4096)
def amounts_for(
    house: House, spot: Spot, number: int | None, tier: int, focus: Focus
) -> tuple[Cents, ...]:
    """List the amounts that `amount_for` draws from. Limits and focus may leave none."""
    least = max(minimum_bet(house, spot), focus.least or 0, house.cheques.smallest)
    most = min(maximum_bet(house, spot) or _NO_MAXIMUM, focus.most or _NO_MAXIMUM)
    if spot.kind is Kind.PLACE and not (focus.least or focus.most):
        most = min(most, most_placed(house, spot.number or 0, tier))
    found: list[Cents] = []
    for pool in _pools(house, spot, unit_of(house, spot, number, tier), tier, least, most):
        found += (n for n in pool if least <= n <= most and not n % house.cheques.smallest)
        if len(set(found)) >= _VARIETY:
            break
    return tuple(found)


def is_better_bought(house: House, number: int) -> bool:
    """Tell whether the house sells this number for less than it costs to place."""
    edge = edges(house)
    return edge.get(f"buy {number}", 1) < edge.get(f"place {number}", 1)


def most_placed(house: House, number: int, tier: int) -> Cents:
    """Find the most that players leave as a place bet. As a rule only the outside is bought."""
    if number in SPOTS["inside"].numbers or not is_better_bought(house, number):
        return house.limits.maximum
    least_bought = minimum_bet(house, SPOTS[f"buy {number}"])
    return max(_MOST_PLACED[tier], 2 * house.limits.minimum, least_bought)


def odds_behind(deal: Deal, odds: Spot, flat: Cents, number: int) -> Cents:
    """Draw odds that a player would put with this flat bet: often the most, usually proper."""
    house, random = deal.house, deal.random
    most = maximum_odds(house, odds, flat, number)
    price = price_of(house, odds, number)
    ratio = price.ratio if price else Fraction(1)
    single = flat / ratio if odds.kind in WIN_ON_SEVEN else Fraction(flat)
    unit = ratio.denominator * DOLLAR
    wished = [math.ceil(single * times / unit) * unit for times in (1, 2, 2, 3, 5)]
    wished += [most - most % unit] * 2
    if deal.tier > 1:
        wished += random.choices(amounts_for(house, odds, number, deal.tier, Focus()), k=6)
    least = max(minimum_bet(house, odds), 1)
    if most < least:
        raise RefusedError(f"A {dollars(flat)} flat bet cannot carry the least odds allowed.")
    return random.choice([n for n in wished if max(least, flat) <= n <= most] or [most])


def unit_of(house: House, spot: Spot, number: int | None, tier: int) -> Cents:
    """Find what players count this bet in: $6 on the six, $4 on a horn, $5 on the line."""
    if spot.kind in CENTER_BETS:
        return DOLLAR * max(1, len(spot.parts))
    price = price_of(house, spot, number)
    if price and spot.kind is Kind.LAY and tier == 1:
        return math.lcm(DOLLAR, int(VIG_UNIT / price.ratio))
    unit = DOLLAR * (price.ratio.denominator if price else 1)
    in_whites = unit == 3 * DOLLAR or (unit == 2 * DOLLAR and spot.kind in ODDS_BETS and tier > 1)
    return unit if unit >= RED or in_whites else math.lcm(unit, RED)


def _pools(
    house: House, spot: Spot, unit: Cents, tier: int, least: Cents, most: Cents
) -> Iterator[list[Cents]]:
    """Yield the amounts that suit the tier, and then those that suit it less and less."""
    units, habits = _customs(spot)
    usual = [unit * count for count in units[tier]]
    if tier == _AWKWARD:
        usual += [DOLLAR * habit for habit in habits if DOLLAR * habit % unit]
    if tier == _AWKWARD and spot.kind in CENTER_BETS and house.cheques.smallest < DOLLAR:
        usual += [unit * house.cheques.smallest // DOLLAR * count for count in (1, 3, 5, 7, 9)]
    yield usual
    for scale in (5, 10, 100):
        yield [unit * count * scale for count in units[tier]]
    for other in sorted(units, key=lambda other: abs(other - tier))[1:]:
        yield [unit * count for count in units[other]]
    for step in (unit, house.cheques.smallest):
        yield list(range(next_multiple(step, at_least=least), most + 1, step)[:_SAMPLES])


def _customs(spot: Spot) -> tuple[_ByTier, tuple[int, ...]]:
    """Return how many units players bet here, and the dollars that they bet whatever the unit."""
    if spot.kind in SIDE_BETS:
        return _SIDE_UNITS, ()
    if spot.kind is Kind.SPLIT:  # nobody books a horn high or a three-way that does not divide
        return _SPLIT_UNITS, (5, 5, 10, 15, 25) if len(spot.parts) in (2, 4) else ()
    if spot.kind in CENTER_BETS:
        return _CENTER_UNITS, ()
    if spot.kind in FLAT_BETS | {Kind.FIELD, Kind.BIG}:
        return _FLAT_UNITS, _ODD_DOLLARS
    if spot.kind is Kind.PLACE_TO_LOSE:
        return _FLAT_UNITS, _RED_AND_GREEN
    if spot.kind is Kind.BUY:
        return _VIG_UNITS, _UNDER_THE_NEXT_VIG
    if spot.kind is Kind.LAY:
        return _LAY_UNITS, (25, 50, 75, 100)
    return _BASE_UNITS, (*_RED_AND_GREEN, 6, 12, 18)  # the last three are moved from the six


def check_within(focus: Focus, amount: Cents) -> None:
    if not (focus.least or 0) <= amount <= (focus.most or amount):
        raise RefusedError(f"No bet that players call in this drill is {range_in_words(focus)}.")


def range_in_words(focus: Focus) -> str:
    if focus.most is None:
        return f"{dollars(focus.least or 0)} or more"
    return f"between {dollars(focus.least or 0)} and {dollars(focus.most)}"
