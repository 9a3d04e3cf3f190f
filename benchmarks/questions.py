"""What dealing a question costs, and how often a random wrong answer is given a slip's name.

Run with `python -m benchmarks.questions`.
"""

import time
from collections.abc import Callable, Sequence
from random import Random

from drills.catalogue import mixed
from trainer.craps.house.finding import SHIPPED, shipped_house
from trainer.craps.money import DOLLAR, Cents
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.grading import grade
from trainer.quiz.question import Question

Guess = Callable[[Random, Cents], Cents]

_PER_TIER = 20
_GUESSES = 20


def anywhere(random: Random, right: Cents) -> Cents:
    """Whole dollars, from $1 to twice the right figure, or to $20 if that is more."""
    return random.randint(1, max(20, 2 * right // DOLLAR)) * DOLLAR


def close_by(random: Random, right: Cents) -> Cents:
    """Within $10 of the right figure."""
    return right + random.randint(-10, 10) * DOLLAR


def share_named(questions: Sequence[Question], guess: Guess) -> float:
    random = Random(1)
    guesses = [
        (question, guess(random, question.answer))
        for question in questions
        if isinstance(question.answer, int)
        for _ in range(_GUESSES)
    ]
    wrong = [(question, given) for question, given in guesses if 0 < given != question.answer]
    verdicts = (grade(question, question.kind.typed(given)) for question, given in wrong)
    return sum(verdict.slip is not None for verdict in verdicts) / len(wrong)


def main() -> None:
    random, questions, seconds = Random(1), [], {}
    for house in map(shipped_house, SHIPPED):
        for drill in mixed(house):
            start = time.process_time()
            questions += [drill.ask(Deal(house, random, tier)) for tier in [*TIERS] * _PER_TIER]
            each = (time.process_time() - start) / (len(TIERS) * _PER_TIER)
            seconds.setdefault(drill.name, []).append(each)
    means = {name: 1000 * sum(times) / len(times) for name, times in seconds.items()}
    slowest = max(means, key=means.__getitem__)
    print(f"{len(questions):,} questions")
    print(f"Dealing, mean of the drills: {sum(means.values()) / len(means):.2f} ms of CPU")
    print(f"Dealing, slowest drill ({slowest}): {means[slowest]:.2f} ms")
    for guess in (anywhere, close_by):
        print(f"Named, {guess.__name__.replace('_', ' ')}: {share_named(questions, guess):.1%}")


if __name__ == "__main__":
    main()
