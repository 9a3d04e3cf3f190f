"""Lanes: the strips of felt where bets stand, each player's at their own position."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.ui.felt.svg import Rect

# Seat 0 is next to the stick, on the right of the picture, and seat 7 next to the base dealer.
SEATS = tuple(range(8))


@dataclass(frozen=True)
class Lane:
    rect: Rect
    sign: Rect  # what must be seen of the layout to tell which bet this is
    seats: tuple[int, ...] = SEATS[::-1]  # from left to right
    hint: str = ""  # faint lettering, shown while no cheques would half cover it
    forward: float = 0.5  # where stacks stand, from the back of the lane (0) to the front (1)

    def position(self, seat: int) -> float:
        return self.rect.x + self.rect.width * (self.seats.index(seat) + 0.5) / len(self.seats)


Lanes = Mapping[str, tuple[Lane, ...]]  # by the name of the spot


@dataclass(frozen=True)
class Section:
    """A part of the layout: what is printed there, and where its bets go."""

    markup: str
    lanes: Lanes

    def __add__(self, other: "Section") -> "Section":
        return Section(self.markup + other.markup, {**self.lanes, **other.lanes})


BARE = Section("", {})
