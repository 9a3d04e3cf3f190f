"""What a question's picture shows."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from trainer.craps.bet import SEATS_AN_END, Bet
from trainer.craps.cheques import Stack
from trainer.craps.dice import Roll
from trainer.craps.gifts import Gift
from trainer.craps.hand import Hand
from trainer.craps.money import Cents
from trainer.craps.spots import CENTER_BETS, Kind

THE_DICE = "dice"  # in a spotlight, it shows them alone


class Station(StrEnum):
    SECOND = "second base"  # on the stick's left
    THIRD = "third base"
    STICK = "stick"

    def player(self, seat: int) -> str:
        """Name the player in a seat, as a dealer at this station would.

        >>> Station.THIRD.player(2), Station.STICK.player(10)
        ('player 3', 'player 3 on third')
        """
        other_end, place = divmod(seat, SEATS_AN_END)
        if self is not Station.STICK and not other_end:
            return f"player {place + 1}"
        on_third = bool(other_end) != (self is Station.THIRD)
        return f"player {place + 1} on {'third' if on_third else 'second'}"

    def works(self, bet: Bet) -> bool:
        """Tell whether this station works a bet: the center is the stick's, the rest base's."""
        return (bet.kind in CENTER_BETS) == (self is Station.STICK)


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
    puck_is_set: bool = False  # it has been moved for this roll already

    @property
    def puck(self) -> int | None:
        """The number that the puck stands on just now."""
        if self.puck_is_set and self.roll:
            return None if self.hand.point else self.roll.total
        return self.hand.point

    @property
    def dealers_own(self) -> tuple[Bet, ...]:
        return tuple(bet for bet in self.bets if not self.station or self.station.works(bet))

    @property
    def in_full(self) -> "Scene":
        """The scene with no close-up, for an answer that may lie anywhere on the layout."""
        return replace(self, without=self.without | {Aid.CLOSE_UP})

    @property
    def by_player(self) -> str:
        """The dealer's own bets in words, for where there is no picture."""
        held: dict[str, list[str]] = {}
        for bet in sorted(self.dealers_own, key=lambda bet: bet.seat):
            called = f" ({bet.call})" if bet.call else ""
            owner = self.station.player(bet.seat) if self.station else f"player {bet.seat + 1}"
            held.setdefault(owner.capitalize(), []).append(f"{bet.spot.label}{called}")
        return ". ".join(f"{owner}: {', '.join(bets)}" for owner, bets in held.items())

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
