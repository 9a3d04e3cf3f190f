"""One trainee's exam paper: its slots are fixed at the start, and each is dealt when reached."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle
from random import Random

from trainer.craps.house.rules import House
from trainer.quiz.choices import Choice
from trainer.quiz.drill import Catalogue, Deal, offered_drill
from trainer.quiz.question import Question, unpaid_answer

_FRESH_TRIES = 40


@dataclass(frozen=True)
class QuestionSpec:
    """What interchangeable questions have in common."""

    drill: str
    tier: int
    unpaid: Choice | None = None  # the answer, where it is one that pays nothing

    def ask(self, house: House, catalogue: Catalogue, seed: int) -> Question:
        drill = offered_drill(self.drill, house, catalogue)
        return drill.ask(Deal(house, Random(seed), self.tier))


@dataclass(frozen=True)
class PaperSlot:
    """One question's position on a paper, with a spare question that is known to fill it."""

    spec: QuestionSpec
    spare_seed: int
    spare_problem: str


def question_for(
    slot: PaperSlot,
    paper: Sequence[PaperSlot],
    asked: Collection[str],
    house: House,
    catalogue: Catalogue,
    random: Random,
) -> Question:
    """Deal a fresh question of the slot's spec, or else a spare. `asked` holds identities.

    A paper has as many spares of a spec as slots, and no other spec may use them up. So one is
    always left, and nobody runs out of questions or meets one twice.
    """
    spec, drills = slot.spec, {each.spec.drill for each in paper}
    kept_for_others = {each.spare_problem for each in paper if each.spec != spec}
    fresh = (random.getrandbits(32) for _ in range(_FRESH_TRIES))
    for seed in chain(fresh, (each.spare_seed for each in paper if each.spec == spec)):
        question = spec.ask(house, catalogue, seed)
        if (
            unpaid_answer(question) == spec.unpaid
            and problem_of(question) not in kept_for_others
            and not any(replace(question, drill=drill).identity in asked for drill in drills)
        ):
            break
    # Only an upgrade that changes a drill can spoil the spares, and then the exam still goes on.
    return question


def written_for(
    paper: Sequence[PaperSlot], house: House, catalogue: Catalogue, random: Random
) -> dict[int, Question]:
    """Deal all of a paper's written questions, by number, so that no later edit can reach them."""
    drills = {slot.spec.drill: offered_drill(slot.spec.drill, house, catalogue) for slot in paper}
    decks = {
        name: cycle(drill.ask_each(Deal(house, random)))
        for name, drill in drills.items()
        if drill.fixed
    }
    return {
        number: replace(next(decks[slot.spec.drill]), tier=slot.spec.tier)
        for number, slot in enumerate(paper, 1)
        if slot.spec.drill in decks
    }


def problem_of(question: Question) -> str:
    """Identify a question apart from its drill, since two drills may ask the same thing."""
    return replace(question, drill="").identity
