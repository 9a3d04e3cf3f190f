"""What a bet that is already up pays on a roll, however it got there."""

from dataclasses import dataclass, replace

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.limits import check_amount, check_offered, maximum_odds
from trainer.craps.house.offers import is_working
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import LINE_BETS, ODDS_BETS, Kind
from trainer.craps.spreads import laid_out
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError


@dataclass(frozen=True)
class Worked:
    headline: str  # such as "$4 horn pays $27, and stays up"
    working: tuple[str, ...]
    bets: tuple[Bet, ...]  # as they lie on the layout


def work_out(
    house: House, bet: Bet, roll: Roll, point: int | None, marked: frozenset[int] = frozenset()
) -> Worked:
    """`marked` is a side bet's progress."""
    parts, hand = _checked(house, bet, point), Hand(point, marked, marked)
    # One number speaks for a spread: the one that rolled, or else any.
    part = next((part for part in parts if part.spot.number == roll.total), parts[0])
    settlement = settle(house, part, roll, hand)
    lines = _working(house, settlement, roll, hand)
    if bet.kind is Kind.SPREAD:
        if settlement.outcome is Outcome.LOSE:
            lines = ["A 7 loses every number"]
        elif roll.total not in (7, part.spot.number):
            lines = [f"None of it is on the {roll.total}"]
        lines.insert(0, f"It goes up as {', '.join(map(str, parts))}")
    elif settlement.outcome is Outcome.WIN and settlement.left_up:
        lines.append(f"Taken down, with the bet: {dollars(settlement.net + bet.amount)}")
    return Worked(_headline(bet, settlement), tuple(lines), parts)


def _checked(house: House, bet: Bet, point: int | None) -> tuple[Bet, ...]:
    if point is not None and point not in house.points:
        raise RefusedError(f"{point} cannot be the point in house {house.name}.")
    if point is None and bet.kind in LINE_BETS & ODDS_BETS:
        raise RefusedError(f"The pay on {bet.spot.label} depends on the point: say what it is.")
    check_offered(house, bet.spot)
    parts = laid_out(bet, point)
    for part in parts:
        check_amount(house, part)
    if bet.kind in ODDS_BETS and (number := Hand(point).number_of(bet.spot)):
        most = maximum_odds(house, bet.spot, house.limits.maximum, number)
        if bet.amount > most:
            raise RefusedError(
                f"{bet} is over the {dollars(most)} that the largest flat bet allows."
            )
    return parts


def _headline(bet: Bet, settlement: Settlement) -> str:
    if settlement.outcome is Outcome.WIN:
        then = ", and stays up" if settlement.left_up else ""
        return f"{bet} pays {dollars(settlement.net)}{then}"
    verb = "has no action" if settlement.outcome is Outcome.NO_ACTION else settlement.outcome
    return f"{bet} {verb}"


def _working(house: House, settlement: Settlement, roll: Roll, hand: Hand) -> list[str]:
    """The engine's steps, and then what a dealer would ask next."""
    bet, lines = settlement.bet, [str(step) for step in settlement.steps]
    if settlement.outcome is Outcome.WIN and (vig := vig_up_front(house, [bet])):
        lines.append(f"The {dollars(vig)} vig was paid up front, and is due again to stay up")
    if not is_working(house, bet, hand):
        called_on = settle(house, replace(bet, call=Call.ON), roll, hand)
        if called_on.outcome is Outcome.WIN:
            lines.append(f"Working, it would pay {dollars(called_on.net)}")
    return lines
