"""Pays as dealers think of them: keys that are worked in cheques, and the words of a press."""

from collections import Counter
from collections.abc import Mapping

from drills.coaching.shortcuts import DealersKey, bare
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.cheques import cut
from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.craps.price import Price

Colors = Mapping[Cents, str]


def key_in_cheques(house: House, bet: Bet, price: Price) -> str:
    """Word how to cut a bet's winnings against its own cheques, or return "" if they allow no way.

    >>> from trainer.craps.house.finding import shipped_house
    >>> from fractions import Fraction
    >>> six = Price.of(Fraction(7, 6))
    >>> key_in_cheques(shipped_house("standard"), Bet("place 6", 1200), six)
    'size in, and cap each red-and-white unit with a white'
    """
    if bet.spot.parts:  # only a part of it wins
        return ""
    colors = house.rack
    held = Counter(cut(bet.amount, max(colors)))
    match price.ratio.as_integer_ratio():
        case (2, 1):
            return "size in twice"
        case (3, 2) if not any(count % 2 for count in held.values()):
            half = "half of the stack" if len(held) == 1 else "half of each color"
            return f"size in, and put {half} again on top"
        case (6, 5) if down := _one_color_down(held, colors, 1):
            return f"size in, and add {down}"
        case (7, 5) if down := _one_color_down(held, colors, 2):
            return f"size in, and add {down}"
        case (9, 5) if down := _one_color_down(held, colors, 1):
            return f"size in twice, and take back {down}"
        case (7, 6) if caps := _caps(held, colors):
            return f"size in, and cap {caps}"
        # Halves and thirds name no color: laid odds may be bridged in smaller cheques than these.
        case (1, 2) if not any(count % 2 for count in held.values()):
            return "break it into two equal stacks, and match one"
        case (2, 3) if not any(count % 3 for count in held.values()):
            return "break it into three equal stacks, and match two"
        case (5, 6) if len(held) == 2 and _caps(held, colors):
            return f"set the {colors[min(held)]}s aside, and match the {colors[max(held)]}s"
    return ""


def press_call(pay: Cents, new_bet: Cents, change: Cents) -> str:
    """Word a press as a dealer says it. `change` is below zero where the player drops.

    >>> press_call(1400, 2500, -100)
    'Pays 14, drop me 1, go to 25'
    >>> press_call(3500, 6000, 500)
    'Pays 35, going to 60, 5 change'
    """
    if change < 0:
        return f"Pays {bare(pay)}, drop me {bare(-change)}, go to {bare(new_bet)}"
    return f"Pays {bare(pay)}, going to {bare(new_bet)}, {bare(change) if change else 'no'} change"


def press_key(in_hand: Cents, new_bet: Cents, vig: Cents = 0) -> DealersKey:
    """Work out the change from a press, or what the player drops, never going below zero.

    >>> print(press_key(2600, 3000))
    Pay and bet make 26, so to reach 30 the player drops: 4.
    """
    cost, make = new_bet + vig, f"Pay and bet make {bare(in_hand)}"
    new = bare(new_bet) + (f" and {bare(vig)} vig" if vig else "")
    if cost > in_hand:
        return DealersKey(f"{make}, so to reach {new} the player drops", cost - in_hand)
    return DealersKey(f"{make}, less the new {new}", in_hand - cost)


def _fifth(cheque: Cents, colors: Colors) -> Cents | None:
    """Find the cheque that is worth a fifth of this one. A $100 has none."""
    return next((each for each in colors if 5 * each == cheque), None)


def _one_color_down(held: Counter[Cents], colors: Colors, count: int) -> str:
    """Word `count` fifths of each cheque in a bet, if every one of them has a fifth."""
    words = []
    for cheque in held:
        if not (fifth := _fifth(cheque, colors)):
            return ""
        some = _one(colors[fifth]) if count == 1 else f"two {colors[fifth]}s"
        words.append(f"{some} for each {colors[cheque]}")
    return f"{listed(words)} in the bet"


def _caps(held: Counter[Cents], colors: Colors) -> str:
    """Word the cap on each unit, if the whole bet pairs off into a cheque and its fifth."""
    left, words = held.copy(), []
    for cheque in held:
        if not (units := left[cheque]):
            continue
        fifth = _fifth(cheque, colors)
        if not fifth or left[fifth] < units:
            return ""
        left[fifth] -= units
        words.append(f"each {colors[cheque]}-and-{colors[fifth]} unit with {_one(colors[fifth])}")
    return listed(words)


def _one(color: str) -> str:
    return f"{'an' if color[0] in 'aeiou' else 'a'} {color}"
