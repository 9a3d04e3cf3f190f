"""A worksheet's questions: the same ones for the same seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.drill import TIERS, Deal, Drill
from trainer.quiz.focus import Focus
from trainer.quiz.question import Question

MOST_QUESTIONS = 100_000


@dataclass(frozen=True)
class Worksheet:
    house: House
    drills: Sequence[Drill]  # asked in this order, each for an equal share of the sheet
    count: int
    seed: int
    tier: int | None = None  # with none, each drill's questions rise through the tiers
    focus: Focus = field(default_factory=Focus)
    known_house: House | None = None

    def questions(self) -> Iterator[Question]:
        if not 1 <= self.count <= MOST_QUESTIONS:
            raise RefusedError(f"A sheet has from 1 to {MOST_QUESTIONS:,} questions.")
        random, drills = Random(self.seed), self._fitting()
        extra = set(random.sample(range(len(drills)), self.count % len(drills)))
        for index, drill in enumerate(drills):
            seen: set[str] = set()
            for tier in self._tiers(random, self.count // len(drills) + (index in extra)):
                question = drill.ask_new(self._deal(random, tier), seen)
                seen.add(question.identity)
                yield question

    def _deal(self, random: Random, tier: int) -> Deal:
        return Deal(self.house, random, tier, self.focus, self.known_house)

    def _tiers(self, random: Random, count: int) -> list[int]:
        whole, rest = divmod(count, len(TIERS))
        tiers = [*TIERS] * whole + random.sample([*TIERS], rest)
        return [self.tier] * count if self.tier else sorted(tiers)

    def _fitting(self) -> list[Drill]:
        """List the drills for which the focus leaves something to ask."""
        fitting, refusal = [], RefusedError("Choose a drill for the sheet.")
        for drill in self.drills:
            try:
                if self.focus.numbers and not drill.numbers:
                    raise RefusedError(f"The {drill.name} drill cannot be narrowed to numbers.")
                for tier in [self.tier] if self.tier else TIERS:
                    drill.ask(self._deal(Random(self.seed), tier))
            except RefusedError as error:
                refusal = error
            else:
                fitting.append(drill)
        if fitting:
            return fitting
        if len(self.drills) > 1:
            raise RefusedError("No drill fits those numbers and amounts.")
        raise refusal
