"""A drill: one skill, and a way to deal questions on it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from trainer.craps.house.rules import House
from trainer.craps.money import Cents
from trainer.quiz.question import Question

TIERS = {1: "Easy", 2: "Everyday", 3: "Awkward"}


@dataclass(frozen=True)
class Focus:
    """Narrows a drill, as in "sixes, $6 to $120"."""

    numbers: tuple[int, ...] = ()
    least: Cents | None = None
    most: Cents | None = None


@dataclass(frozen=True)
class Deal:
    """All that a drill may use to make up a question."""

    house: House
    random: Random
    tier: int = 1
    focus: Focus = field(default_factory=Focus)
    known_house: House | None = None  # the one that a dealer is coming from


@dataclass(frozen=True)
class Drill:
    name: str
    title: str
    make_up: Callable[[Deal], Question]  # raises RefusedError where nothing fits the deal
    offered: Callable[[House], bool] = lambda _house: True
    numbers: tuple[int, ...] = ()  # those that it can be narrowed to
    mixes: bool = True  # whether mixed practice includes it
    par: int = 6  # seconds; the course sets it

    def ask(self, deal: Deal) -> Question:
        return replace(self.make_up(deal), drill=self.name, tier=deal.tier)
