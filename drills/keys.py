"""Dealers' keys: a second route to the engine's figure, worked on the very bet.

A key follows from the house's prices, so at 30 to 1 the horn is 7B − B/4, and at 29, 7B − B/2.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

from drills.reminders import reminder
from drills.situation import Situation, flat_and_odds
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import true_odds
from trainer.craps.house import House
from trainer.craps.money import DOLLAR, Cents, Exact, Rounding, dollars
from trainer.craps.payout import unit_of
from trainer.craps.pays import price_of, vig_due
from trainer.craps.price import Price, write_figure
from trainer.craps.settings import Uneven, VigDue, pair_of
from trainer.craps.spots import SPOTS, WIN_ON_SEVEN, Kind

_PARTS = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 6: "a sixth"}
_ONE_SHORT_OF_ROUND = (9, 14, 24, 29, 249, 999)
_RED = 5 * DOLLAR
_VIG_UNIT = 20 * DOLLAR
_ROUNDED = {Rounding.DOWN: "down", Rounding.UP: "up", Rounding.NEAREST: "to the nearest"}


@dataclass(frozen=True)
class Key:
    """What a dealer says to themself, and the figure that it comes to."""

    says: str
    figure: Exact

    def then(self, says: str, figure: Exact) -> "Key":
        return Key(f"{self} {says}", figure)

    def after(self, words: str) -> "Key":
        return Key(f"{words} {self.says}", self.figure)

    def rounded(self, rounding: Rounding, house: House) -> "Key":
        figure = rounding.to_cheques(self.figure, house.cheques.smallest)
        return self if figure == self.figure else self.then(f"Round {_ROUNDED[rounding]}", figure)

    def checked(self, figure: Cents) -> str:
        """A key is shown only where its own arithmetic gives the engine's figure."""
        return str(self) if self.figure == figure else ""

    def __str__(self) -> str:
        return f"{self.says}: {bare(self.figure)}."


def bare(amount: Exact) -> str:
    return dollars(amount).replace("$", "")


def key_for(situation: Situation) -> str:
    """The key to a pay; where there is nothing to pay, the rule that decides the bet."""
    if situation.net <= 0:
        return reminder(situation)
    return pay_key(situation).checked(situation.net) or reminder(situation)


def pay_key(situation: Situation) -> Key:
    """For a situation with a winner in it."""
    house, bets = situation.house, situation.bets
    if situation.is_one_roll and (len(bets) > 1 or bets[0].spot.parts):
        key = _split_key(situation) or _one_roll_key(situation)
        rounded = key.rounded(_rounding(house.cheques.uneven_pays), house)
        if len(bets) == 1 or rounded.figure == situation.net:
            return rounded
    if (pair := flat_and_odds(bets)) and len(situation.wins) == 2:
        return _flat_and_odds_key(situation, *pair)
    return _bet_by_bet(situation)


def times(stake: Exact, ratio: Fraction) -> Key:
    """The stake at a price, without multiplying by a fraction.

    >>> print(times(3500, Fraction(9, 5)))
    Double 35 is 70, less a tenth of that: 63.
    """
    b = bare(stake)
    if ratio == Fraction(9, 5):
        return Key(
            f"Double {b} is {bare(2 * stake)}, less a tenth of that", 2 * stake * Fraction(9, 10)
        )
    if ratio == Fraction(7, 5) and not stake % _RED:
        extra = stake // _RED * 2 * DOLLAR
        return Key(f"{b}, and 2 for each 5 in it ({bare(extra)})", stake + extra)
    if ratio in _ONE_SHORT_OF_ROUND:
        down = (ratio + 1) * stake
        return Key(f"{ratio + 1} × {b} is {bare(down)}, less {b}", down - stake)
    if ratio.denominator == 1:
        says = {1: f"Even money, so match the {b}", 2: f"Double {b}"}.get(ratio.numerator)
        return Key(says or f"{ratio} × {b}", stake * ratio)
    return _whole_and_part(stake, ratio) or _in_units(stake, ratio)


