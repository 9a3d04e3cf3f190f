"""Answers that are picked, with a key or a tap, and not worked out."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choice:
    """Choices are equal when they mean the same, however they are worded."""

    id: str  # stored with the question, so it never changes
    label: str = field(compare=False)
    key: str = field(compare=False)  # one letter; H and C are taken by the hint and the rack


WINS = Choice("wins", "Wins", "W")
LOSES = Choice("loses", "Loses", "L")
NO_ACTION = Choice("no-action", "No action", "N")
NO_BET = Choice("no-bet", "No bet", "N")
SIZE_IN = Choice("size-in", "Size in", "S")  # a pay that matches the bet, stack for stack
