"""Amounts as stacks of cheques."""

from collections import Counter
from collections.abc import Iterable

from trainer.craps.money import Cents

Stack = tuple[Cents, ...]  # each cheque's value, from the bottom up

DENOMINATIONS: Stack = (100_000, 50_000, 10_000, 2500, 500, 100, 50, 25)
EVERY_CHEQUE: Stack = (500_000, *DENOMINATIONS)  # only some houses have the first
STACK_HEIGHT = 20

_PROVED_IN_FOURS = (50_000, 2500, 50, 25)  # four of these make a round sum, as five of the rest do


def cut(amount: Cents, largest: Cents = DENOMINATIONS[0]) -> Stack:
    """Cut an amount into the fewest cheques, with high values at the bottom.

    >>> cut(3700)
    (2500, 500, 500, 100, 100)
    >>> cut(1100, largest=500)
    (500, 500, 100)
    """
    stack: list[Cents] = []
    for cheque in EVERY_CHEQUE:
        count, amount = divmod(amount, cheque) if cheque <= largest else (0, amount)
        stack += [cheque] * count
    if amount:
        raise ValueError(f"No cheque makes {amount} cents.")
    return tuple(stack)


def proved(cheques: Iterable[Cents]) -> list[list[Stack]]:
    """Break cheques down into the piles that prove them, for each value from the highest.

    >>> [[len(pile) for pile in piles] for piles in proved([500] * 12 + [2500] * 8)]
    [[4, 4], [5, 5, 2]]
    """
    by_value = []
    for value, count in sorted(Counter(cheques).items(), reverse=True):
        height = 4 if value in _PROVED_IN_FOURS else 5
        by_value.append([(value,) * min(height, left) for left in range(count, 0, -height)])
    return by_value
