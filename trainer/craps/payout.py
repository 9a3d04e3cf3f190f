"""The payout arithmetic: a stake at a price, less any losing parts, rounded once."""

from dataclasses import dataclass
from fractions import Fraction

from trainer.craps.bet import Bet
from trainer.craps.house.offers import uneven_rule
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven
from trainer.craps.money import Cents, Exact, Rounding, dollars
from trainer.craps.price import Price


@dataclass(frozen=True)
class WorkingLine:
    """One line of the working."""

    says: str
    amount: Exact | None = None

    def __str__(self) -> str:
        return self.says if self.amount is None else f"{self.says}: {dollars(self.amount)}"


@dataclass(frozen=True)
class Payout:
    price: Price
    winnings: Fraction
    losing_parts: Exact
    pay: Cents
    steps: tuple[WorkingLine, ...]

    @property
    def breakage(self) -> Fraction:
        """What the house keeps by rounding; negative where it rounds up."""
        return self.winnings - self.losing_parts - self.pay


def unit_of(price: Price, house: House) -> Cents:
    """Find the least bet that pays in whole cheques. A proper amount is a multiple of it."""
    return price.ratio.denominator * house.cheques.smallest


def pay_out(house: House, bet: Bet, price: Price, winning_share: Fraction = Fraction(1)) -> Payout:
    """Pay the winning share of a bet, and take from that pay the rest of the bet.

    >>> from trainer.craps.house.finding import shipped_house
    >>> horn = pay_out(shipped_house("standard"), Bet("horn", 500), Price.of(30), Fraction(1, 4))
    >>> print(*horn.steps, sep="\\n")
    $1.25 at 30 to 1: $37.50
    Less $3.75 for the losing parts, so that the bet stays up: $33.75
    Rounded down to whole cheques: $33
    """
    stake = bet.amount if winning_share == 1 else winning_share * bet.amount  # ints are quicker
    winnings, losing_parts = price.ratio * stake, bet.amount - stake
    exact = winnings - losing_parts if losing_parts else winnings
    steps = [WorkingLine(f"{dollars(stake)} at {price.spoken}", winnings)]
    if losing_parts:
        less = f"Less {dollars(losing_parts)} for the losing parts, so that the bet stays up"
        steps.append(WorkingLine(less, exact))

    uneven = uneven_rule(house, bet.spot)
    rest = bet.amount % unit_of(price, house)
    if uneven is Uneven.EVEN_MONEY and rest:
        units = bet.amount - rest
        pay = int(units * price.ratio) + rest
        steps = [
            WorkingLine(f"{dollars(units)} in whole units at {price.spoken}", pay - rest),
            WorkingLine(f"Plus the odd {dollars(rest)} at even money", pay),
        ]
    else:
        rounding = Rounding.UP if uneven is Uneven.ROUND_UP else Rounding.DOWN
        pay = rounding.to_cheques(exact, house.cheques.smallest)
        if pay != exact:
            steps.append(WorkingLine(f"Rounded {rounding.name.lower()} to whole cheques", pay))
    return Payout(price, winnings, losing_parts, pay, tuple(steps))
