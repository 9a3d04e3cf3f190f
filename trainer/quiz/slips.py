"""Slips: known mistakes, each named where it explains a wrong answer."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass

from trainer import paths
from trainer.quiz.choices import Answer

SLIP_NAMES: dict[str, str] = tomllib.loads((paths.DATA / "slips.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Slip:
    """A known mistake, and the wrong answer that it leads to on one question."""

    id: str  # a key of data/slips.toml; answers are stored and counted by it
    gives: Answer
    says: str

    @property
    def name(self) -> str:
        return SLIP_NAMES[self.id]


def slip_behind(given: Answer, slips: Iterable[Slip]) -> Slip | None:
    """Find the one slip that explains the answer. Where two would, naming either is a guess."""
    fitting = {slip.id: slip for slip in slips if slip.gives == given}
    return next(iter(fitting.values())) if len(fitting) == 1 else None
