"""A shooter's hand so far: all that a roll's meaning depends on."""

from dataclasses import dataclass

from trainer.craps.dice import Roll
from trainer.craps.spots import LINE_BETS, Spot


@dataclass(frozen=True)
class Hand:
    point: int | None = None
    points_made: frozenset[int] = frozenset()
    rolled_since_seven: frozenset[int] = frozenset()

    def number_of(self, spot: Spot) -> int | None:
        """Return the number that a bet rides on. Line bets and their odds follow the puck."""
        return self.point if spot.kind in LINE_BETS else spot.number

    def is_seven_out(self, roll: Roll) -> bool:
        return self.point is not None and roll.total == 7

    def after(self, roll: Roll, points: tuple[int, ...]) -> "Hand":
        if self.is_seven_out(roll):
            return Hand()
        rolled = frozenset() if roll.total == 7 else self.rolled_since_seven | {roll.total}
        if roll.total == self.point:
            return Hand(None, self.points_made | {roll.total}, rolled)
        if self.point is None and roll.total in points:
            return Hand(roll.total, self.points_made, rolled)
        return Hand(self.point, self.points_made, rolled)
