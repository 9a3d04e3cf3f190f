"""One player's cheques on one spot."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.craps.money import Cents, dollars
from trainer.craps.spots import SPOTS, Kind, Spot

# An end's seats run from 0, beside the stick, to 7, beside its base dealer. Seats 8 to 15 are the
# other end's, which for the stick is third base's.
SEATS_AN_END = 8


class Call(StrEnum):
    OFF = "off"
    ON = "on"


@dataclass(frozen=True)
class Bet:
    name: str
    amount: Cents
    call: Call | None = None  # with no call, the house's come-out rule decides
    seat: int = 0

    @property
    def spot(self) -> Spot:
        return SPOTS[self.name]

    @property
    def kind(self) -> Kind:
        return self.spot.kind

    @property
    def tag(self) -> str:
        """Tells this stack from every other on the table."""
        return f"{self.seat}:{self.name}"

    def __str__(self) -> str:
        called = f", called {self.call}" if self.call else ""
        return f"{dollars(self.amount)} {self.spot.label}{called}"
