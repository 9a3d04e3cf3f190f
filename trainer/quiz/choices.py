"""What an answer can be, and the choices: answers that are picked with a key or a tap."""

from dataclasses import dataclass, field
from typing import Any

from trainer.craps.money import Cents


@dataclass(frozen=True)
class Choice:
    """An answer to pick. Two are equal when they mean the same, however they are worded."""

    id: str  # stored with the question, so it never changes
    label: str = field(compare=False)
    key: str = field(compare=False)  # one letter; H and C are taken by the hint and the rack


Answer = Cents | Choice | tuple[Any, ...]  # a tuple holds numbers, text and more tuples

WINS = Choice("wins", "Wins", "W")
LOSES = Choice("loses", "Loses", "L")
NO_ACTION = Choice("no-action", "No action", "N")
NO_BET = Choice("no-bet", "No bet", "N")
SIZE_IN = Choice("size-in", "Size in", "S")  # a pay that matches the bet, stack for stack
