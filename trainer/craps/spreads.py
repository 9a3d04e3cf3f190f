"""Inside, outside and across: one total, laid out as place bets."""

from dataclasses import replace

from trainer.craps.bet import Bet
from trainer.craps.money import DOLLAR, Cents, dollars
from trainer.craps.spots import Kind, Spot
from trainer.errors import RefusedError


def place_unit(number: int) -> Cents:
    return (6 if number in (6, 8) else 5) * DOLLAR


def spread_units(spread: Spot, point: int | None) -> dict[int, Cents]:
    """Return one unit of a spread, by number. The point is left out."""
    return {n: place_unit(n) for n in spread.numbers if n != point}


def laid_out(bet: Bet, point: int | None) -> tuple[Bet, ...]:
    """List the bets that go on the layout: a spread's place bets, or else the bet itself.

    >>> print(*laid_out(Bet("inside", 3200), point=6), sep=", ")
    $10 place 5, $12 place 8, $10 place 9
    """
    if bet.kind is not Kind.SPREAD:
        return (bet,)
    units = spread_units(bet.spot, point)
    unit = sum(units.values())
    count, rest = divmod(bet.amount, unit)
    if rest or count < 1:
        puck = f"with the point on {point}" if point else "with no point"
        raise RefusedError(f"{bet} does not split: {puck}, it goes up in {dollars(unit)} units.")
    return tuple(replace(bet, name=f"place {n}", amount=each * count) for n, each in units.items())
