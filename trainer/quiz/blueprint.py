"""An exam's blueprint, and the different but equivalent papers that are laid out from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from trainer.craps.house.rules import House
from trainer.errors import RefusedError
from trainer.quiz.choices import LOSES, NO_ACTION, Choice
from trainer.quiz.drill import TIERS, Catalogue, offered_drill
from trainer.quiz.paper import PaperSlot, QuestionSpec, problem_of
from trainer.quiz.plan import LONGEST_ROUND
from trainer.quiz.question import unpaid_answer

# These need no arithmetic, so a paper with more of them would be an easier paper.
_MOST_UNPAID = {LOSES: 0.10, NO_ACTION: 0.06}
_TRIAL_PAPERS = 4
_TRIES = 100


@dataclass(frozen=True)
class ExamPart:
    drill: str
    tier: int
    count: int


@dataclass(frozen=True)
class Blueprint:
    parts: tuple[ExamPart, ...]
    unpaid: tuple[Choice, ...] = ()  # on every paper, these are the answers that pay nothing
    slots: tuple[PaperSlot, ...] = ()  # a paid one for every question, and a choice of unpaid ones
    is_audition: bool = False  # it has hands to deal, and no parts of its own

    @property
    def length(self) -> int:
        return sum(part.count for part in self.parts)


def fitted(parts: Sequence[ExamPart], house: House, catalogue: Catalogue) -> tuple[ExamPart, ...]:
    """Keep the parts that a house offers, and share out the others' questions among them."""
    kept = [p for p in parts if p.drill in catalogue and catalogue[p.drill].offered(house)]
    spare = sum(part.count for part in parts) - sum(part.count for part in kept)
    return tuple(
        replace(part, count=part.count + len(range(index, spare, len(kept))))
        for index, part in enumerate(kept)
    )


def draw_up(parts: Sequence[ExamPart], house: House, catalogue: Catalogue) -> Blueprint:
    """Make a blueprint and check that it can be dealt, or refuse with the reason."""
    counts = Counter[tuple[str, int]]()
    for part in parts:
        drill = offered_drill(part.drill, house, catalogue)
        if part.tier not in TIERS or part.count < 1:
            raise RefusedError(f"“{drill.title}” needs its amounts, and at least one question.")
        counts[part.drill, part.tier] += part.count
    if not 1 <= counts.total() <= LONGEST_ROUND:
        raise RefusedError(f"An exam has from 1 to {LONGEST_ROUND} questions.")
    merged = tuple(ExamPart(*kind, count) for kind, count in counts.items())

    unpaid = _usually_unpaid(merged, house, catalogue)
    return with_slots(Blueprint(merged, unpaid), house, catalogue)


def with_slots(blueprint: Blueprint, house: House, catalogue: Catalogue) -> Blueprint:
    """Find the slots that papers are laid out from, each with a different spare question."""
    random, found = Random(0), dict[str, PaperSlot]()

    def add(spec: QuestionSpec, *wanted: Choice | None) -> bool:
        question = spec.ask(house, catalogue, seed := random.getrandbits(32))
        problem, unpaid = problem_of(question), unpaid_answer(question)
        if problem in found or unpaid not in wanted:
            return False
        found[problem] = PaperSlot(replace(spec, unpaid=unpaid), seed, problem)
        return True

    specs = _specs(blueprint.parts)
    for name, count in Counter(spec.drill for spec in specs).items():
        if 0 < (has := len(catalogue[name].fixed)) < count:
            raise RefusedError(f"“{catalogue[name].title}” has only {has} to ask. Ask for fewer.")
    for place, spec in enumerate(specs):
        if catalogue[spec.drill].fixed:  # it needs no spare, being dealt as the sitting begins
            found[str(place)] = PaperSlot(spec, 0, "")
        elif not any(add(spec, None) for _ in range(_TRIES)):
            raise RefusedError(
                f"“{catalogue[spec.drill].title}” has too few different questions with "
                f"{TIERS[spec.tier].lower()} amounts to ask {specs.count(spec)}. Ask for fewer."
            )
    # Only every other question may go unpaid, so that most of a skill is always worked out.
    either = specs[::2]
    for answer in blueprint.unpaid:
        drawn = (random.choice(either) for _ in range(_TRIES * len(either)))
        if not (taken := next((spec for spec in drawn if add(spec, answer)), None)):
            raise RefusedError("These skills have too few different questions. Ask for fewer.")
        either.remove(taken)
    for spec in either if blueprint.unpaid else ():  # more, for papers to choose among
        any(add(spec, *blueprint.unpaid) for _ in range(_TRIAL_PAPERS))
    return replace(blueprint, slots=tuple(found.values()))


def lay_out(blueprint: Blueprint, random: Random) -> tuple[PaperSlot, ...]:
    """Lay out one paper. Which bets go unpaid varies, so that it cannot be passed on."""
    room, unpaid = Counter(_specs(blueprint.parts)), Counter(blueprint.unpaid)
    shuffled = random.sample(blueprint.slots, len(blueprint.slots))
    paper = []
    for slot in sorted(shuffled, key=lambda slot: slot.spec.unpaid is None):
        part, answer = QuestionSpec(slot.spec.drill, slot.spec.tier), slot.spec.unpaid
        if room[part] and (answer is None or unpaid[answer]):
            paper.append(slot)
            room[part] -= 1
            unpaid.subtract([answer] if answer else [])
    return tuple(random.sample(paper, len(paper)))


def _usually_unpaid(
    parts: Sequence[ExamPart], house: House, catalogue: Catalogue
) -> tuple[Choice, ...]:
    """List the unpaid answers for a paper: as many as its drills deal, up to a set share."""
    specs = _specs(parts)
    trial = (spec.ask(house, catalogue, seed) for seed, spec in enumerate(specs * _TRIAL_PAPERS))
    met = Counter(map(unpaid_answer, trial))
    return tuple(
        answer
        for answer, share in _MOST_UNPAID.items()
        for _ in range(min(met[answer] // _TRIAL_PAPERS, int(share * len(specs))))
    )


def _specs(parts: Sequence[ExamPart]) -> list[QuestionSpec]:
    return [QuestionSpec(part.drill, part.tier) for part in parts for _ in range(part.count)]
