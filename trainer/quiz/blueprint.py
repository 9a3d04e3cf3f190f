"""An exam's blueprint, and the different but equivalent papers that are dealt from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.choices import LOSES, NO_ACTION, Choice
from trainer.quiz.drill import TIERS, Catalogue, Deal, offered_drill
from trainer.quiz.plan import LONGEST_ROUND
from trainer.quiz.question import Question

# These need no arithmetic, so a paper with more of them would be an easier paper.
_MOST_UNPAID = {LOSES: 0.10, NO_ACTION: 0.06}
_TRIAL_PAPERS = 4
_TRIES = 400
_TRIES_ON_TRIAL = 50  # so that a blueprint which is accepted has questions to spare


@dataclass(frozen=True)
class Part:
    drill: str
    tier: int
    count: int


@dataclass(frozen=True)
class Blueprint:
    parts: tuple[Part, ...]
    unpaid: tuple[Choice, ...] = ()  # on every paper, these are the answers that pay nothing

    @property
    def length(self) -> int:
        return sum(part.count for part in self.parts)


def fitted(parts: Sequence[Part], house: House, catalogue: Catalogue) -> tuple[Part, ...]:
    """The parts that a house offers, which share out the questions of those that it does not."""
    kept = [p for p in parts if p.drill in catalogue and catalogue[p.drill].offered(house)]
    spare = sum(part.count for part in parts) - sum(part.count for part in kept)
    return tuple(
        replace(part, count=part.count + len(range(place, spare, len(kept))))
        for place, part in enumerate(kept)
    )


def draw_up(parts: Sequence[Part], house: House, catalogue: Catalogue) -> Blueprint:
    """A blueprint that has been seen to deal, or the reason why it cannot."""
    counts = Counter[tuple[str, int]]()
    for part in parts:
        drill = offered_drill(part.drill, house, catalogue)
        if part.tier not in TIERS or part.count < 1:
            raise RefusedError(f"“{drill.title}” needs its amounts, and at least one question.")
        counts[part.drill, part.tier] += part.count
    if not 1 <= counts.total() <= LONGEST_ROUND:
        raise RefusedError(f"An exam has from 1 to {LONGEST_ROUND} questions.")
    merged = tuple(Part(*kind, count) for kind, count in counts.items())

    random = Random(0)
    blueprint = Blueprint(merged, _usually_unpaid(merged, house, catalogue, random))
    for _ in range(_TRIAL_PAPERS):
        deal_paper(blueprint, house, catalogue, random, _TRIES_ON_TRIAL)
    return blueprint


def deal_paper(
    blueprint: Blueprint, house: House, catalogue: Catalogue, random: Random, tries: int = _TRIES
) -> list[Question]:
    """Which bets go unpaid differs from paper to paper, so that it cannot be passed on."""
    paper: dict[str, Question] = {}

    def add(part: Part, unpaid: Choice | None) -> bool:
        question = _ask(part, house, catalogue, random)
        problem = replace(question, drill="").identity  # two drills may ask the same thing
        if problem in paper or _unpaid(question) != unpaid:
            return False
        paper[problem] = question
        return True

    places = [part for part in blueprint.parts for _ in range(part.count)]
    # Only every other place may go unpaid, so that most of a skill is always worked out.
    either, paid = places[::2], places[1::2]
    for answer in blueprint.unpaid:
        drawn = (random.choice(either) for _ in range(tries * len(either)))
        if not (taken := next((part for part in drawn if add(part, answer)), None)):
            raise RefusedError("These skills have too few different questions. Ask for fewer.")
        either.remove(taken)
    for part in either + paid:
        if not any(add(part, None) for _ in range(tries)):
            raise RefusedError(
                f"“{catalogue[part.drill].title}” has too few different questions with "
                f"{TIERS[part.tier].lower()} amounts to ask {part.count}. Ask for fewer."
            )
    return random.sample(list(paper.values()), len(paper))


def _usually_unpaid(
    parts: Sequence[Part], house: House, catalogue: Catalogue, random: Random
) -> tuple[Choice, ...]:
    """As many as these drills deal by themselves, up to a share of the paper."""
    places = [part for part in parts for _ in range(part.count)]
    met = Counter(_unpaid(_ask(part, house, catalogue, random)) for part in places * _TRIAL_PAPERS)
    return tuple(
        answer
        for answer, share in _MOST_UNPAID.items()
        for _ in range(min(met[answer] // _TRIAL_PAPERS, int(share * len(places))))
    )


def _ask(part: Part, house: House, catalogue: Catalogue, random: Random) -> Question:
    return offered_drill(part.drill, house, catalogue).ask(Deal(house, random, part.tier))


def _unpaid(question: Question) -> Choice | None:
    return next((choice for choice in _MOST_UNPAID if choice == question.answer), None)
