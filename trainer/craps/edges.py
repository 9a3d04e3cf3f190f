"""Exact house edges. The dice give the chance of each ending, and `settle` gives its money."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import ALL_POINTS_FOR_FIRE, Outcome, decide
from trainer.craps.dice import ROLLS, Roll, rolls_of, ways
from trainer.craps.hand import Hand
from trainer.craps.house.file import changed
from trainer.craps.house.offers import offered
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.craps.settle import settle
from trainer.craps.spots import FLAT_BETS, LINE_BETS, SPOTS, Kind, Spot
from trainer.craps.spreads import spread_units
from trainer.craps.vig import vig_up_front

# Splits in three, four or five parts, and takes any rate of vig, with no cheque left over.
_EVEN_STAKE = 60 * 10_000 * DOLLAR
_SEVEN = Roll(3, 4)


@dataclass(frozen=True)
class _Ending:
    """One way for a bet to be decided."""

    chance: Fraction
    spot: Spot
    roll: Roll
    hand: Hand


@lru_cache(maxsize=64)
def edges(house: House) -> dict[str, Fraction]:
    """Work out the edge on every bet that can be booked. A come bet on its number is not one."""
    spots = (SPOTS[name] for name in offered(house))
    traveled = (Kind.COME, Kind.DONT_COME)
    return {s.name: edge(house, s) for s in spots if not (s.kind in traveled and s.number)}


def edge(house: House, spot: Spot) -> Fraction:
    """Work out the expected loss per bet decided, before rounding.

    It is a share of the stake and any vig paid up front.

    >>> from trainer.craps.house.finding import shipped_house
    >>> print(edge(shipped_house("standard"), SPOTS["pass"]))
    7/495
    """
    if spot.kind is Kind.SPREAD:
        units = spread_units(spot, point=None)
        losses = (unit * edge(house, SPOTS[f"place {n}"]) for n, unit in units.items())
        return sum(losses, Fraction()) / sum(units.values())
    house = changed(house, "vig.minimum", "$0")  # the least vig is a kind of rounding
    endings = list(_endings(house, spot))
    prices = (decide(house, end.spot, end.roll, end.hand).price for end in endings)
    stake = _EVEN_STAKE * math.lcm(*(price.ratio.denominator for price in prices if price))
    vig = vig_up_front(house, [Bet(spot.name, stake)])
    won = sum(
        end.chance * settle(house, Bet(end.spot.name, stake, Call.ON), end.roll, end.hand).net
        for end in endings
    )
    return Fraction(vig - won, stake + vig)


def percent(edge: Fraction) -> str:
    """Write an edge as a percentage, to two decimal places.

    >>> percent(Fraction(7, 495)), percent(Fraction(-1, 8))
    ('1.41%', '−12.50%')
    """
    whole, hundredths = divmod(math.floor(abs(edge) * 10_000 + Fraction(1, 2)), 100)
    return f"{'−' if edge < 0 else ''}{whole:,}.{hundredths:02}%"


def _endings(house: House, spot: Spot) -> Iterator[_Ending]:
    if spot.kind is Kind.FIRE:
        return _fire_endings(spot, house.points)
    if spot.kind is Kind.BONUS:
        return _bonus_endings(spot)
    if spot.kind in FLAT_BETS and not spot.number:
        return _flat_endings(house, spot)
    # Only line odds follow the puck, and they are as fair on one point as on another.
    return _deciding_rolls(house, spot, Hand(house.points[0]), Fraction(1))


def _deciding_rolls(house: House, spot: Spot, hand: Hand, chance: Fraction) -> Iterator[_Ending]:
    rolls = [r for r in ROLLS if decide(house, spot, r, hand).outcome is not Outcome.NO_ACTION]
    return (_Ending(chance / len(rolls), spot, roll, hand) for roll in rolls)


def _flat_endings(house: House, spot: Spot) -> Iterator[_Ending]:
    for roll in ROLLS:
        if roll.total not in house.points:
            yield _Ending(Fraction(1, len(ROLLS)), spot, roll, Hand())
    for number in house.points:
        riding = spot if spot.kind in LINE_BETS else SPOTS[f"{spot.name} {number}"]
        yield from _deciding_rolls(house, riding, Hand(number), Fraction(ways(number), len(ROLLS)))


def _bonus_endings(spot: Spot) -> Iterator[_Ending]:
    *others, last = spot.numbers
    nearly = Hand(rolled_since_seven=frozenset(others))
    chance = _chance_of_all_before_seven(spot.numbers)
    yield _Ending(chance, spot, rolls_of(last)[0], nearly)
    yield _Ending(1 - chance, spot, _SEVEN, nearly)


@cache
def _chance_of_all_before_seven(numbers: tuple[int, ...]) -> Fraction:
    """Work out the chance that all these numbers roll before a 7.

    It uses inclusion and exclusion, over the sets of numbers that a 7 might beat.
    """
    beaten = (each for size in range(len(numbers) + 1) for each in combinations(numbers, size))
    terms = (Fraction((-1) ** len(s) * ways(7), ways(7) + sum(map(ways, s))) for s in beaten)
    return sum(terms, Fraction())


def _fire_endings(spot: Spot, points: tuple[int, ...]) -> Iterator[_Ending]:
    for count, chance in enumerate(_chances_of_points_made(points)):
        if count < ALL_POINTS_FOR_FIRE:
            yield _Ending(chance, spot, _SEVEN, Hand(points[0], frozenset(points[:count])))
        else:
            *made, last = points[:count]
            yield _Ending(chance, spot, rolls_of(last)[0], Hand(last, frozenset(made)))


@cache
def _chances_of_points_made(points: tuple[int, ...]) -> tuple[Fraction, ...]:
    """Work out the chances that a shooter ends on 0 to 5 different points, or reaches 6."""
    set_up = {point: Fraction(ways(point), sum(map(ways, points))) for point in points}
    makes = {p: chance * Fraction(ways(p), ways(p) + ways(7)) for p, chance in set_up.items()}
    reached, chances = {frozenset[int](): Fraction(1)}, []
    for _ in range(ALL_POINTS_FOR_FIRE):
        further: dict[frozenset[int], Fraction] = {}
        for made, chance in reached.items():
            # A point made a second time changes nothing, so it drops out of the reckoning.
            share = chance / (1 - sum(makes[point] for point in made))
            for point in set(points) - made:
                further[made | {point}] = further.get(made | {point}, 0) + share * makes[point]
        chances.append(sum(reached.values(), Fraction()) - sum(further.values()))
        reached = further
    return (*chances, sum(reached.values(), Fraction()))
