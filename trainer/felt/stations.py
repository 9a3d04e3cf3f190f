"""Where each part of the table falls in a dealer's view of it.

A place on the table is given by how far `out` it is from the middle towards an end, and how `deep`
from the stick's side towards the box. The dealer is always at the foot of the picture.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from trainer.craps.bet import SEATS_AN_END
from trainer.felt.svg import Rect
from trainer.quiz.scene import Station

DEPTH = 846
PLAYERS_RAIL, DEALERS_RAIL = 40, 814  # how deep the cloth begins and ends
CENTER_REACH = 310  # how far out an end begins
BAND = 56  # the width of the apron, of the pass line and of the don't pass

_LENGTH = 1148  # of an end's numbers and don't come
_FORESHORTENED = 540  # the stick looks down the length of both ends

Each = TypeVar("Each")


@dataclass(frozen=True)
class End:
    """One end of the table, as it is seen from some station."""

    base: Station
    from_stick: bool
    first_seat: int

    @property
    def side(self) -> int:
        """The way that this end runs out: 1 to the right of the picture, and -1 to the left."""
        return 1 if (self.base is Station.SECOND) != self.from_stick else -1

    @property
    def inside(self) -> float:
        """How far out the boxes end, and the lines come round."""
        return CENTER_REACH + (_FORESHORTENED if self.from_stick else _LENGTH)

    @property
    def rail(self) -> float:
        return self.inside + 3 * BAND

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.first_seat, self.first_seat + SEATS_AN_END))

    @property
    def front_row(self) -> tuple[int, ...]:
        """The seats of players 1 to 4, who go outward along the stick's edge of a box."""
        return self.seats[:4][:: self.side]

    @property
    def back_row(self) -> tuple[int, ...]:
        """The seats of players 5 to 8, who come back inward along the box's edge."""
        return self.seats[4:][:: -self.side]

    @property
    def transform(self) -> str:
        """The SVG transform for shapes that are drawn by `out` and `deep`."""
        return f"matrix({self.side} 0 0 {f'-1 0 {DEPTH}' if self.from_stick else '1 0 0'})"

    def area(self, out: float, deep: float, length: float, depth: float) -> Rect:
        x = out if self.side > 0 else -out - length
        return Rect(x, DEPTH - deep - depth if self.from_stick else deep, length, depth)

    def point(self, out: float, deep: float) -> tuple[float, float]:
        return self.area(out, deep, 0, 0).middle

    def outward(self, area: Rect, weights: Sequence[float]) -> list[Rect]:
        return area.columns(weights[:: self.side])[:: self.side]

    def front_to_back(self, area: Rect, weights: Sequence[float]) -> list[Rect]:
        way = -1 if self.from_stick else 1
        return area.rows(weights[::way])[::way]

    def as_printed(self, parts: Sequence[Each]) -> Sequence[Each]:
        """Put parts that the stick reads from left to right into the picture's order."""
        return parts if self.from_stick else parts[::-1]


def ends(station: Station) -> tuple[End, End]:
    """Return both ends, the dealer's own first. The stick's first is second base's."""
    own, other = Station.SECOND, Station.THIRD
    if station is Station.THIRD:
        own, other = other, own
    from_stick = station is Station.STICK
    return End(own, from_stick, 0), End(other, from_stick, SEATS_AN_END)
