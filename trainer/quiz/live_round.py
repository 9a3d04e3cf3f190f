"""Where a live round stands. It goes by steps: the lobby, then each question and its reveal."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class LiveRoundState:
    """The step that a live round has reached, and how many questions it has.

    >>> states = [LiveRoundState(step, 1) for step in range(4)]
    >>> [(each.number, each.is_asking, each.is_over) for each in states]
    [(0, False, False), (1, True, False), (1, False, False), (1, False, True)]
    """

    step: int
    length: int
    is_closed: bool = False
    since: datetime | None = None  # when the room came to this step

    @property
    def number(self) -> int:
        """The question on the screen, or 0 in the lobby."""
        return min((self.step + 1) // 2, self.length)

    @property
    def revealed(self) -> int:
        """How many answers the room has seen."""
        return self.step // 2

    @property
    def is_over(self) -> bool:
        return self.is_closed or self.step > 2 * self.length

    @property
    def is_asking(self) -> bool:
        return not self.is_over and self.revealed < self.number
