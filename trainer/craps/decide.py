"""Whether a roll wins, loses or moves a bet, and why. No money is counted here."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import fire_price, price_of
from trainer.craps.house.rules import House
from trainer.craps.price import EVEN_MONEY, Price
from trainer.craps.spots import FLAT_BETS, LINE_BETS, SPOTS, WIN_ON_SEVEN, Kind, Spot

ALL_POINTS_FOR_FIRE = 6


class Outcome(StrEnum):
    WIN = "wins"
    LOSE = "loses"
    PUSH = "pushes"
    MOVE = "moves"
    RETURN = "goes back"  # odds that were off when their flat bet was decided
    NO_ACTION = "no action"


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    reason: str
    price: Price | None = None
    winning_share: Fraction = Fraction(1)


def decide(house: House, spot: Spot, roll: Roll, hand: Hand) -> Decision:
    """Decide what the roll does to a working bet on this spot."""
    if spot.kind in FLAT_BETS and hand.number_of(spot) is None:
        return _first_roll(house, spot, roll)
    return _RULES.get(spot.kind, _number_or_seven)(house, spot, roll, hand)


def _first_roll(house: House, spot: Spot, roll: Roll) -> Decision:
    total, dont = roll.total, spot.kind in WIN_ON_SEVEN
    if total in house.points:
        if spot.kind in LINE_BETS:
            return Decision(Outcome.NO_ACTION, f"The {total} becomes the point")
        return Decision(Outcome.MOVE, f"The bet moves {'behind' if dont else 'to'} the {total}")
    if dont and total == house.line.barred:
        return Decision(Outcome.PUSH, f"This house bars the {total}: the bet stays, unpaid")
    natural = total in (7, 11)
    what = f"{total} on the bet's first roll is {'a natural' if natural else 'craps'}"
    if natural == dont:
        return Decision(Outcome.LOSE, f"{what}, so {spot.label} loses")
    return Decision(Outcome.WIN, f"{what}, so {spot.label} wins", EVEN_MONEY)


def _number_or_seven(house: House, spot: Spot, roll: Roll, hand: Hand) -> Decision:
    number = hand.number_of(spot)
    if roll.total not in (number, 7):
        return _waiting_for(number)
    first, second = (7, number) if roll.total == 7 else (number, 7)
    what = f"The {first} came before the {second}"
    if (roll.total == 7) == (spot.kind in WIN_ON_SEVEN):
        return Decision(Outcome.WIN, f"{what}, so the bet wins", price_of(house, spot, number))
    return Decision(Outcome.LOSE, f"{what}, so the bet loses")


@cache  # most bets on most rolls
def _waiting_for(number: int | None) -> Decision:
    return Decision(Outcome.NO_ACTION, f"Only the {number} or a 7 decides this bet")


def _hardway(house: House, spot: Spot, roll: Roll, hand: Hand) -> Decision:
    if roll.total == spot.number and not roll.is_hard:
        return Decision(Outcome.LOSE, f"The {roll.total} came the easy way, so the bet loses")
    if roll.total == spot.number:
        return Decision(Outcome.WIN, f"The {roll.total} came the hard way", price_of(house, spot))
    return _number_or_seven(house, spot, roll, hand)


def _field(house: House, spot: Spot, roll: Roll, _hand: Hand) -> Decision:
    if price := price_of(house, spot, roll.total):
        return Decision(Outcome.WIN, f"{roll.total} is a field number", price)
    return Decision(Outcome.LOSE, f"{roll.total} is not a field number, so the bet loses")


def _proposition(house: House, spot: Spot, roll: Roll, _hand: Hand) -> Decision:
    parts = [SPOTS[name] for name in spot.parts] or [spot]
    winners = [part for part in parts if roll in part.rolls]
    if not winners:
        return Decision(Outcome.LOSE, f"This is a one-roll bet, and {roll} does not win it")
    reason = f"{roll} wins this one-roll bet"
    if spot.parts:
        verb = "is" if len(winners) == 1 else "are"
        reason = f"Of the bet's {len(parts)} equal parts, {len(winners)} {verb} on "
        reason += winners[0].label
    share = Fraction(len(winners), len(parts))
    return Decision(Outcome.WIN, reason, price_of(house, winners[0]), share)


def _fire(house: House, _spot: Spot, roll: Roll, hand: Hand) -> Decision:
    seven_out = hand.is_seven_out(roll)
    made = len((hand if seven_out else hand.after(roll, house.points)).points_made)
    if not seven_out and made < ALL_POINTS_FOR_FIRE:
        return Decision(Outcome.NO_ACTION, "Only a seven-out or the sixth point decides Fire")
    reason = f"The shooter made {made} different point{'' if made == 1 else 's'}"
    if price := fire_price(house, made):
        return Decision(Outcome.WIN, reason, price)
    return Decision(Outcome.LOSE, f"{reason}, too few to pay")


def _bonus(house: House, spot: Spot, roll: Roll, hand: Hand) -> Decision:
    if roll.total == 7:
        return Decision(Outcome.LOSE, f"Any 7 loses {spot.label}")
    rolled = hand.rolled_since_seven | {roll.total}
    if wanted := [str(number) for number in spot.numbers if number not in rolled]:
        return Decision(Outcome.NO_ACTION, f"{spot.label} still needs {', '.join(wanted)}")
    return Decision(Outcome.WIN, f"The {roll.total} completes {spot.label}", price_of(house, spot))


_RULES: dict[Kind, Callable[[House, Spot, Roll, Hand], Decision]] = {
    Kind.HARDWAY: _hardway,
    Kind.FIELD: _field,
    Kind.PROPOSITION: _proposition,
    Kind.SPLIT: _proposition,
    Kind.FIRE: _fire,
    Kind.BONUS: _bonus,
}
