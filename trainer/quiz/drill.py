"""A drill: one skill, and a way to deal questions on it."""

from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random

from trainer.craps.dice import CRAPLESS_NUMBERS
from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question, unpaid_answer

TIERS = {1: "Easy", 2: "Everyday", 3: "Awkward"}

_TRIES_FOR_A_NEW_ONE = 8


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
    by_eye: bool = False  # its situation in words would give the answer away
    par: int = 6  # seconds; the course sets it, and the two below
    unit: str = ""
    rank: int | None = None  # among the most common pays, from 0
    fixed: tuple[Callable[[Deal], Question], ...] = ()  # each question of a written set
    is_for_exams: bool = False  # a written set that nobody may practice

    def ask(self, deal: Deal) -> Question:
        made = self.make_up(deal)
        if (made.drill, made.tier) == (self.name, deal.tier):
            return made  # shared, with its identity worked out
        return replace(made, drill=self.name, tier=deal.tier)

    def ask_each(self, deal: Deal) -> Iterator[Question]:
        """Ask each of its fixed questions once, in any order."""
        for make_up in deal.random.sample(self.fixed, len(self.fixed)):
            yield replace(make_up(deal), drill=self.name, tier=deal.tier)

    def numbers_in(self, house: House) -> list[int]:
        """List the numbers that the drill can be narrowed to here, as some may have no bet."""
        found = []
        # A drill on any point lists the crapless ones too, and a refusal is slow to come.
        for number in house.points if self.numbers == CRAPLESS_NUMBERS else self.numbers:
            with suppress(RefusedError):
                self.ask(Deal(house, Random(0), tier=2, focus=Focus((number,))))
                found.append(number)
        return found

    def ask_new(self, deal: Deal, asked: Container[str]) -> Question:
        """Ask one whose identity is not among those `asked`, if a few tries find it.

        A winner gives way only to a winner. A narrow drill has few of them, and many ways to pay
        nothing, which would otherwise take over.
        """
        first = self.ask(deal)
        tries = (self.ask(deal) for _ in range(_TRIES_FOR_A_NEW_ONE))
        for question in chain([first], self.ask_each(deal) if self.fixed else tries):
            if question.identity not in asked and (
                unpaid_answer(first) or not unpaid_answer(question)
            ):
                return question
        return first


Catalogue = Mapping[str, Drill]


def offered_drill(name: str, house: House, catalogue: Catalogue) -> Drill:
    if name not in catalogue:
        raise RefusedError(f"There is no drill “{name[:40]}”. Try: {', '.join(catalogue)}.")
    if not catalogue[name].offered(house):
        raise RefusedError(f"House {house.name} has no bets for “{catalogue[name].title}”.")
    return catalogue[name]
