"""One player's cheques on one spot."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.craps.money import Cents, dollars
from trainer.craps.spots import SPOTS, Kind, Spot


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
