"""Settling one bet on one roll. Every figure that the product shows is read from here."""

from dataclasses import dataclass, replace

from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome, decide
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.offers import is_working, vig_due
from trainer.craps.house.rules import House
from trainer.craps.house.values import VigDue
from trainer.craps.money import Cents, dollars
from trainer.craps.payout import Payout, WorkingLine, pay_out
from trainer.craps.spots import FLAT_BETS, ODDS_BETS, SIDE_BETS
from trainer.craps.vig import charge_on

_DOWN_WHEN_PAID = FLAT_BETS | ODDS_BETS | SIDE_BETS


@dataclass(frozen=True)
class Settlement:
    bet: Bet
    outcome: Outcome
    steps: tuple[WorkingLine, ...]
    left_up: Bet | None  # what is on the layout afterwards
    payout: Payout | None = None
    vig: Cents = 0  # taken out of the win

    @property
    def net(self) -> Cents:
        """What the player wins or loses. A stake that stays up or comes back is not in it."""
        if self.outcome is Outcome.LOSE:
            return -self.bet.amount
        return self.payout.pay - self.vig if self.payout else 0


def settle(house: House, bet: Bet, roll: Roll, hand: Hand) -> Settlement:
    """Settle one bet on one roll: its outcome, its pay, its vig and what stays up.

    >>> from trainer.craps.house.finding import shipped_house
    >>> settle(shipped_house("standard"), Bet("buy 10", 2500), Roll(4, 6), Hand(point=5)).net
    4900
    """
    decision = decide(house, bet.spot, roll, hand)
    reason = WorkingLine(decision.reason)
    if decision.outcome is not Outcome.NO_ACTION and not is_working(house, bet, hand):
        return _while_off(bet)
    if decision.price:
        payout = pay_out(house, bet, decision.price, decision.winning_share)
        return _winner(house, bet, payout, reason)
    if decision.outcome is Outcome.MOVE:
        traveled = replace(bet, name=f"{bet.name} {roll.total}")
        return Settlement(bet, Outcome.MOVE, (reason,), traveled)
    left_up = None if decision.outcome is Outcome.LOSE else bet
    return Settlement(bet, decision.outcome, (reason,), left_up)


def _while_off(bet: Bet) -> Settlement:
    why = "The player called this bet off" if bet.call else "This bet is off on the come-out"
    if bet.kind in ODDS_BETS:
        return Settlement(
            bet, Outcome.RETURN, (WorkingLine(f"{why}: the odds go back, unpaid"),), None
        )
    return Settlement(
        bet, Outcome.NO_ACTION, (WorkingLine(f"{why}: it neither wins nor loses"),), bet
    )


def _winner(house: House, bet: Bet, payout: Payout, reason: WorkingLine) -> Settlement:
    steps = (reason, *payout.steps)
    if payout.winnings == payout.losing_parts:
        return Settlement(bet, Outcome.PUSH, (*steps, WorkingLine("A push: the bet stays up")), bet)
    due, vig = vig_due(house, bet.spot), 0
    if due is VigDue.ON_THE_WIN:
        charge = charge_on(house, bet)
        vig = charge.vig
        steps += tuple(step for step in charge.steps if step not in steps)
        steps += (
            WorkingLine(f"{dollars(payout.pay)} less the {dollars(vig)} vig", payout.pay - vig),
        )
    comes_down = due is VigDue.UP_FRONT or bet.kind in _DOWN_WHEN_PAID
    return Settlement(bet, Outcome.WIN, steps, None if comes_down else bet, payout, vig)
