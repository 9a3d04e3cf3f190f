"""What a question's picture shows."""

from dataclasses import dataclass, field
from enum import StrEnum

from trainer.craps.bet import Bet
from trainer.craps.cheques import Stack
from trainer.craps.dice import Roll
from trainer.craps.gifts import Gift
from trainer.craps.hand import Hand
from trainer.craps.money import Cents
from trainer.craps.spots import CENTER_BETS, Kind

# An end's seats run from 0, beside the stick, to 7, beside its base dealer. Seats 8 to 15 are the
# other end's, which for the stick is third base's.
SEATS_AN_END = 8


class Station(StrEnum):
    SECOND = "second base"  # on the stick's left
    THIRD = "third base"
    STICK = "stick"

    def player(self, seat: int) -> str:
        """
        >>> Station.THIRD.player(2), Station.STICK.player(10)
        ('player 3', 'player 3 on third')
        """
        other_end, place = divmod(seat, SEATS_AN_END)
        if self is not Station.STICK and not other_end:
            return f"player {place + 1}"
        on_third = bool(other_end) != (self is Station.THIRD)
        return f"player {place + 1} on {'third' if on_third else 'second'}"


class Aid(StrEnum):
    """Help that a real table does not give."""

    TABS = "tabs"  # the owner's number on a stack
    NAMES = "names"  # of the bets asked about
    VALUES = "values"  # printed on the cheques
    CLOSE_UP = "close-up"  # of the bets asked about


@dataclass(frozen=True)
class Scene:
    bets: tuple[Bet, ...] = ()
    hand: Hand = field(default_factory=Hand)  # as it stood before the roll
    roll: Roll | None = None
    spotlight: tuple[str, ...] = ()  # the tags of the bets asked about, where others are up too
    stacks: tuple[Stack, ...] = ()  # cheques that are not a bet: to read, color up or change
    paid: Cents | None = None  # another dealer's pay, cut out beside the bet
    gifts: tuple[Gift, ...] = ()  # bets made for the dealers or the shooter
    station: Station | None = None  # with none, whoever's work the bets are
    without: frozenset[Aid] = frozenset()

    @property
    def seen_from(self) -> Station:
        in_the_center = self.bets and all(bet.kind in CENTER_BETS for bet in self.bets)
        return self.station or (Station.STICK if in_the_center else Station.SECOND)

    @property
    def problem(self) -> dict[str, object]:
        """What bears on the answer: the bets asked about, and of the hand only what they follow."""
        asked = [bet for bet in self.bets if bet.tag in self.spotlight] or self.bets
        seats = sorted({bet.seat for bet in asked})
        return {
            "bets": sorted(
                (seats.index(bet.seat), bet.name, bet.amount, bet.call or "", self._followed(bet))
                for bet in asked
            ),
            "point": None if asked else self.hand.point,
            "total": self.roll.total if self.roll else None,
            "cheques": sorted(cheque for stack in self.stacks for cheque in stack),
            "paid": self.paid,
        }

    def _followed(self, bet: Bet) -> list[int]:
        if bet.kind is Kind.FIRE:
            return sorted(self.hand.points_made)
        if bet.kind is Kind.BONUS:
            return sorted(self.hand.rolled_since_seven.intersection(bet.spot.numbers))
        return [self.hand.number_of(bet.spot) or 0]
