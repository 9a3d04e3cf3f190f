"""Phrases that mean one thing in some houses and another elsewhere."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.craps.house.keys import label_of
from trainer.errors import RefusedError


@dataclass(frozen=True)
class Rival:
    """A reading that was taken although the house has not chosen one."""

    key: str  # the house setting that would settle it
    taken: StrEnum

    @property
    def others(self) -> tuple[StrEnum, ...]:
        return tuple(each for each in type(self.taken) if each is not self.taken)

    def __str__(self) -> str:
        others = " or ".join(f"“{each}”" for each in self.others)
        return f"{label_of(self.key)}: read as “{self.taken}”; some houses say {others}"


class NoBetError(RefusedError):
    """A call that is refused aloud. It has rivals where another house might book it."""

    def __init__(self, why: str, rivals: tuple[Rival, ...] = ()) -> None:
        super().__init__(" ".join((f"No bet: {why}", *(f"{rival}." for rival in rivals))))
        self.rivals = rivals
