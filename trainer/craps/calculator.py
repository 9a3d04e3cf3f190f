"""What a bet that is already up pays on a roll, however it got there."""

from dataclasses import replace

from trainer.craps.bet import Bet, Call
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house import House
from trainer.craps.limits import check_amount, check_offered, maximum_odds
from trainer.craps.money import dollars
from trainer.craps.pays import is_working
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import LINE_BETS, ODDS_BETS
from trainer.craps.spreads import laid_out
from trainer.craps.vig import vig_up_front
from trainer.errors import RefusedError


def work_out(
    house: House, bet: Bet, roll: Roll, point: int | None, marked: frozenset[int] = frozenset()
) -> list[Settlement]:
    """One settlement, or one for each number of a spread. `marked` is a side bet's progress."""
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
    return [settle(house, part, roll, Hand(point, marked, marked)) for part in parts]


def headline(settlement: Settlement) -> str:
    """Such as "$4 horn pays $27, and stays up"."""
    if settlement.outcome is Outcome.WIN:
        then = ", and stays up" if settlement.left_up else ""
        return f"{settlement.bet} pays {dollars(settlement.net)}{then}"
    verb = "has no action" if settlement.outcome is Outcome.NO_ACTION else settlement.outcome
    return f"{settlement.bet} {verb}"


def working(house: House, settlement: Settlement, roll: Roll, point: int | None) -> list[str]:
    """The engine's steps, and then what a dealer would ask next."""
    bet, hand = settlement.bet, Hand(point)
    lines = [str(step) for step in settlement.steps]
    if settlement.outcome is Outcome.WIN and (vig := vig_up_front(house, [bet])):
        lines.append(f"The {dollars(vig)} vig was paid up front, and is due again to stay up")
    if settlement.outcome is Outcome.WIN and settlement.left_up:
        lines.append(f"Taken down, with the bet: {dollars(settlement.net + bet.amount)}")
    if not is_working(house, bet, hand):
        called_on = settle(house, replace(bet, call=Call.ON), roll, hand)
        if called_on.outcome is Outcome.WIN:
            lines.append(f"Working, it would pay {dollars(called_on.net)}")
    return lines
