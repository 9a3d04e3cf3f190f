"""What a layout is made of: its printing, and the lanes where bets stand by player position."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.felt.svg import Rect

# Seat 0 is next to the stick, on the right of the picture, and seat 7 next to the base dealer.
SEATS = tuple(range(8))


@dataclass(frozen=True, eq=False)
class Print:
    """Something printed on the felt. It is left out of a picture that does not show its area."""

    area: Rect
    markup: str
    cramped: str = ""  # takes its place while cheques would half cover it


@dataclass(frozen=True, eq=False)
class Lane:
    rect: Rect
    sign: Rect  # what must be seen of the layout to tell which bet this is
    seats: tuple[int, ...] = SEATS[::-1]  # from left to right
    covers: Print | None = None

    def position(self, seat: int) -> float:
        return self.rect.x + self.rect.width * (self.seats.index(seat) + 0.5) / len(self.seats)


Lanes = Mapping[str, tuple[Lane, ...]]  # by the name of the spot


@dataclass(frozen=True)
class Section:
    """A part of the layout: what is printed there, and where its bets go."""

    prints: tuple[Print, ...] = ()
    lanes: Lanes = field(default_factory=dict)

    @classmethod
    def of(cls, area: Rect, markup: str, lanes: Lanes) -> "Section":
        beneath = (lane.covers for its in lanes.values() for lane in its if lane.covers)
        return cls((Print(area, markup), *dict.fromkeys(beneath)), lanes)

    def __add__(self, other: "Section") -> "Section":
        return Section(self.prints + other.prints, {**self.lanes, **other.lanes})
