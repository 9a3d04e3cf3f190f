"""What a question's picture shows."""

from dataclasses import dataclass, field

from trainer.craps.bet import Bet
from trainer.craps.cheques import Stack
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.money import Cents
from trainer.craps.spots import Kind


@dataclass(frozen=True)
class Scene:
    bets: tuple[Bet, ...] = ()
    hand: Hand = field(default_factory=Hand)  # as it stood before the roll
    roll: Roll | None = None
    spotlight: tuple[str, ...] = ()  # the tags of the bets asked about, where others are up too
    stacks: tuple[Stack, ...] = ()  # cheques that are not a bet: to read, color up or change
    paid: Cents | None = None  # another dealer's pay, cut out beside the bet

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