def priced_key(house: House, bet: Bet, price: Price) -> Key:
    """A bet that wins whole: the key on its proper part, and then the odd cheques."""
    cheques, ratio = house.cheques, price.ratio
    uneven = cheques.uneven_place_pays if bet.kind is Kind.PLACE else cheques.uneven_pays
    odd = bet.amount % unit_of(price, house)
    proper = bet.amount - odd
    if not odd:
        return _also_in_pieces(times(proper, ratio), proper, ratio)
    if uneven is Uneven.EVEN_MONEY:
        odd_pay, how = odd, "even money"
    else:
        odd_pay = _rounding(uneven).to_cheques(odd * ratio, cheques.smallest)
        how = f"{bare(odd_pay) if odd_pay else 'nothing'}, rounded {_ROUNDED[_rounding(uneven)]}"
    if not proper:
        return Key(
            f"{bare(odd)} is short of a {bare(unit_of(price, house))} unit, and pays {how}", odd_pay
        )
    key = times(proper, ratio).after(f"Pay it as {bare(proper)} and {bare(odd)}.")
    return key.then(f"The odd {bare(odd)} adds {how}", key.figure + odd_pay)


def vig_key(house: House, base: Exact, of: str) -> Key:
    """The vig on `base`, which is the amount `of` a bet or of a win."""
    rules, b = house.vig, f"the {bare(base)} {of}"
    if (rules.rate, rules.rounding, house.cheques.smallest) == (5, Rounding.DOWN, DOLLAR):
        key = Key(f"Vig is 1 for each full 20 of {b}", base // _VIG_UNIT * DOLLAR)
    elif rules.rate == 5:
        key = Key(f"Vig is a tenth of {b}, halved", Fraction(base, 10) / 2)
    else:
        key = Key(f"Vig is {write_figure(rules.rate)} in each 100 of {b}", base * rules.rate / 100)
    key = key.rounded(rules.rounding, house)
    return key.then("The least charged is", rules.minimum) if key.figure < rules.minimum else key


def bet_vig_key(house: House, bet: Bet, win: Exact) -> Key:
    return vig_key(house, win, "win") if bet.kind is Kind.LAY else vig_key(house, bet.amount, "bet")


def _rounding(uneven: Uneven) -> Rounding:
    return Rounding.UP if uneven is Uneven.ROUND_UP else Rounding.DOWN


def _whole_and_part(stake: Exact, ratio: Fraction) -> Key | None:
    """So many times the bet, and or less one simple part of it."""
    if ratio.denominator not in _PARTS:
        return None
    b, part, piece = bare(stake), _PARTS[ratio.denominator], Fraction(stake, ratio.denominator)
    under, over = math.floor(ratio), math.ceil(ratio)
    if ratio.numerator == 1:
        return Key(f"{part.capitalize()} of {b}", piece)
    if under == 1 and (ratio - 1).numerator == 1:
        return Key(f"{b} and {part} of it again ({bare(piece)})", stake + piece)
    if over == 1 and (1 - ratio).numerator == 1:
        return Key(f"{b} less {part} of it ({bare(piece)})", stake - piece)
    if (over - ratio).numerator == 1:
        return Key(
            f"{over} × {b} is {bare(over * stake)}, less {part} of {b}", over * stake - piece
        )
    if (ratio - under).numerator == 1:
        return Key(
            f"{under} × {b} is {bare(under * stake)}, and {part} of {b}", under * stake + piece
        )
    return None


def _in_units(stake: Exact, ratio: Fraction) -> Key:
    """The general key to any price."""
    unit = Fraction(stake, ratio.denominator)
    says = f"{bare(stake)} ÷ {ratio.denominator} is {bare(unit)}, times {ratio.numerator}"
    return Key(says, unit * ratio.numerator)


def _also_in_pieces(key: Key, stake: Cents, ratio: Fraction) -> Key:
    """Thirds and sixths of a large bet come quicker as two known pays."""
    small = stake % (10 * ratio.denominator * DOLLAR)
    large = stake - small
    if ratio.denominator not in (3, 6) or not small or not large:
        return key
    pays = (large * ratio, small * ratio)
    says = f"Or as {bare(large)} + {bare(small)}, which pay {' + '.join(map(bare, pays))}"
    return key.then(says, sum(pays))


def _winning_parts(situation: Situation) -> dict[Fraction, Exact]:
    """The money on the number that rolled, by its "for 1" price."""
    stakes: dict[Fraction, Exact] = {}
    for bet in situation.bets:
        parts = [SPOTS[name] for name in bet.spot.parts] or [bet.spot]
        for part in parts:
            if situation.roll in part.rolls and (price := price_of(situation.house, part)):
                for_one = price.ratio + 1
                stakes[for_one] = stakes.get(for_one, 0) + Fraction(bet.amount, len(parts))
    return stakes


def _one_roll_key(situation: Situation) -> Key:
    """The general key to any mix of one-roll bets."""
    parts = _winning_parts(situation)
    down = sum(for_one * stake for for_one, stake in parts.items())
    products = " + ".join(f"{bare(n * DOLLAR)} × {bare(stake)}" for n, stake in parts.items())
    says = f"Take what wins at its “for 1” price: {products} is {bare(down)}"
    return Key(f"{says}, less all {bare(situation.staked)} that was bet", down - situation.staked)


def _split_key(situation: Situation) -> Key | None:
    if len(situation.bets) > 1:
        return None
    bet = situation.bets[0]
    down = sum(for_one * stake for for_one, stake in _winning_parts(situation).items())
    ratio = Fraction(down, bet.amount) - 1
    if len(bet.spot.parts) == 5 and not bet.amount % _RED:
        each, count = ratio * _RED, bet.amount // _RED
        says = f"Each 5 pays {bare(each)} on the {situation.roll.total}, and {count} × {bare(each)}"
        return Key(says, count * each) if count > 1 else None
    if ratio.denominator == 1:
        return Key(f"{ratio} × the whole {bare(bet.amount)}", ratio * bet.amount)
    return _whole_and_part(bet.amount, ratio)


def _flat_and_odds_key(situation: Situation, flat: Bet, odds: Bet) -> Key:
    house = situation.house
    pays_six_times = all(house.limits.odds[pair_of(n)] * true_odds(n) == 6 for n in house.points)
    payout = next(payout for each, payout in situation.wins if each.bet is odds)
    if pays_six_times and odds.kind not in WIN_ON_SEVEN and payout.winnings == 6 * flat.amount:
        says = f"Full 3-4-5x odds with their flat pay 7 times the flat. 7 × {bare(flat.amount)}"
        return Key(says, 7 * flat.amount)
    key = priced_key(house, odds, payout.price).after("Odds first.")
    return key.then(f"Add {bare(flat.amount)} for the flat", key.figure + flat.amount)


def _bet_by_bet(situation: Situation) -> Key:
    keys = [_one_winner(situation, each.bet, payout.price) for each, payout in situation.wins]
    odds_off = any(each.outcome is Outcome.RETURN for each in situation.settlements)
    lost = sum(each.bet.amount for each in situation.settlements if each.net < 0)
    if len(keys) == 1 and not lost:
        return keys[0].after("The odds are off, so only the flat wins.") if odds_off else keys[0]
    together = f"Together, less the {bare(lost)} that loses" if lost else "Together"
    return Key(" ".join([*map(str, keys), together]), sum(key.figure for key in keys) - lost)


def _one_winner(situation: Situation, bet: Bet, price: Price) -> Key:
    house = situation.house
    if bet.spot.parts:
        return pay_key(Situation(house, (bet,), situation.roll, situation.hand))
    key = priced_key(house, bet, price)
    if vig_due(house, bet.spot) is not VigDue.ON_THE_WIN:
        return key
    vig = bet_vig_key(house, bet, key.figure)
    return key.then(f"{vig} {bare(key.figure)} less {bare(vig.figure)}", key.figure - vig.figure)
