"""The sums that dealers do in their heads instead of multiplying by a fraction.

A shortcut follows from the house's own price, and never reads the engine's figure.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

from trainer.craps.bet import Bet
from trainer.craps.house.offers import uneven_rule
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven
from trainer.craps.money import DOLLAR, Cents, Exact, Rounding, dollars
from trainer.craps.payout import unit_of
from trainer.craps.price import Price, write_figure
from trainer.craps.spots import Kind

RED = 5 * DOLLAR
VIG_UNIT = 20 * DOLLAR

_PARTS = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 6: "a sixth"}
_ONE_SHORT_OF_ROUND = (9, 14, 24, 29, 249, 999)
_ROUNDED = {Rounding.DOWN: "down", Rounding.UP: "up", Rounding.NEAREST: "to the nearest"}


@dataclass(frozen=True)
class DealersKey:
    """What a dealer says to themself, and the figure that it comes to."""

    says: str
    figure: Exact

    def then(self, says: str, figure: Exact) -> "DealersKey":
        return DealersKey(f"{self} {says}", figure)

    def after(self, words: str) -> "DealersKey":
        return DealersKey(f"{words} {self.says}", self.figure)

    def rounded(self, rounding: Rounding, house: House) -> "DealersKey":
        figure = rounding.to_cheques(self.figure, house.cheques.smallest)
        return self if figure == self.figure else self.then(f"Round {_ROUNDED[rounding]}", figure)

    def checked(self, figure: Cents) -> str:
        """Word the key, or return nothing unless its own arithmetic gives the engine's figure."""
        return str(self) if self.figure == figure else ""

    def __str__(self) -> str:
        return f"{self.says}: {bare(self.figure)}."


def bare(amount: Exact) -> str:
    return dollars(amount).replace("$", "")


def times(stake: Exact, ratio: Fraction) -> DealersKey:
    """Multiply a stake by a price, as a dealer would.

    >>> print(times(3500, Fraction(9, 5)))
    Double 35 is 70, less a tenth of that: 63.
    """
    b, price = bare(stake), ratio.as_integer_ratio()
    if price == (9, 5):
        double = 2 * stake
        return DealersKey(
            f"Double {b} is {bare(double)}, less a tenth of that", double - Fraction(double, 10)
        )
    if price == (7, 5) and not stake % RED:
        extra = stake // RED * 2 * DOLLAR
        return DealersKey(f"{b}, and 2 for each 5 in it ({bare(extra)})", stake + extra)
    if ratio.denominator != 1:
        return whole_and_part(stake, ratio) or _in_units(stake, ratio)
    if (to_one := ratio.numerator) in _ONE_SHORT_OF_ROUND:
        down = (to_one + 1) * stake
        return DealersKey(f"{to_one + 1:,} × {b} is {bare(down)}, less {b}", down - stake)
    says = {1: "Even money, so match the stack", 2: f"Double {b}"}.get(to_one)
    return DealersKey(says or f"{to_one:,} × {b}", stake * to_one)


def whole_and_part(stake: Exact, ratio: Fraction) -> DealersKey | None:
    """Work a price as so many times the bet, plus or minus one simple part of it."""
    if ratio.denominator not in _PARTS:
        return None
    b, part, piece = bare(stake), _PARTS[ratio.denominator], Fraction(stake, ratio.denominator)
    under, over = math.floor(ratio), math.ceil(ratio)
    # A half can be reached from either side, so from above only where that multiple is round.
    if (ratio - under).numerator == 1 and not (part == "half" and over % 5 == 0):
        says = {0: f"{part.capitalize()} of {b}", 1: f"{b} and {part} of it again ({bare(piece)})"}
        general = f"{under} × {b} is {bare(under * stake)}, and {part} of {b}"
        return DealersKey(says.get(under, general), under * stake + piece)
    if (over - ratio).numerator == 1:
        general = f"{over} × {b} is {bare(over * stake)}, less {part} of {b}"
        once = f"{b} less {part} of it ({bare(piece)})"
        return DealersKey(once if over == 1 else general, over * stake - piece)
    return None


