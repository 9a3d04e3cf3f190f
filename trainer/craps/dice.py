"""Two dice, and the odds that follow from them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random

from trainer.errors import UnreadableError

FACES = range(1, 7)
BOX_NUMBERS = (4, 5, 6, 8, 9, 10)
CRAPLESS_NUMBERS = (2, 3, *BOX_NUMBERS, 11, 12)


@dataclass(frozen=True)
class Roll:
    first: int
    second: int

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def is_hard(self) -> bool:
        return self.first == self.second

    def __str__(self) -> str:
        """Write the roll with the larger die first, as it is called."""
        return f"{max(self.first, self.second)}-{min(self.first, self.second)}"


ROLLS = tuple(Roll(*faces) for faces in product(FACES, FACES))


def throw(random: Random) -> Roll:
    return random.choice(ROLLS)


def rolls_of(*totals: int) -> tuple[Roll, ...]:
    return tuple(roll for roll in ROLLS if roll.total in totals)


def ways(total: int) -> int:
    return 6 - abs(total - 7)


def true_odds(number: int) -> Fraction:
    """Return the odds against making a number before a 7.

    >>> true_odds(5)
    Fraction(3, 2)
    """
    return Fraction(ways(7), ways(number))


def read_roll(text: str) -> Roll:
    faces = re.fullmatch(r"\s*([1-6])\s*[-–,+/ ]\s*([1-6])\s*", text)
    if not faces:
        raise UnreadableError(f"“{text[:20]}” is not a roll. Give both dice, such as 5-6.")
    return Roll(int(faces[1]), int(faces[2]))
