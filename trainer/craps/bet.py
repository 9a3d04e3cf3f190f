"""One player's cheques on one spot."""

from dataclasses import dataclass, replace
from enum import StrEnum

from trainer.craps.money import Cents, dollars
from trainer.craps.spots import SPOTS, Kind, Spot

# An end's seats run from 0, beside the stick, to 7, beside its base dealer. Seats 8 to 15 are the
# other end's, which for the stick is third base's.
SEATS_AN_END = 8


class Call(StrEnum):
    OFF = "off"
    ON = "on"


class Span(StrEnum):
    """How long a call lasts, where the player sets a limit."""

    ROLL = "one roll"
    COME_OUT = "the come-out"


@dataclass(frozen=True)
class Bet:
    name: str
    amount: Cents
    call: Call | None = None  # with no call, the house's come-out rule decides
    seat: int = 0
    span: Span | None = None
    standing_call: Call | None = None  # which comes back when the span is over

    @property
    def spot(self) -> Spot:
        return SPOTS[self.name]

    @property
    def kind(self) -> Kind:
        return SPOTS[self.name].kind

    @property
    def tag(self) -> str:
        """The key that tells this stack from every other on the table."""
        return f"{self.seat}:{self.name}"

    def called(self, call: Call | None, span: Span | None = None) -> "Bet":
        standing = self.standing_call if self.span else self.call
        return replace(self, call=call, span=span, standing_call=standing if span else None)

    def after_a_roll(self, point: int | None) -> "Bet":
        """Drop a call that has run out. `point` is the one that the roll leaves."""
        if not self.span:
            return self
        is_over = self.span is Span.ROLL or (self.span is Span.COME_OUT and point)
        return self.called(self.standing_call) if is_over else self

    def __str__(self) -> str:
        called = f", called {self.call}" if self.call else ""
        called += f" for {self.span}" if self.span else ""
        return f"{dollars(self.amount)} {self.spot.label}{called}"