def or_in_pieces(key: DealersKey, stake: Cents, ratio: Fraction) -> DealersKey:
    """Add a second way for thirds and sixths of a large bet: as two known pays.

    >>> print(or_in_pieces(times(6900, Fraction(2, 3)), 6900, Fraction(2, 3)))
    69 less a third of it (23): 46. Or as 60 + 9, which pay 40 + 6: 46.
    """
    small = stake % ((600 if stake > 600 * DOLLAR else 60) * DOLLAR)
    pieces = (stake - small, small)
    if ratio.denominator not in (3, 6) or not all(pieces) or stake % (ratio.denominator * DOLLAR):
        return key
    pays = [piece * ratio for piece in pieces]
    says = f"Or as {' + '.join(map(bare, pieces))}, which pay {' + '.join(map(bare, pays))}"
    return key.then(says, sum(pays))


def priced_key(house: House, bet: Bet, price: Price) -> DealersKey:
    """Work the key to a bet that wins whole: its proper part, and then the odd cheques."""
    ratio, uneven = price.ratio, uneven_rule(house, bet.spot)
    odd, rounding = bet.amount % unit_of(price, house), rounding_of(uneven)
    proper = bet.amount - odd
    if not odd or (ratio.denominator == 2 and uneven is not Uneven.EVEN_MONEY):
        return times(bet.amount, ratio).rounded(rounding, house)
    if uneven is Uneven.EVEN_MONEY:
        rest = DealersKey(f"The odd {bare(odd)} gets even money", odd)
    else:
        says = f"The odd {bare(odd)} at {price.spoken}, rounded {_ROUNDED[rounding]}"
        rest = DealersKey(says, rounding.to_cheques(odd * ratio, house.cheques.smallest))
    if not proper:
        return rest.after(f"It is short of one unit of {bare(unit_of(price, house))}.")
    key = times(proper, ratio).after(f"Pay it as {bare(proper)} and {bare(odd)}.")
    return key.then(f"{rest} Together", key.figure + rest.figure)


def vig_key(house: House, base: Exact, of: str) -> DealersKey:
    """Work the key to the vig on `base`, which is the amount `of` a bet or of a win."""
    rules, b = house.vig, f"the {bare(base)} {of}"
    if rules.rate != 5:
        key = DealersKey(
            f"Vig is {write_figure(rules.rate)} in each 100 of {b}", base * rules.rate / 100
        )
    elif rules.rounding is Rounding.DOWN and house.cheques.smallest == DOLLAR:
        key = DealersKey(f"Vig is 1 for each full 20 of {b}", base // VIG_UNIT * DOLLAR)
    else:
        key = DealersKey(f"Vig is a tenth of {b}, halved", Fraction(base, 10) / 2)
    key = key.rounded(rules.rounding, house)
    return key.then("Raise it to the minimum", rules.minimum) if key.figure < rules.minimum else key


def bet_vig_key(house: House, bet: Bet, win: Exact) -> DealersKey:
    return vig_key(house, win, "win") if bet.kind is Kind.LAY else vig_key(house, bet.amount, "bet")


def less_vig(house: House, bet: Bet, win: DealersKey) -> DealersKey:
    vig = bet_vig_key(house, bet, win.figure)
    return win.then(f"{vig} {bare(win.figure)} less {bare(vig.figure)}", win.figure - vig.figure)


def rounding_of(uneven: Uneven) -> Rounding:
    return Rounding.UP if uneven is Uneven.ROUND_UP else Rounding.DOWN


def _in_units(stake: Exact, ratio: Fraction) -> DealersKey:
    """Work the general key to any price, by counting units."""
    units = Fraction(stake, ratio.denominator)
    says = f"Each {ratio.denominator} pays {ratio.numerator}, and {bare(stake)} holds {bare(units)}"
    return DealersKey(f"{says} of them. {bare(units)} × {ratio.numerator}", units * ratio.numerator)
