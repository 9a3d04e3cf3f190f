"""Bets that a player makes for someone else: the dealers, or the shooter."""

from dataclasses import dataclass, replace
from enum import StrEnum

from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.customs import UnevenToke, WinningToke
from trainer.craps.house.file import changed
from trainer.craps.house.rules import House
from trainer.craps.house.values import Uneven
from trainer.craps.money import Cents
from trainer.craps.settle import Settlement, settle
from trainer.craps.spots import Kind


class For(StrEnum):
    DEALERS = "for the dealers"
    PIGGYBACK = "piggyback for the dealers"  # rides on the player's own bet
    SHOOTER = "for the shooter"


@dataclass(frozen=True)
class Gift:
    bet: Bet  # its seat is the giver's
    to: For

    @property
    def tag(self) -> str:
        return f"{self.bet.tag}:{self.to.name.lower()}"

    def __str__(self) -> str:
        return f"{self.bet} {self.to}"


@dataclass(frozen=True)
class SettledGift:
    gift: Gift
    settlement: Settlement
    left_up: Gift | None

    @property
    def handed_over(self) -> Cents:
        """What the crew drops or the shooter is given: the pay, and a stake that comes down."""
        if self.settlement.outcome is Outcome.LOSE:
            return 0
        return self.settlement.net + (0 if self.left_up else self.gift.bet.amount)


def settle_gift(house: House, gift: Gift, roll: Roll, hand: Hand) -> SettledGift:
    """Settle a bet made for the dealers or the shooter, by the house's rules for it.

    >>> from trainer.craps.house.finding import shipped_house
    >>> gift = Gift(Bet("hard 6", 100), For.DEALERS)
    >>> settle_gift(shipped_house("standard"), gift, Roll(3, 3), Hand(5)).handed_over
    1000
    """
    if gift.to is not For.SHOOTER and house.tokes.uneven_pays is UnevenToke.ROUND_UP:
        for key in ("cheques.uneven_pays", "cheques.uneven_place_pays"):
            house = changed(house, key, Uneven.ROUND_UP)
    settlement = settle(house, gift.bet, roll, hand)
    left_up = settlement.left_up
    if settlement.outcome is Outcome.WIN:
        house_leaves_it = gift.to is For.DEALERS and house.tokes.winner is WinningToke.STAYS_UP
        if gift.to is not For.PIGGYBACK and not house_leaves_it:
            left_up = None
        elif gift.bet.kind in (Kind.PASS, Kind.DONT_PASS):
            left_up = gift.bet
    return SettledGift(gift, settlement, replace(gift, bet=left_up) if left_up else None)
