"""What a layout is made of: its printing, and the lanes where bets stand by player position."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from trainer.felt.svg import Rect, short

_TIGHTEST = 26  # positions closer than this cannot be told apart by eye


@dataclass(frozen=True, eq=False)
class Print:
    """Something printed on the felt, which may have to make way for cheques."""

    markup: str
    cramped: str = ""  # takes its place while players' cheques would half cover it
    parted: str = ""  # likewise, while the dealers have a bet in its middle


@dataclass(frozen=True, eq=False)
class Lane:
    rect: Rect
    sign: Rect  # what must be seen of the layout to tell which bet this is
    seats: tuple[int, ...]  # from left to right
    covers: Print | None = None
    dealers: bool = False  # whether it is kept for the dealers' bets

    @property
    def pitch(self) -> float:
        return self.rect.width / len(self.seats)

    @property
    def is_tight(self) -> bool:
        """Whether the lane is too narrow for a bet's place to tell whose it is.

        Its bets still keep their order.
        """
        return self.pitch < _TIGHTEST

    def position(self, seat: int) -> float:
        return self.rect.x + self.pitch * (self.seats.index(seat) + 0.5)


def ticks(lanes: Iterable[Lane]) -> str:
    """Draw the faint marks between the positions along each lane."""
    strokes = (
        f"M{short(cell.x)} {short(cell.middle[1] - 7)}v14"
        for lane in lanes
        for cell in lane.rect.columns([1] * len(lane.seats))[1:]
    )
    return f'<path class="tick" d="{"".join(strokes)}"/>'


Lanes = Mapping[str, tuple[Lane, ...]]  # by the name of the spot


@dataclass(frozen=True)
class Section:
    """A part of the layout: what is printed there, and where its bets go."""

    prints: tuple[Print, ...] = ()
    lanes: Lanes = field(default_factory=dict)

    @classmethod
    def of(cls, markup: str, lanes: Lanes) -> "Section":
        beneath = (lane.covers for its in lanes.values() for lane in its if lane.covers)
        return cls((Print(markup), *dict.fromkeys(beneath)), lanes)

    def __add__(self, other: "Section") -> "Section":
        names = dict.fromkeys((*self.lanes, *other.lanes))
        lanes = {name: self.lanes.get(name, ()) + other.lanes.get(name, ()) for name in names}
        return Section(self.prints + other.prints, lanes)
