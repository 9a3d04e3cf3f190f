"""The commission on buy and lay bets."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from trainer.craps.bet import Bet
from trainer.craps.house.offers import is_free, price_of, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import Cents, Rounding, dollars
from trainer.craps.payout import WorkingLine, pay_out
from trainer.craps.price import write_figure
from trainer.craps.spots import Kind

_POOLED = ("buy 4", "buy 10")
_ROUNDED = {
    Rounding.DOWN: "Rounded down",
    Rounding.UP: "Rounded up",
    Rounding.NEAREST: "Rounded to the nearest cheque",
}


@dataclass(frozen=True)
class Charge:
    vig: Cents
    steps: tuple[WorkingLine, ...]


@lru_cache(maxsize=4096)  # each booking works out the vig on every bet that is up
def charge_on(house: House, *bets: Bet) -> Charge:
    """Work out the vig on one bet, or on bets that the house adds together.

    >>> from trainer.craps.house.finding import shipped_house
    >>> print(*charge_on(shipped_house("standard"), Bet("lay 4", 15000)).steps, sep="\\n")
    $150 at 1 to 2: $75
    Vig is 5% of the $75 win: $3.75
    Rounded down: $3
    """
    rules, first = house.vig, bets[0]
    if is_free(house, first.spot):
        return Charge(0, (WorkingLine(f"This house charges no vig on {first.spot.label}"),))
    if first.kind is Kind.LAY and (price := price_of(house, first.spot)):
        win = pay_out(house, first, price)
        base, of, steps = win.pay, "win", list(win.steps)
    else:
        base, steps = sum(bet.amount for bet in bets), []
        of = "bet" if len(bets) == 1 else "on the 4 and 10 together"
    exact = base * rules.rate / 100
    steps.append(
        WorkingLine(f"Vig is {write_figure(rules.rate)}% of the {dollars(base)} {of}", exact)
    )
    vig = rules.rounding.to_cheques(exact, house.cheques.smallest)
    if vig < rules.minimum:
        vig = rules.minimum
        steps.append(WorkingLine("Raised to the least that the house charges", vig))
    elif vig != exact:
        steps.append(WorkingLine(_ROUNDED[rules.rounding], vig))
    return Charge(vig, tuple(steps))


def charges_up_front(house: House, bets: Iterable[Bet]) -> list[Charge]:
    """Work out what stands paid on one player's bets.

    It follows from the bets alone. So booking, adding and coming down all cost or refund
    the difference between the figure before and the figure after.
    """
    pools: dict[str, list[Bet]] = {}
    for bet in bets:
        if vig_due(house, bet.spot) is VigDue.UP_FRONT:
            pooled = house.vig.pool_4_and_10 and bet.name in _POOLED
            pools.setdefault(_POOLED[0] if pooled else bet.name, []).append(bet)
    return [charge_on(house, *pool) for pool in pools.values()]


def vig_up_front(house: House, bets: Iterable[Bet]) -> Cents:
    return sum(charge.vig for charge in charges_up_front(house, bets))
